import catalogue from "../../../generated/catalogue.js";
import type { Bridge, BridgeStyle, Materials } from "../../../generated/types.js";
import { parseNumbers } from "../numbers.js";
import {
  choice,
  flag,
  json,
  number,
  orbit,
  type Parameter,
  presentation,
  text,
  type Values,
  vector,
} from "../parameter.js";

const SPAN_COUNTS = Array.from({ length: catalogue.most_posts - 1 }, (_, index) => index + 1);
const DECIMAL = /-?\d+(?:[.,]\d+)?/g;

/** A plain vector; or a position as the game gives it, which is floored to its block. */
function parsePlace(typed: string): number[] {
  if (!/[/:]|\btp\b|[xyz]\s*=/i.test(typed))
    return parseNumbers(typed, [2, 3], "two or three numbers, or a position from the game such as /tp 10 64 -20");
  if (/[~^]/.test(typed)) throw new Error("a position in the world, without ~ or ^");
  // What comes before is a label, a selector or a player's name; what comes after is the way that they face.
  const numbers =
    typed
      .replace(/^.*\b(?:tp|teleport)\s+(?:[@a-z_]\S*\s+)?/is, "")
      .replace(/^.*?(?:XYZ|Block|Position):/is, "")
      .match(DECIMAL) ?? [];
  if (numbers.length < 3) throw new Error("a position with x, y and z");
  return numbers.slice(0, 3).map((part) => Math.floor(Number(part.replace(",", "."))) + 0);
}

function parsePost(typed: string, index: number): number[] {
  try {
    return parsePlace(typed);
  } catch (error) {
    throw new Error(`positions, and post ${index + 1} is not ${(error as Error).message}`);
  }
}

/** In a world, two numbers are more likely x and z than x and y. */
export function parseWorldPlace(typed: string): number[] {
  const position = parsePlace(typed);
  if (position.length < 3) throw new Error("three numbers: x, y and z");
  return position;
}

/** The coordinates in some text, if it is a whole position. */
function positionIn(text: string): string | undefined {
  try {
    const position = parsePlace(text.trim());
    return position.length === 3 ? position.join(" ") : undefined;
  } catch {
    return undefined;
  }
}

/** A position takes the place of the post that the caret is in. After a semicolon it is a new one. */
function pastedAmongPosts(text: string, before: string, after: string): string | undefined {
  const positions = text.trim().split(/[;\n]/).map(positionIn);
  if (positions.includes(undefined)) return undefined;
  const posts = [...before.split(";").slice(0, -1), ...positions, ...after.split(";").slice(1)];
  return posts.map((post) => post?.trim()).join("; ");
}

function place(label: string, at: number[]): Parameter<number[]> {
  return { ...vector({ label, measure: "m", default: at }), parse: parsePlace, pasted: positionIn };
}

export const MOST_ZOOM = 1000;
const DEFAULTS = catalogue.defaults.chain;

export const parameters = {
  ...presentation,
  ...orbit,
  zoom: number({ label: "Zoom", default: 1, within: [1, MOST_ZOOM] }),
  pan: vector({ label: "Pan", measure: "m" }),
  mode: choice({ label: "Show", options: { curve: "Curve", blocks: "Blocks", both: "Both" }, default: "curve" }),
  from: place("From", DEFAULTS.from),
  to: place("To", DEFAULTS.to),
  posts: {
    ...json<number[][]>({
      label: "Posts, parted by semicolons",
      example: "",
      otherwise: (list) =>
        list
          .split(/[;\n]/)
          .filter((post) => post.trim())
          .map(parsePost),
    }),
    control: "text" as const,
    pasted: pastedAmongPosts,
    format: (posts: number[][]): string =>
      [posts]
        .flat()
        .map((post) => [post].flat().join(" "))
        .join("; "),
  },
  length: number({ label: "Length", unit: "m", default: DEFAULTS.length, range: [1, 150, 0.1], group: "hang" }),
  slack: number({ label: "Slack", range: [0, 1.5, 0.005], group: "hang" }),
  sag: number({ label: "Sag", unit: "m", range: [0, 60, 0.1], group: "hang" }),
  sags: {
    ...vector({ label: "Sag of each span", unit: "m", group: "hang" }),
    parse: (typed: string): number[] | undefined =>
      parseNumbers(typed, SPAN_COUNTS, "a number for each span, such as 4, 6"),
  },
  lowest_height: number({ label: "Lowest height", unit: "m", group: "hang" }),
  tension: number({ label: "Horizontal tension", unit: "N", range: [1, 200, 0.5], group: "hang" }),
  weight: number({ label: "Weight", unit: "N/m", default: DEFAULTS.weight }),
  up: vector({ label: "Up" }),
  count: number({ label: "Points", default: DEFAULTS.count, within: [2, 10_000] }),
  parabola: flag({ label: "Overlay a parabola" }),
  bezier: flag({ label: "Overlay a Bézier curve" }),
  newton: choice({ label: "Newton's method", options: { off: "Not shown", a: "On a", z: "On z" }, default: "off" }),
  newton_step: number({ label: "Newton's step", within: [0, 100], isWhole: true }),
  newton_start: number({
    label: "Start, × the true a",
    default: DEFAULTS.newton_start,
    range: [0.1, 3, 0.01],
    within: [0.05, 3],
  }),
  connect: choice({
    label: "Blocks touch by",
    options: { corner: "A corner (thinnest)", face: "A face (fences, walls)" },
    default: "corner",
  }),
  deck_width: number({
    label: "Deck width",
    measure: "blocks",
    default: DEFAULTS.deck_width,
    range: [1, 9, 1],
    within: [1, 256],
    isWhole: true,
  }),
  thickness: number({
    label: "Thickness",
    measure: "blocks",
    default: DEFAULTS.thickness,
    range: [1, 8, 1],
    within: [1, 16],
    isWhole: true,
  }),
  light_every: number({ label: "A light every", unit: "blocks", within: [0, 1_000_000], isWhole: true }),
  bridge: json<Bridge>({
    label: "Bridge",
    example: "",
    otherwise: (style) => ({ style: style.trim().toLowerCase() as BridgeStyle }),
  }),
  materials: json<Materials>({ label: "Materials", example: '{"deck": "oak_planks", "rail": "oak_fence"}' }),
  slabs: flag({ label: "Half steps with slabs" }),
  arch: flag({ label: "Upside down, as an arch" }),
  block: text({ label: "Block" }),
  version: text({ label: "Game version" }),
  name: text({ label: "Name in the game" }),
  format: choice({
    label: "File",
    default: "schem",
    options: {
      schem: "WorldEdit (.schem)",
      litematic: "Litematica (.litematic)",
      datapack: "Data pack, no mods (.zip)",
      mcfunction: "Function (.mcfunction)",
      nbt: "Structure block (.nbt)",
      mcpack: "Bedrock pack (.mcpack)",
      mcstructure: "Bedrock (.mcstructure)",
    },
  }),
};

export type Parameters = typeof parameters;
export type ChainValues = Values<Parameters>;
