// The guide's pages in words.

import { html, nothing, type TemplateResult } from "lit";
import type { HandGuide, Placing, Stance, Step } from "../../../solver/labs.js";
import { count } from "../../../view/format.js";
import { add, type Triple } from "../../../view/vector.js";
import { dataTable } from "../../widgets.js";
import { heightWarning } from "../downloads.js";
import { FACINGS, STAIRS } from "../looks.js";
import { inStacks } from "../materials.js";
import type { Laid } from "../model.js";

/** A guide, with the blocks that it is for. */
export interface Booklet extends HandGuide {
  laid: Laid;
}

/** By fill. */
const HALVES = ["double slab", "bottom slab", "top slab"];
const AXES = ["lying east to west", "upright", "lying north to south"];

const spaced = (name: string): string => name.replaceAll("_", " ");
const place = (at: readonly number[]): TemplateResult => html`<code>${at.join("\u00a0")}</code>`;
const places = (all: readonly number[][]): unknown[] =>
  all.map((at, index) => html`${index > 0 ? ", " : ""}${place(at)}`);

export const blocksOf = ({ plan }: Booklet, { first, placings }: Step): number[] =>
  plan.order.slice(first, first + placings.length);

export const propsOf = ({ placings }: Step): Triple[] => placings.flatMap(({ props }) => props);

const isSwum = ({ placings }: Step): boolean => placings.some(({ is_from_below }) => is_from_below);

/** As the game shows it. */
export const floorOf = ({ feet, pillar, is_on_bottom_slab }: Stance): Triple =>
  add(feet, [0, is_on_bottom_slab && !pillar ? -0.5 : 0]);

export function whatToBring({ supplies, plan, laid, heights }: Booklet): TemplateResult {
  const rows = (tally: readonly [string, number][]): string[][] =>
    tally.map(([name, items]) => [spaced(name), inStacks(items)]);
  const scaffold: [string, number][] = plan.scaffold > 0 ? [["dirt, as scaffold", plan.scaffold]] : [];
  const swims = plan.steps.filter(isSwum).length;
  const water: [string, number][] = swims > 0 ? [["bucket of water", 1]] : [];
  const risesFromGround = plan.steps.some(({ stance }) => stance.pillar?.base === null);
  return html`${heightWarning(laid, heights)}${dataTable("What to bring", ["To place", "How many"], rows([...supplies.items, ...scaffold, ...water]))}
    ${swims > 0 ? html`<p>In ${count(swims, "step")} you swim down poured water, to reach under the build. That does not work in the Nether. It is needed least if From is the lower end.</p>` : nothing}
    ${risesFromGround ? html`<p>Part of this drops too steeply to be built from itself, so bring enough scaffold to reach it from the ground as well.</p>` : nothing}
    ${dataTable("What it is made from", ["To make those, gather", "How many"], rows(supplies.raw))}`;
}

export function howToStart({ laid }: Booklet): TemplateResult {
  const isLine = !laid.parts.includes(laid.part_names.indexOf("deck"));
  return html`<ul><li>Show your coordinates: press F3 in Java Edition, or turn on Show Coordinates in Bedrock. Dig away anything that is where a block goes.</li>
    <li>Sneak, and you cannot fall off. Back out over the edge, and turn round to click the face of the block that is there. Jump to click a high top.</li>
    <li>Some blocks are left until they can be reached from beyond, so watch for gaps underfoot.</li>
    <li>For a top slab, click the upper half of a side. For a bottom slab or stairs, click the lower half.</li>
    <li>A chain or a log points at the face that you click. A tower's lowest log may lie on its side.</li>
    ${isLine ? html`<li>You stand on the line itself, and jump its gaps. Over a long drop, build a walkway of scaffold beside it.</li>` : nothing}</ul>`;
}

const SWIM = html`<p class="scaffold">What you must click cannot be seen from here. Pour water over the edge nearby, and swim down it. Afterwards, swim up and take the water back.</p>`;

/** Which block to click, given the way to it. */
function clickOn(way: Triple | null): string {
  if (!way) return "Click the bank.";
  const [east, up, south] = way;
  if (up !== 0) return up < 0 ? "Click the top of the block below." : "Click under the block above.";
  return `Click the block to its ${east !== 0 ? (east > 0 ? "east" : "west") : south > 0 ? "south" : "north"}.`;
}

/** Such as "spruce top slab". */
function kindOf({ laid, blocks, follows_line, stairs }: Booklet, index: number, against: Triple | null): string {
  const [part = 0, fill = 0] = [laid.parts[index], laid.fills[index]];
  if (fill === STAIRS) return `${spaced(stairs)}, turning to look ${FACINGS[laid.facings[index] ?? 0]}`;
  const name = spaced(blocks[part] ?? "");
  if (name.endsWith(" slab")) return `${name.replace(/ slab$/, "")} ${HALVES[fill]}`;
  if (!follows_line[part]) return name;
  // A tower's lowest log has nothing under it to point at.
  const axis = laid.axes[index] ?? 0;
  return `${name}, ${against?.[axis] === 0 ? "any way round" : AXES[axis]}`;
}

const isSamePillar = (a: Stance | undefined, b: Stance | undefined): boolean =>
  Boolean(
    a?.pillar && b?.pillar && a.pillar.base === b.pillar.base && a.feet[0] === b.feet[0] && a.feet[2] === b.feet[2],
  );

/** What to do with the pillar of the step `before`, unless the one for `now` is the same. */
export function comingDown(before: Stance | undefined, now?: Stance): unknown {
  if (!before?.pillar || isSamePillar(before, now)) return nothing;
  const slab = before.is_on_bottom_slab
    ? " Step off, break the double slab that it stood on, and put the bottom slab back."
    : "";
  return html`<p class="scaffold">Dig away all of the pillar that you are on.${slab}</p>`;
}

function goingTo(before: Stance | undefined, now: Stance): TemplateResult {
  const { feet, pillar } = now;
  const climb = feet[1] - (before?.feet[1] ?? 0);
  if (!pillar || (isSamePillar(before, now) && climb === 0)) return html`Stand at ${place(floorOf(now))}.`;
  if (isSamePillar(before, now))
    return html`${climb > 0 ? "Pillar up" : "Dig down"} ${count(Math.abs(climb), "block")}, to ${place(feet)}.`;
  if (pillar.base === null) return html`From the ground, pillar up with scaffold to ${place(feet)}.`;
  const slab = now.is_on_bottom_slab
    ? html`Make the slab at ${place(feet.with(1, pillar.base - 1))} a double one. `
    : nothing;
  return html`${slab}From ${place(feet.with(1, pillar.base))}, pillar up ${count(feet[1] - pillar.base, "block")} of scaffold, to y\u00a0=\u00a0${feet[1]}.`;
}

export function stepInWords(booklet: Booklet, index: number): TemplateResult {
  const step = booklet.plan.steps[index] as Step;
  const before = booklet.plan.steps[index - 1]?.stance;
  const line = (block: number, number: number): TemplateResult => {
    const { props, against } = step.placings[number] as Placing;
    return html`<li>${props.length > 0 ? html`<span class="scaffold">Scaffold at ${places(props)}. Then:</span> ` : nothing}
      ${place(booklet.laid.positions[block] ?? [])} ${kindOf(booklet, block, against)}. <small>${clickOn(against)}</small></li>`;
  };
  const props = propsOf(step).length;
  return html`${comingDown(before, step.stance)}<p>${goingTo(before, step.stance)} Face <b>${step.facing}</b>.</p>
    ${isSwum(step) ? SWIM : nothing}<ol>${blocksOf(booklet, step).map(line)}</ol>
    ${props > 0 ? html`<p class="scaffold">${isSwum(step) ? "Before you swim up, take" : "Take"} away this step's ${props > 1 ? `${props} blocks` : "block"} of scaffold${step.stance.pillar ? ", but not your pillar" : ""}.</p>` : nothing}`;
}
