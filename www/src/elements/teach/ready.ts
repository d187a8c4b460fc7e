// Ready problems, in the order of a first course in projectile motion. Each story is a message, and so is translated.

import { phrase } from "../../language/language.js";
import type { Texts } from "../document.js";
import type { Choices } from "./choices.js";

export interface Ready extends Pick<Choices, "ask" | "story">, Partial<Pick<Choices, "within" | "limits">> {
  lab: string;
  texts: Texts;
}

export const READY: Readonly<Record<string, Ready>> = {
  "Speeding up from rest": {
    lab: "motion",
    texts: { initial_velocity: "0 m/s", final_velocity: "28 m/s", displacement: "98 m", mover: "car" },
    ask: "acceleration time",
    story: phrase(
      "A car starts from rest, and speeds up steadily to {final-velocity} in a distance of {displacement}. (a) What is its acceleration? (b) How long does that take?",
    ),
  },
  "Braking to a stop": {
    lab: "motion",
    texts: { initial_velocity: "24 m/s", final_velocity: "0 m/s", acceleration: "-6 m/s²", mover: "car" },
    ask: "time displacement",
    story: phrase(
      "A car is doing {initial-velocity} when its driver brakes. Its acceleration is then {acceleration} until it stops. (a) How long does it take to stop? (b) How far does it go in that time?",
    ),
  },
  "A dropped stone": {
    lab: "motion",
    texts: { initial_velocity: "0 m/s", displacement: "45 m", acceleration: "9.8 m/s²" },
    ask: "time final_velocity",
    story: phrase(
      "A stone breaks loose from a cliff, and falls {displacement}. Its acceleration is {acceleration}, downwards. (a) How long does it fall for? (b) How fast is it going at the bottom?",
    ),
  },
  "Crossing a current": {
    lab: "motion",
    texts: { mode: "river", river_width: "90", boat_speed: "3", current: "1.2", heading: "0" },
    ask: "crossing_time drift",
    story: phrase(
      "A ferry points straight across a river that is {river-width} wide, and makes {boat-speed} through the water. The river flows at {current}. (a) How long does the crossing take? (b) How far downstream does the ferry land?",
    ),
  },
  "Straight up": {
    lab: "cannon",
    texts: { mode: "launch", power: "8", angle: "90", thrower: "person", gravity: "9.8" },
    ask: "peak flight_time",
    story: phrase(
      "A juggler throws a ball straight up at {power}, and catches it at the same height. (a) How high does it rise? (b) How long is it in the air?",
    ),
  },
  "Off a table": {
    lab: "cannon",
    texts: { mode: "launch", from: "0, 0.8", power: "1.5", angle: "0", thrower: "table", gravity: "9.8" },
    ask: "flight_time range",
    story: phrase(
      "A marble rolls off a table at {power}. The table is {from} high. (a) How long does the marble take to reach the floor? (b) How far from the table does it land?",
    ),
  },
  "A gull and a clam": {
    lab: "cannon",
    texts: { mode: "launch", from: "0, 15", power: "12", angle: "0", thrower: "bird", gravity: "9.8" },
    ask: "range impact_speed",
    story: phrase(
      "A gull is flying level at {power}, {from} above a beach, when it lets go of a clam. (a) How far ahead does the clam land? (b) How fast is it going as it lands?",
    ),
  },
  "A supply drop": {
    lab: "cannon",
    texts: { mode: "launch", from: "0, 180", power: "55", angle: "0", thrower: "plane", gravity: "9.8" },
    ask: "range",
    story: phrase(
      "A plane flies level at {power}, at a height of {from}. How far before a camp must it release a crate, for the crate to land there?",
    ),
  },
  "How high is the cliff?": {
    lab: "cannon",
    texts: { mode: "launch", from: "0, 33", power: "11", angle: "0", time: "2.6", thrower: "person", gravity: "9.8" },
    ask: "cliff_height range",
    story: phrase(
      "A walker throws a pebble level from the top of a cliff at {power}, and sees it land {time} later. (a) How high is the cliff? (b) How far from its foot does the pebble land?",
    ),
  },
  "A kick on level ground": {
    lab: "cannon",
    texts: { mode: "launch", power: "22", angle: "40", thrower: "person", gravity: "9.8" },
    ask: "flight_time peak range",
    story: phrase(
      "A goalkeeper kicks a ball from the ground at {power}, {angle} above the horizontal. (a) How long is it in the air? (b) How high does it go? (c) How far away does it land?",
    ),
  },
  "Golf on the Moon": {
    lab: "cannon",
    texts: { mode: "launch", power: "18", angle: "35", gravity: "1.62", thrower: "person" },
    ask: "range flight_time",
    story: phrase(
      "On the Moon, where g is {gravity}, an astronaut hits a golf ball at {power} and {angle} above level ground. (a) How far away does it land? (b) How long is it in flight?",
    ),
  },
  "Position at a time": {
    lab: "cannon",
    texts: { mode: "launch", power: "34", angle: "55", at_time: "2", thrower: "cannon", gravity: "9.8" },
    ask: "distance_at_time height_at_time",
    story: phrase(
      "A signal flare leaves the ground at {power}, {angle} above the horizontal. Think of it {at-time} later. (a) How far has it gone along the level? (b) How high is it?",
    ),
  },
  "Velocity at a time": {
    lab: "cannon",
    texts: { mode: "launch", power: "25", angle: "60", at_time: "3.2", thrower: "cannon", gravity: "9.8" },
    ask: "upward_velocity_at_time speed_at_time direction_at_time",
    story: phrase(
      "A water balloon is launched at {power}, {angle} above the horizontal. Think of it {at-time} later. (a) What is the upward part of its velocity? (b) What is its speed? (c) At what angle to the horizontal is it moving? Below is negative.",
    ),
  },
  "Height at a distance": {
    lab: "cannon",
    texts: { mode: "launch", power: "21", angle: "38", at_distance: "27", thrower: "person", gravity: "9.8" },
    ask: "height_at_distance",
    story: phrase(
      "A rugby player kicks at {power}, {angle} above the horizontal. The posts are {at-distance} away. How high is the ball as it gets to them?",
    ),
  },
  "Up from a cliff": {
    lab: "cannon",
    texts: { mode: "launch", from: "0, 25", power: "15", angle: "35", thrower: "person", gravity: "9.8" },
    ask: "flight_time range impact_angle",
    story: phrase(
      "From a cliff {from} high, a stone is thrown at {power}, {angle} above the horizontal. (a) How long is it in the air? (b) How far from the foot of the cliff does it land? (c) At what angle below the horizontal does it land?",
    ),
  },
  "Down from a cliff": {
    lab: "cannon",
    texts: { mode: "launch", from: "0, 18", power: "9", angle: "-20", thrower: "person", gravity: "9.8" },
    ask: "flight_time impact_speed",
    story: phrase(
      "From a ledge {from} high, a climber throws a rope bag down at {power}, {angle.size} below the horizontal. (a) How long does it take to land? (b) How fast is it going by then?",
    ),
  },
  "Over a net": {
    lab: "cannon",
    texts: {
      mode: "launch",
      from: "0, 2.5",
      power: "13",
      angle: "22",
      obstacles: '[{"min":[9,0],"max":[9,2.43]}]',
      gravity: "9.8",
    },
    ask: "clearance",
    story: phrase(
      "A volleyball is served from a height of {from}, at {power} and {angle} above the horizontal. The net is {obstacles.distance} away, and {obstacles.height} high. By how much does the ball clear it?",
    ),
    within: "0.05",
    limits: { power: ["12", "14"], angle: ["20", "26"], "from.y": ["2.2", "2.8"] },
  },
  "Against a wall": {
    lab: "cannon",
    texts: {
      mode: "launch",
      power: "22",
      angle: "50",
      obstacles: '[{"min":[15,0],"max":[19,25]}]',
      gravity: "9.8",
    },
    ask: "flight_time impact_height",
    story: phrase(
      "A fire hose on the ground sends water at {power}, {angle} above the horizontal, at a wall that is {obstacles.distance} away and {obstacles.height} high. (a) How long does the water take to reach the wall? (b) How high up does it hit?",
    ),
  },
  "Onto a roof": {
    lab: "cannon",
    texts: {
      mode: "launch",
      power: "19",
      angle: "62",
      obstacles: '[{"min":[12,0],"max":[57,8]}]',
      thrower: "person",
      gravity: "9.8",
    },
    ask: "flight_time range",
    story: phrase(
      "A ball is kicked from the ground at {power}, {angle} above the horizontal. It lands on a flat roof that is {obstacles.height} high, and starts {obstacles.distance} away. (a) How long is it in the air? (b) How far does it go along the level?",
    ),
  },
  "Up a slope": {
    lab: "cannon",
    texts: { mode: "launch", power: "18", angle: "55", slope: "15", thrower: "person", gravity: "9.8" },
    ask: "flight_time slope_distance",
    story: phrase(
      "From the foot of a hill that rises at {slope}, a ball is thrown at {power}, {angle} above the horizontal. (a) How long is it in the air? (b) How far up the slope does it land?",
    ),
  },
  "A ski jump": {
    lab: "cannon",
    texts: { mode: "launch", power: "22", angle: "0", slope: "-32", thrower: "edge", gravity: "9.8" },
    ask: "flight_time slope_distance",
    story: phrase(
      "A skier leaves a jump level, at {power}. Below it the hill falls away at {slope.size}. (a) How long is the skier in the air? (b) How far down the slope is the landing?",
    ),
  },
  "Two ways to hit": {
    lab: "cannon",
    texts: { to: "45, 0", speed: "25", gravity: "9.8", thrower: "cannon" },
    ask: "low_pitch high_pitch",
    story: phrase(
      "A circus cannon fires at {speed}. Its net is {to.x} away, at the same height. Two angles above the horizontal land in it. (a) What is the lower? (b) What is the higher?",
    ),
  },
  "The speed for a basket": {
    lab: "cannon",
    texts: { to: "4.2, 1", pitch: "50", gravity: "9.8", thrower: "person" },
    ask: "speed",
    story: phrase(
      "A basket is {to.x} away along the level, and {to.y} above a player's hands. The ball leaves at {pitch} above the horizontal. How fast must it be thrown?",
    ),
  },
};
