// One step's picture: its blocks lit against what is already built, from behind the player.

import { range } from "d3-array";
import type { Step } from "../../../solver/labs.js";
import { Camera } from "../../../view/camera.js";
import { drawCubes, type Look } from "../../../view/cubes.js";
import type { Pen } from "../../../view/pen.js";
import { add, between, DEGREE, type Point, type Triple } from "../../../view/vector.js";
import { boxAround } from "../../../view/viewport.js";
import type { Scene } from "../../figure.js";
import { drawNorth } from "../banks.js";
import { playerAt } from "../figurine.js";
import { FACINGS, looksOf, wholeBlock } from "../looks.js";
import type { PartName } from "../materials.js";
import { someOf } from "../model.js";
import { type Booklet, blocksOf, floorOf, propsOf } from "./words.js";

/** Over the player's shoulder, so that they hide little. */
const VIEW = { aside: 32 * DEGREE, tilt: 34 * DEGREE };
/** In blocks: how far from the player what is built is drawn. */
const NEARBY = 9;
/** What stands this far in front of a new block, and this nearly over it, is left out. */
const HIDING = { depth: 1.5, across: 0.8 };
const SCAFFOLD = wholeBlock("#4aa8d8");
const GRASS = wholeBlock("#7dbb5c");
const GLOW = "#ffd21f";
const BUILT = { byDay: "#c9ccd2", byNight: "#4b505b" };
/** By fill, from the middle of a block. A slab's number is on its top, which is often all that shows. */
const NUMBER_HEIGHTS = [0.2, 0, 0.5, 0.25];

function drawNumber({ context, viewport }: Pen, number: number, at: Point): void {
  const [x, y] = viewport.toScreen(at);
  Object.assign(context, {
    globalAlpha: 1,
    fillStyle: "#1c1f26",
    font: "bold 12px system-ui",
    textAlign: "center",
    textBaseline: "middle",
  });
  context.beginPath();
  context.arc(x, y, 8, 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = GLOW;
  context.fillText(String(number), x, y + 1);
}

export function stepPicture(booklet: Booklet, index: number): Scene {
  const { laid, plan, blocks } = booklet;
  const step = plan.steps[index] as Step;
  const { feet, pillar } = step.stance;
  const camera = new Camera(-FACINGS.indexOf(step.facing) * 90 * DEGREE + VIEW.aside, VIEW.tilt);
  const positionOf = (block: number): Triple => laid.positions[block] as Triple;
  const lot = blocksOf(booklet, step);
  const added = [...lot.map(positionOf), ...propsOf(step)];
  const hides = (at: Triple, lit: Triple): boolean =>
    at[1] > lit[1] &&
    camera.depth(between(lit, at)) > HIDING.depth &&
    Math.hypot(...camera.project(between(lit, at))) < HIDING.across;
  const isShown = (at: Triple): boolean =>
    Math.hypot(...between(feet, at)) <= NEARBY && !added.some((lit) => hides(at, lit));
  const built = plan.order.slice(0, step.first).filter((block) => isShown(positionOf(block)));
  const shown = someOf(laid, [...built, ...lot]);
  const materials = Object.fromEntries(laid.part_names.map((part, code) => [part, blocks[code]])) as Record<
    PartName,
    string
  >;

  const pillarRows = pillar ? range(Math.max(pillar.base ?? -Infinity, feet[1] - NEARBY), feet[1]) : [];
  const scaffold = [...propsOf(step), ...pillarRows.map((y) => feet.with(1, y) as Triple)];
  const bank = add((plan.steps[0] as Step).stance.feet, [0, -1]);
  const player = playerAt(floorOf(step.stance));
  const framed = [...added, ...player.positions].map(camera.project);
  return {
    description: `Step ${index + 1}, seen from behind the player, who faces ${step.facing}. Its blocks are numbered as in the list.`,
    content: boxAround(
      framed.flatMap((at) => [add(at, [1.2, 1.2]), add(at, [1.2, 1.2], -1)]),
      0,
    ),
    fit: "exact",
    draw(pen) {
      const grey = pen.palette.isDark ? BUILT.byNight : BUILT.byDay;
      const restyled = (look: Look, place: number): Look =>
        place < built.length
          ? { ...look, key: `built ${look.key}`, colour: grey }
          : { ...look, key: `lit ${look.key}`, glow: GLOW };
      const looks = looksOf(shown, shown.positions, materials).map(restyled);
      drawCubes(
        pen,
        camera,
        [...shown.positions, ...scaffold, ...player.positions, bank],
        [...looks, ...scaffold.map(() => SCAFFOLD), ...player.looks, GRASS],
      );
      for (const [number, block] of lot.entries())
        drawNumber(
          pen,
          number + 1,
          camera.project(add(positionOf(block), [0, NUMBER_HEIGHTS[laid.fills[block] ?? 0] ?? 0])),
        );
      drawNorth(pen, camera);
    },
  };
}
