// One layer of a build, seen from above: as a picture, and as a list.

import { count } from "../../view/format.js";
import type { Colour } from "../../view/palette.js";
import type { Point } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Key, Scene } from "../figure.js";
import type { Laid } from "./model.js";

const MOST_SHOWN = 5000;
/** By part. Materials can look alike, so a plan has colours of its own. */
const COLOURS: readonly Colour[] = ["orange", "green", "teal", "blue", "purple", "red"];
/** By fill: what a slab is called, and the rows of its square that are inked, from north to south. */
const FILLS = [
  { name: "double", sign: "■", inked: [-0.45, 0.45] },
  { name: "bottom", sign: "⬓", inked: [0, 0.45] },
  { name: "top", sign: "⬒", inked: [-0.45, 0] },
] as const;

/** The places in a layer that take the same block in the same way. */
interface Group {
  part: number;
  fill: number;
  label: string;
  places: Point[];
}

function groupsIn({ positions, parts, fills, part_names }: Laid, y: number, blocks: readonly string[]): Group[] {
  const groups: Group[] = [];
  positions.forEach(([x, height, z], index) => {
    if (height !== y) return;
    const [part = 0, fill = 0] = [parts[index], fills[index]];
    const block = blocks[part] ?? "";
    const { name, sign } = FILLS[fill] ?? FILLS[0];
    const label = `${part_names[part]}: ${block}${block.endsWith("_slab") || fill > 0 ? `, ${name} ${sign}` : ""}`;
    const kind = part * FILLS.length + fill;
    groups[kind] ??= { part, fill, label, places: [] };
    groups[kind].places.push([x, z]);
  });
  return Object.values(groups);
}

function square([x, z]: Point, fill: number): Point[] {
  const [north, south] = (FILLS[fill] ?? FILLS[0]).inked;
  return [
    [x - 0.45, z + north],
    [x + 0.45, z + north],
    [x + 0.45, z + south],
    [x - 0.45, z + south],
  ];
}

export function layerFigure(laid: Laid, y: number, blocks: readonly string[]): Scene {
  const groups = groupsIn(laid, y, blocks);
  const below = groupsIn(laid, y - 1, blocks).flatMap(({ places }) => places);
  return {
    description: `The layer at y = ${y} from above, with ${groups.map(({ places, label }) => `${count(places.length, "block")} of ${label}`).join("; ")}.`,
    content: boxAround(
      laid.positions.map(([x, , z]) => [x, z]),
      0.08,
    ),
    size: "small",
    yDown: true,
    axes: ["x, east", "z, south"],
    legend: [
      ...groups.map(({ part, label }): Key => [label, COLOURS[part] ?? "ink", "solid"]),
      ["The layer below", "muted", "area"],
    ],
    draw(pen) {
      for (const at of below.slice(0, MOST_SHOWN)) pen.area(square(at, 0), "muted", 0.25);
      for (const { part, fill, places } of groups) {
        for (const at of places.slice(0, MOST_SHOWN)) {
          pen.area(square(at, 0), COLOURS[part] ?? "ink", 0.25);
          pen.area(square(at, fill), COLOURS[part] ?? "ink", 1);
        }
      }
    },
  };
}

export function layerRows(laid: Laid, y: number, blocks: readonly string[]): string[][] {
  return groupsIn(laid, y, blocks).map(({ label, places }) => {
    const listed = places.slice(0, MOST_SHOWN).map((at) => at.join("\u00a0"));
    return [`${places.length} × ${label}`, listed.join("; ") + (places.length > MOST_SHOWN ? "; …" : "")];
  });
}
