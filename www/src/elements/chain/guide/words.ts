// The guide's pages in words.

import { html, nothing, type TemplateResult } from "lit";
import type { HandGuide, Stance, Step } from "../../../solver/labs.js";
import { count } from "../../../view/format.js";
import { add, type Triple } from "../../../view/vector.js";
import { dataTable } from "../../widgets.js";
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

/** As the game shows it. */
export const floorOf = ({ feet, pillar, is_on_bottom_slab }: Stance): Triple =>
  add(feet, [0, is_on_bottom_slab && !pillar ? -0.5 : 0]);

export function whatToBring({ supplies, plan }: Booklet): TemplateResult {
  const rows = (tally: readonly [string, number][]): string[][] =>
    tally.map(([name, items]) => [spaced(name), inStacks(items)]);
  const scaffold: [string, number][] = plan.scaffold > 0 ? [["dirt, as scaffold", plan.scaffold]] : [];
  const needsWater = plan.steps.some(({ placings }) => placings.some(({ is_from_below }) => is_from_below));
  const water: [string, number][] = needsWater ? [["bucket of water", 1]] : [];
  const risesFromGround = plan.steps.some(({ stance }) => stance.pillar?.base === null);
  return html`${dataTable("What to bring", ["To place", "How many"], rows([...supplies.items, ...scaffold, ...water]))}
    ${risesFromGround ? html`<p>Part of this drops too steeply to be built from itself, so bring enough scaffold to reach it from the ground as well.</p>` : nothing}
    ${dataTable("What it is made from", ["To make those, gather", "How many"], rows(supplies.raw))}`;
}

export function howToStart({ laid }: Booklet): TemplateResult {
  const isLine = !laid.parts.includes(laid.part_names.indexOf("deck"));
  return html`<ul><li>Show your coordinates: press F3 in Java Edition, or turn on Show Coordinates in Bedrock. Dig away anything that is where a block goes.</li>
    <li>Sneak, and you cannot fall off. Back out over the edge, and turn round to click the face of the block that is there. Jump to click a high top.</li>
    <li>For a top slab, click the upper half of a side. For a bottom slab or stairs, click the lower half.</li>
    <li>A chain or a log points at the face that you click. A tower's lowest log may lie on its side.</li>
    ${isLine ? html`<li>You stand on the line itself, and jump its gaps. Over a long drop, build a walkway of scaffold beside it.</li>` : nothing}</ul>`;
}

const FROM_BELOW =
  "You cannot see its face from here. Pour water over the edge nearby, swim down it to place this, swim up, and take the water back.";

/** Such as "spruce top slab". */
function kindOf({ laid, blocks, follows_line, stairs }: Booklet, index: number): string {
  const [part = 0, fill = 0] = [laid.parts[index], laid.fills[index]];
  if (fill === STAIRS) return `${spaced(stairs)}, placed facing ${FACINGS[laid.facings[index] ?? 0]}`;
  const name = spaced(blocks[part] ?? "");
  if (name.endsWith(" slab")) return `${name.replace(/ slab$/, "")} ${HALVES[fill]}`;
  return follows_line[part] ? `${name}, ${AXES[laid.axes[index] ?? 0]}` : name;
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
    const { props = [], is_from_below } = step.placings[number] ?? {};
    return html`<li>${props.length > 0 ? html`<span class="scaffold">Scaffold at ${places(props)}. Then against that:</span> ` : nothing}
      ${place(booklet.laid.positions[block] ?? [])} ${kindOf(booklet, block)}${is_from_below ? html`<p class="scaffold">${FROM_BELOW}</p>` : nothing}</li>`;
  };
  const props = propsOf(step);
  return html`${comingDown(before, step.stance)}<p>${goingTo(before, step.stance)} Face <b>${step.facing}</b>.</p>
    <ol>${blocksOf(booklet, step).map(line)}</ol>
    ${props.length > 0 ? html`<p class="scaffold">Take away the ${count(props.length, "block")} of scaffold that you placed against.</p>` : nothing}`;
}
