// The chain lab's picture, from the side or in 3D.

import { extent, max, mean } from "d3-array";
import { t } from "../../language/language.js";
import { type Camera, drawGround } from "../../view/camera.js";
import { drawCubes } from "../../view/cubes.js";
import { measure, tuple } from "../../view/format.js";
import { DASHED, DOTTED, type Pen } from "../../view/pen.js";
import { drawLinks, drawPosts } from "../../view/props.js";
import { add, between, type Point, type Triple, triple } from "../../view/vector.js";
import { type Box, boxAround } from "../../view/viewport.js";
import type { Key, Scene } from "../figure.js";
import type { Handle } from "../handles.js";
import { cameraFor, orbiting, placeHandles } from "../orbit.js";
import type { Changes } from "../parameter.js";
import { backOf, banksOf, drawBanks, drawNorth } from "./banks.js";
import { playerAt } from "./figurine.js";
import { colourOf, looksOf, plainLooks } from "./looks.js";
import { materialsOf, PART_LABELS, type PartName } from "./materials.js";
import { type Laid, type Model, someOf } from "./model.js";
import type { ChainValues, Parameters } from "./parameters.js";

export interface Actions {
  edit(changes: Changes<Parameters>): void;
  /** Lets a span sag by so much more. */
  pull(span: number, by: number, round: (value: number) => number): void;
}

const MOST_HANDLES = 24;
const MOST_DRAWN = 30_000;

/** In a build that has more, a block is far smaller than a pixel, and a sample of them looks the same. */
function thinned(laid: Laid): Laid {
  const stride = laid.positions.length / MOST_DRAWN;
  if (stride <= 1) return laid;
  return someOf(
    laid,
    Array.from({ length: MOST_DRAWN }, (_, index) => Math.floor(index * stride)),
  );
}

function describe({ result, length, posts, laid, clearances }: Model, { bridge }: ChainValues): string {
  const bridgeName = bridge?.style === "suspension" ? t("A suspension bridge") : t("A rope bridge");
  const what = clearances ? bridgeName : t("A chain {length} long", { length: measure(length, "m") });
  const facts = {
    what,
    from: tuple(posts[0] ?? [], 9),
    to: tuple(posts.at(-1) ?? [], 9),
    sag: measure(result.sag, "m"),
  };
  return laid
    ? t("{what} from {from} to {to}, sagging {sag}, in {blocks, plural, one {# block} other {# blocks}}.", {
        ...facts,
        blocks: laid.positions.length,
      })
    : t("{what} from {from} to {to}, sagging {sag}.", facts);
}

function materialKeys({ laid }: Model, values: ChainValues): Key[] {
  if (!laid) return [];
  const materials = materialsOf(laid, values);
  const used = laid.part_names.filter((_, part) => laid.parts.includes(part)) as PartName[];
  return used.map((part) => [
    part === "cable" && !values.bridge ? t("Blocks") : t(PART_LABELS[part]),
    colourOf(materials[part]),
    "solid",
  ]);
}

export function sideCamera({ posts }: Model, values: ChainValues): Camera {
  return cameraFor(values, posts[0] ?? [], posts.at(-1) ?? [], values.up);
}

/** A box that holds some points however they are turned about the vertical through their middle. */
function boxForTurning(camera: Camera, points: readonly Triple[]): Box {
  const { up } = camera.axes;
  const middle = [0, 1, 2].map((axis) => mean(extent(points, (at) => at[axis]) as Point) ?? 0);
  const radius = max(points, (at) => Math.hypot(...camera.atHeight(between(middle, at), 0))) ?? 0;
  const rise = max(points, (at) => Math.abs(at[up] - (middle[up] ?? 0))) ?? 0;
  const half: Point = [radius, rise * Math.cos(camera.tilt) + radius * Math.sin(camera.tilt)];
  return boxAround([add(camera.project(middle), half, -1), add(camera.project(middle), half)], 0.06);
}

/** `turned` is the share of a whole turn that a turning view has made. */
export function chainFigure(model: Model, values: ChainValues, { edit, pull }: Actions, turned?: number): Scene {
  const { result, posts, laid, study, spans } = model;
  const camera = sideCamera(model, { ...values, turn: values.turn + 360 * (turned ?? 0) });
  // A post is the block above a rope bridge's deck.
  const lift = model.clearances && values.bridge?.style !== "suspension" ? -0.5 : 0;
  const lifted = (at: number[]): Triple => add(triple(at), [0, lift, 0]);
  const curves = model.curves.map((curve) => curve.map(lifted));
  const all = [...curves.flat(), ...posts.map((post) => triple(post))];
  // From the side, a plain line is a diagram of where its blocks go.
  const showsMaterials = laid && (values.view === "3d" || values.bridge);
  const vertical = camera.axes.up;
  /** 1 if it hangs down the screen, and −1 if up. */
  const hanging = Math.sign(triple(model.build.up)[vertical]);
  const heights = boxAround(
    all.map((at) => [0, at[vertical]]),
    0.12,
    false,
  );
  const ground = values.view === "3d" ? camera.ground(all, heights.min[1]) : undefined;
  const postHandles = posts.slice(0, MOST_HANDLES).flatMap((at, index) => {
    const move = (moved: number[]): void =>
      edit(values.posts ? { posts: posts.with(index, moved) } : { [index === 0 ? "from" : "to"]: moved });
    const label = values.posts ? t("Post {number}", { number: index + 1 }) : index === 0 ? t("From") : t("To");
    return placeHandles(
      camera,
      { label, at, colour: "blue", move, ...(laid && { step: 1 }) },
      ground && heights.min[1],
    );
  });
  // Towers that grow with the sag keep the cables' middle still, so there it is their top that is pulled.
  const growsTowers = model.clearances && values.bridge?.style === "suspension" && !values.bridge.tower_height;
  const growth = Math.round(max(spans, ({ sag }) => sag) ?? 0);
  const bellies = spans.slice(0, values.sags ? MOST_HANDLES : 1).map(({ sag, length }, span) => {
    const belly = triple(curves[span]?.[curves[span].length >> 1]);
    const held = growsTowers ? add(belly, [0, 2 * sag - growth]) : belly;
    const way = growsTowers ? -hanging : hanging;
    const handle: Handle = {
      label: values.sags ? t("Sag {number}", { number: span + 1 }) : t("Sag"),
      at: camera.project(held),
      colour: "orange",
      value: t("{sag}, for a length of {length}", { sag: measure(sag, "m"), length: measure(length, "m") }),
      move: (to, round) => pull(span, (held[vertical] - camera.slide(held, to)[vertical]) * way, round),
    };
    return { ...handle, sag, belly: camera.project(belly) };
  });
  const banks = ground && model.clearances ? banksOf(posts.map(triple), values.bridge?.width) : undefined;
  // A bridge and its banks fill the frame, and the water runs out of it.
  const framed = banks
    ? [...banks.flat(), ...posts.map((post) => camera.atHeight(post, heights.min[1]))]
    : (ground ?? []);
  const margin = banks ? 0.04 : ground && !laid ? 0.06 : 0.12;
  const depth = camera.axes.ground[1];
  const alongX = posts.every((post) => (post[depth] ?? 0) === (posts[0]?.[depth] ?? 0));
  return {
    description: describe(model, values),
    content:
      turned === undefined ? boxAround([...all, ...framed].map(camera.project), margin) : boxForTurning(camera, all),
    fit: turned === undefined ? "steady" : "exact",
    isOutdoors: !ground && !laid,
    axes: ground ? undefined : [alongX ? "x (m)" : t("Across the view (m)"), `${"xyz"[vertical]} (m)`],
    handles: [...bellies, ...postHandles],
    surface: orbiting(values, edit),
    legend: [
      values.mode !== "blocks" && [t("Catenary"), "ink"],
      ...(showsMaterials ? materialKeys(model, values) : [laid && ([t("Blocks"), "teal", "solid"] as const)]),
      [t("Ends"), "blue", "dot"],
      [t("Pull to lengthen"), "orange", "dot"],
      values.parabola && [t("Parabola"), "red", "dashed"],
      values.bezier && [t("Bézier curve"), "purple", "dashed"],
    ],
    draw(pen) {
      if (ground && banks) drawBanks(pen, camera, banks, ground[0][vertical]);
      else if (ground) drawGround(pen, camera, ground, "");
      if (ground && !laid) drawSheets(pen, camera, ground[0][vertical], curves);
      if (laid) {
        const drawn = thinned(laid);
        const looks = showsMaterials
          ? looksOf(drawn, drawn.positions, materialsOf(drawn, values))
          : plainLooks(drawn, pen.palette.teal);
        const player = banks && playerAt(backOf(banks[0]));
        drawCubes(
          pen,
          camera,
          [...drawn.positions, ...(player?.positions ?? [])],
          [...looks, ...(player?.looks ?? [])],
        );
        if (ground) drawNorth(pen, camera);
        const towers = posts.map((post) => [post, add(triple(post), [0, model.clearances?.tower_height ?? 0])]);
        for (const line of [...curves, posts, ...towers]) pen.keepOff(line.map(camera.project));
        for (const at of player?.positions ?? []) pen.keepClear(camera.project(at), pen.viewport.scale[0]);
      } else {
        if (!ground) drawPosts(pen, posts.map(camera.project), all.map(camera.project));
        pen.line(posts.map(camera.project), "muted", { width: 1.25, dash: DOTTED, alpha: 0.45 });
      }
      const stroke = result.shape === "too_short" ? { dash: DASHED } : { width: values.arch && !laid ? 6 : 2 };
      for (const curve of values.mode === "blocks" ? [] : curves) {
        pen.line(curve.map(camera.project), "ink", stroke);
        if (!laid && !values.arch && result.shape !== "too_short") drawLinks(pen, curve.map(camera.project));
      }
      for (const [name, colour] of [
        ["parabola", "red"],
        ["bezier", "purple"],
      ] as const) {
        if (values[name] && study.hanging)
          pen.line(study.hanging[name].map(lifted).map(camera.project), colour, { dash: DASHED });
      }
      for (const post of pen.hasScale ? posts.slice(0, MOST_HANDLES) : [])
        pen.label(tuple(post, 9), camera.project(post), "blue", [0, model.clearances ? 1 : -hanging]);
      for (const { at, sag, belly } of bellies.filter(({ sag }) => sag > 0)) {
        if (growsTowers) pen.line([belly, at], "orange", { dash: DOTTED });
        pen.label(t("Sag {number}", { number: measure(sag, "m") }), at, "orange", [0, model.clearances ? -1 : hanging]);
      }
    },
  };
}

/** The vertical sheet in which each span hangs, down to the ground. */
function drawSheets(pen: Pen, camera: Camera, ground: number, curves: readonly Triple[][]): void {
  for (const curve of curves) {
    const [start, end] = [triple(curve[0]), triple(curve.at(-1))];
    const feet = [end, start].map((at) => camera.atHeight(at, ground));
    pen.area([...curve, ...feet].map(camera.project), "blue", 0.07);
    pen.line([end, ...feet, start].map(camera.project), "blue", { width: 1.25, alpha: 0.5 });
  }
}
