// A battle at one moment, seen from the front and above.

import { t } from "../../language/language.js";
import type { Battle, Salvo } from "../../solver/labs.js";
import type { Paint } from "../../view/palette.js";
import type { Pen } from "../../view/pen.js";
import { circle, drawSprite, ellipse, type Sprite } from "../../view/sprite.js";
import { drawImpact, pointAlong } from "../../view/trail.js";
import { add, clamp, type Point, type Triple } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Scene } from "../figure.js";

/** How much of a metre of depth, and of height, shows up the screen. Depth also leans to the left. */
const [DEPTH, HEIGHT, LEAN] = [0.62, 0.8, 0.18];
/** In seconds. */
const [TRAIL, IMPACT, SCAR] = [0.7, 0.6, 4];
/** Sprites are drawn at this many pixels to the metre. */
const SPRITE_SCALE = 10;
const CREEP_COLOURS: readonly Paint[] = ["orange", "purple", "teal"];
const STONE = { face: "#9aa1ab", shade: "#727a87", top: "#c9ced6" } as const;
const TOWER: Sprite = [
  [STONE.shade, "M-17 0L-13 -26H13L17 0A17 9 0 0 1 -17 0Z"],
  [STONE.face, "M-17 0L-13 -26H3L4 8.7Q-15 8 -17 0Z"],
  [STONE.shade, "M-16 -28H16V-23A16 8 0 0 1 -16 -23Z"],
  [STONE.top, ellipse(0, -28, 16, 8)],
];

const creepOf = (colour: Paint): Sprite => [
  [colour, circle(0, 0, 10)],
  ["#ffffff", `${circle(-3.8, -2, 3.2)}${circle(3.8, -2, 3.2)}`],
  ["#1b1f27", `${circle(-3.4, -1.6, 1.5)}${circle(4.2, -1.6, 1.5)}`],
];
const seen = ([x, y, z]: Triple): Point => [x - LEAN * z, HEIGHT * y - DEPTH * z];
const underfoot = ([x, , z]: Triple): Point => seen([x, 0, z]);
const pixels = (pen: Pen, metres: number): number => metres * pen.viewport.scale[0];

export function battleScene(battle: Battle, now: number): Scene {
  const ground = battle.road.map(underfoot);
  return {
    description: t("Three towers and a wall, inside a winding road on which three creeps run."),
    content: boxAround([...ground, [0, 17]], 0.05),
    draw(pen) {
      const { isDark } = pen.palette;
      pen.dot([0, 0], isDark ? "#1d3026" : "#d5e8c0", 5000);
      drawRoad(pen, ground, isDark ? "#4d4433" : "#ecdcb4");
      for (const { landed, hits, points } of battle.shots) {
        const age = (now - landed) / SCAR;
        if (!hits && age > 0 && age < 1) pen.cross(seen(points.at(-1) as Triple), "red", { alpha: 1 - age });
      }
      battle.creeps.forEach((path, index) => {
        const share = now / battle.duration;
        const scale = Math.max(0.7, pixels(pen, 1.3 * battle.creep_radius) / SPRITE_SCALE);
        pen.dot(pointAlong(path.map(underfoot), share), "#000000", 9 * scale, 0.15);
        drawSprite(pen, creepOf(CREEP_COLOURS[index] ?? "orange"), pointAlong(path.map(seen), share), { scale });
      });
      battle.towers.forEach((pivot, index) => {
        const shots = battle.shots.filter(({ tower }) => tower === index);
        drawTower(pen, pivot, facing(shots, now));
      });
      drawWall(pen, battle.wall as [Triple, Triple]);
      for (const shot of battle.shots) drawShell(pen, shot, now);
    },
  };
}

function drawRoad(pen: Pen, line: readonly Point[], colour: string): void {
  const { context, viewport } = pen;
  context.beginPath();
  for (const at of line) context.lineTo(...viewport.toScreen(at));
  context.setLineDash([]);
  Object.assign(context, { strokeStyle: colour, lineWidth: pixels(pen, 2.2), globalAlpha: 1 });
  context.stroke();
}

function drawWall(pen: Pen, [[left, , back], [right, top, front]]: [Triple, Triple]): void {
  const face = (paint: Paint, ...corners: Triple[]): void => pen.area(corners.map(seen), paint, 1);
  face(STONE.shade, [right, 0, front], [right, 0, back], [right, top, back], [right, top, front]);
  face(STONE.face, [left, 0, front], [right, 0, front], [right, top, front], [left, top, front]);
  face(STONE.top, [left, top, front], [right, top, front], [right, top, back], [left, top, back]);
}

/** The barrel's yaw and pitch, on its way from the last shot's aim to the next one's. */
function facing(shots: readonly Salvo[], now: number): Point {
  const last = shots.findLast(({ left }) => left <= now) ?? { left: 0, yaw: 0, pitch: 0 };
  const next = shots.find(({ left }) => left > now);
  if (!next) return [last.yaw, last.pitch];
  const share = clamp((now - last.left) / Math.max(next.ordered - last.left, 1e-9), 0, 1);
  const across = Math.atan2(Math.sin(next.yaw - last.yaw), Math.cos(next.yaw - last.yaw));
  return add([last.yaw, last.pitch], [across, next.pitch - last.pitch], share);
}

function drawTower(pen: Pen, pivot: Triple, [yaw, pitch]: Point): void {
  drawSprite(pen, TOWER, underfoot(pivot), { scale: pixels(pen, 1) / SPRITE_SCALE });
  const direction = [Math.cos(pitch) * Math.cos(yaw), Math.sin(pitch), -Math.cos(pitch) * Math.sin(yaw)];
  pen.dot(seen(pivot), "blue", pixels(pen, 0.95));
  pen.line([pivot, add(pivot, direction, 2.6)].map(seen), "ink", { width: pixels(pen, 0.6) });
}

function drawShell(pen: Pen, { left, landed, hits, points, target }: Salvo, now: number): void {
  if (now < left || now > landed + IMPACT) return;
  const path = points.map(seen);
  const shareAt = (time: number): number => (time - left) / (landed - left);
  const trail = Array.from({ length: 13 }, (_, step) => pointAlong(path, shareAt(now - (TRAIL * step) / 12)));
  pen.line(trail, "blue", { alpha: 0.55 });
  if (now >= landed) {
    drawImpact(pen, pointAlong(path, 1), (now - landed) / IMPACT, hits ? "hit" : "dust");
    return;
  }
  pen.dot(pointAlong(points.map(underfoot), shareAt(now)), "#000000", 3, 0.2);
  // It has the colour of the creep that it is meant for.
  pen.dot(pointAlong(path, shareAt(now)), "ink", 5);
  pen.dot(pointAlong(path, shareAt(now)), CREEP_COLOURS[target] ?? "orange", 3.2);
}
