// A planet, seen whole.

import { range } from "d3-array";
import type { WorldName } from "../../generated/types.js";
import type { Camera } from "./camera.js";
import { landOf, scatter } from "./lands.js";
import type { Paint } from "./palette.js";
import type { Pen } from "./pen.js";
import { circle, paintShapes, posed, type Sprite } from "./sprite.js";
import { DEGREE, type Point, polar, type Triple } from "./vector.js";

/** Rough coasts, as longitude and latitude in degrees, one after the other. */
const CONTINENTS = [
  // North America
  [
    -165, 65, -140, 70, -100, 71, -85, 67, -94, 59, -82, 53, -77, 61, -65, 59, -56, 51, -66, 45, -75, 38, -81, 31, -80,
    25, -85, 30, -96, 28, -96, 19, -88, 21, -83, 14, -78, 8, -86, 11, -104, 18, -113, 29, -124, 40, -125, 50, -140, 60,
    -160, 56,
  ],
  // South America
  [
    -78, 8, -71, 12, -60, 8, -50, 0, -35, -6, -39, -15, -42, -23, -48, -27, -57, -38, -65, -42, -68, -54, -75, -50, -71,
    -30, -70, -19, -77, -12, -81, -4,
  ],
  // Africa
  [
    -6, 35, 10, 37, 11, 33, 20, 31, 32, 31, 43, 12, 51, 11, 40, -3, 40, -15, 33, -27, 26, -34, 19, -34, 12, -17, 13, -8,
    9, 4, -8, 4, -17, 13, -16, 22,
  ],
  // Europe and Asia
  [
    -9, 37, -9, 43, -1, 44, -4, 48, 8, 54, 22, 56, 22, 64, 15, 57, 5, 60, 20, 70, 60, 69, 105, 77, 175, 68, 142, 57,
    135, 44, 120, 38, 121, 28, 108, 20, 104, 8, 92, 22, 78, 8, 68, 24, 50, 29, 59, 22, 44, 13, 35, 29, 36, 36, 23, 38,
    13, 45, 16, 38, 9, 44, 3, 42, -2, 37,
  ],
  // Australia, and Britain
  [114, -22, 131, -12, 142, -12, 153, -27, 147, -38, 132, -32, 116, -34],
  [-5, 50, 1, 51, -3, 58, -6, 57, -3, 54],
];
const GREENLAND = [-45, 60, -22, 70, -20, 81, -60, 82, -68, 77, -54, 69];
/** The longitude that faces a camera which has not been turned. */
const FACING = -35;
const CRATERS = 46;
/** The sprite's radius. */
const UNIT = 100;

function onSphere(longitude: number, latitude: number): Triple {
  const [level, y] = polar(UNIT, latitude * DEGREE);
  const [z, x] = polar(level, (longitude - FACING) * DEGREE);
  return [x, y, z];
}

/** What is round the back is pushed out to the rim. */
function outline(camera: Camera, coast: readonly number[]): string {
  const places = range(0, coast.length, 2).map((index) => onSphere(coast[index] ?? 0, coast[index + 1] ?? 0));
  if (places.every((place) => camera.depth(place) < 0)) return "";
  const corner = (place: Triple): Point => {
    const [x, y] = camera.project(place);
    return camera.depth(place) > 0 ? [x, -y] : polar(1.1 * UNIT, Math.atan2(-y, x));
  };
  return `M${places.map(corner).join("L")}Z`;
}

function craters(camera: Camera): string {
  const crater = (index: number): string => {
    const place = onSphere(360 * scatter(index + 0.2), Math.asin(2 * scatter(index + 0.5) - 1) / DEGREE);
    const [x, y] = camera.project(place);
    const facing = camera.depth(place) / UNIT;
    return facing > 0 ? circle(x, -y, (4 + 13 * scatter(index + 0.8) ** 2) * Math.sqrt(facing)) : "";
  };
  return range(CRATERS).map(crater).join("");
}

/** The colour of a planet's ground. One that is like no world is grey. */
export const groundOf = (world: WorldName | null): Paint => landOf(world ?? "moon").night[4];

function surfaceOf(camera: Camera, world: WorldName | null): Sprite {
  const disc = circle(0, 0, UNIT);
  if (world !== "earth")
    return [
      [groundOf(world), disc],
      ["#00000026", craters(camera)],
    ];
  const land = CONTINENTS.map((coast) => outline(camera, coast)).join("");
  return [
    ["#2464b4", disc],
    ["#55a55c", land],
    ["#55a55c", land, 2],
    ["#eef5fb", outline(camera, GREENLAND)],
  ];
}

/** `radius` is in pixels. */
export function drawGlobe(pen: Pen, camera: Camera, center: Point, radius: number, world: WorldName | null): void {
  const { context } = pen;
  const shade = context.createRadialGradient(-35, -35, 40, -15, -15, 1.3 * UNIT);
  shade.addColorStop(0, "#00000000");
  shade.addColorStop(1, "#00000090");
  posed(pen, center, { scale: radius / UNIT }, () => {
    const hasAir = world && landOf(world).day;
    if (hasAir)
      paintShapes(
        pen,
        [1.055, 1.035, 1.017].map((size) => ["#7db9ff22", circle(0, 0, size * UNIT)]),
      );
    context.clip(new Path2D(circle(0, 0, UNIT)));
    paintShapes(pen, surfaceOf(camera, world));
    context.fillStyle = shade;
    context.fillRect(-UNIT, -UNIT, 2 * UNIT, 2 * UNIT);
  });
}
