// The things in the cannon lab's pictures that move: the gun, its shot, and its target.

import type { Camera } from "../../view/camera.js";
import type { Pen } from "../../view/pen.js";
import { drawBullseye } from "../../view/props.js";
import { drawSprite, type Sprite, screenAngle } from "../../view/sprite.js";
import { ballOf, FLAME, OBJECTS, ROCKET } from "../../view/things/balls.js";
import { CANNON, drawGun, TURRET } from "../../view/things/guns.js";
import { BULLSEYE_RADIUS, DRONE, FALLING_MONKEY, HANGING_MONKEY, SATELLITE } from "../../view/things/targets.js";
import { THROWERS } from "../../view/things/throwers.js";
import { drawImpact } from "../../view/trail.js";
import { type Triple, triple } from "../../view/vector.js";
import type { Arc } from "./arc.js";
import type { Model, Moment, Stage } from "./model.js";
import type { CannonValues } from "./parameters.js";

/** A ball turns through this many radians in a flight. It is only to look alive. */
const TUMBLE = 7;
/** Of a thing that has left the place where it is drawn. */
const GHOST = 0.25;
/** A throw that leans left by less than this is straight up or down. */
const LEANING = 0.01;
/** Beside a planet, things are drawn this much smaller. */
export const IN_SPACE = 0.62;

/** The share of an arc that has been flown by `now`, if it has been fired. */
export const flownBy = (arc: Arc, now: Moment | undefined): number | undefined =>
  now && (arc.time > 0 ? (now.time - arc.fireTime) / arc.time : 1);

type Thrower = CannonValues["thrower"];

/** What a lab's own picture has at the start. Any but the cannon is drawn only from the side. */
export const throwerOnShow = ({ thrower, view }: CannonValues): Thrower =>
  thrower === "none" || view !== "side" ? "cannon" : thrower;

export function shotSprite({ object }: CannonValues, thrower: Thrower): Sprite {
  if (object !== "none") return OBJECTS[object];
  return thrower === "cannon" ? OBJECTS.cannonball : ballOf("orange", 6);
}

export function drawShooter(
  pen: Pen,
  camera: Camera,
  { world }: Stage,
  thrower: Thrower,
  at: Triple,
  direction: Triple,
): void {
  if (thrower !== "cannon") {
    const [across, up] = camera.project(direction);
    drawSprite(pen, THROWERS[thrower], camera.project(at), { facesLeft: across < -LEANING * Math.abs(up) });
    return;
  }
  const gun = world.scene === "game" ? TURRET : CANNON;
  drawGun(
    pen,
    gun,
    camera.project(at),
    camera.project(direction),
    camera.project(world.local_up),
    world.orbit ? IN_SPACE : 1,
  );
}

export function drawShot(pen: Pen, camera: Camera, arc: Arc, now: Moment, values: CannonValues): void {
  if (!now.ball) return;
  const at = camera.project(now.ball.position);
  const heading = screenAngle(pen, camera.project(now.ball.velocity));
  if (values.planet) {
    drawSprite(pen, ballOf("#f1f4f9", 5), at);
  } else if (values.thrust) {
    const isBurning = now.time - arc.fireTime < values.thrust.duration;
    const angle = isBurning ? screenAngle(pen, camera.project(arc.firing.velocity)) : heading;
    drawSprite(pen, isBurning ? [...FLAME, ...ROCKET] : ROCKET, at, { angle });
  } else {
    drawSprite(pen, shotSprite(values, throwerOnShow(values)), at, { angle: -TUMBLE * (flownBy(arc, now) ?? 0) });
  }
}

/** `age` is that of the player's ending. */
export function drawArrival(pen: Pen, camera: Camera, arc: Arc, age: number | undefined, kind: "hit" | "dust"): void {
  if (age !== undefined) drawImpact(pen, camera.project(triple(arc.points.at(-1))), age, kind);
}

export const isMonkey = ({ world }: Stage, { target_falls, target_velocity = [] }: CannonValues): boolean =>
  target_falls && !world.orbit && !target_velocity.some(Boolean);

function targetSprite(model: Model, values: CannonValues, hasLeft: boolean): Sprite | undefined {
  if (isMonkey(model, values)) return hasLeft ? FALLING_MONKEY : HANGING_MONKEY;
  if (values.target_falls && model.world.orbit) return SATELLITE;
  const isFlying =
    values.target_path !== undefined || (model.world.scene === "game" && values.target_velocity?.some(Boolean));
  return isFlying ? DRONE : undefined;
}

/** A target that is shot at by hand has its true size, and a ring where it is as the shot passes. */
export function drawTarget(pen: Pen, camera: Camera, model: Model, values: CannonValues, now?: Moment): void {
  const { track, tried } = model;
  const trueRadius = tried && tried.target_radius * pen.viewport.scale[0];
  const radius = trueRadius ?? (model.world.orbit ? IN_SPACE : 1) * BULLSEYE_RADIUS;
  const [start, present] = [triple(track[0]), triple(now?.places?.target ?? track[0])];
  const hasLeft = String(start) !== String(present);
  const draw = (at: Triple, alpha: number, isAway: boolean): void => {
    const sprite = targetSprite(model, values, isAway);
    if (sprite) drawSprite(pen, sprite, camera.project(at), { alpha });
    else drawBullseye(pen, camera.project(at), radius, alpha);
  };
  if (tried) pen.ring(camera.project(triple(track.at(-1))), "orange", radius, { width: 1 });
  if (hasLeft) draw(start, GHOST, false);
  draw(present, 1, hasLeft);
  if (isMonkey(model, values)) pen.keepClear(camera.project(present), 24);
}
