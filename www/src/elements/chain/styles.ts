// The four things that can be built, as a choice of pictures.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import catalogue from "../../../generated/catalogue.js";
import { phrase, t } from "../../language/language.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import { type BridgeStyle, firstSag } from "../../solver/labs.js";
import { roundTo } from "../../view/format.js";
import type { Texts } from "../document.js";
import { message } from "../messages.js";
import type { Changes } from "../parameter.js";
import type { Settings } from "../settings.js";
import { buildOf, HANGS, type Model, NO_HANG } from "./model.js";
import type { ChainValues, Parameters } from "./parameters.js";

type Style = "line" | "arch" | BridgeStyle;

const OWN = ["block", "connect", "slabs", "thickness", "bridge", "materials"] as const;
const MASONRY = { block: catalogue.first_choices.arch_block, connect: "face" };

export interface StyleHost {
  readonly settings: Settings<Parameters>;
  readonly faults: readonly HangtimeError[];
  labelOf(field: string): string | undefined;
  edit(changes: Changes<Parameters>): void;
  setAside(key: string, names: readonly (keyof Parameters)[]): void;
  aside(key: string): Texts | undefined;
}

const BANKS = svg`<path d="M0 31h14l-3 15H0zM120 31h-14l3 15h11z" fill="var(--green)" opacity="0.45" />`;
const STYLES: Readonly<Record<Style, [label: string, picture: SVGTemplateResult]>> = {
  line: [
    phrase("Plain line"),
    svg`<path d="M8 31V6M112 31V6" stroke="var(--muted)" stroke-width="3" />
      <path d="M8 7Q60 42 112 7" stroke="var(--ink)" stroke-width="2" />
      <path d="M34 25v2M60 30v2M86 25v2" stroke="var(--orange)" stroke-width="5" />`,
  ],
  arch: [phrase("Arch"), svg`<path d="M10 29Q60-17 110 29" stroke="var(--muted)" stroke-width="7" />`],
  rope: [
    phrase("Rope bridge"),
    svg`<path d="M12 31Q60 49 108 31" stroke="var(--orange)" stroke-width="3.5" />
      <path d="M12 21Q60 39 108 21M28 26v8M44 29v8M60 30v8M76 29v8M92 26v8" stroke="var(--muted)" stroke-width="1.5" />
      <path d="M12 31V17M108 31V17" stroke="var(--ink)" stroke-width="3" />`,
  ],
  suspension: [
    phrase("Suspension bridge"),
    svg`<path d="M12 31h96" stroke="var(--orange)" stroke-width="3.5" />
      <path d="M12 4Q60 44 108 4M28 15v14M44 22v7M60 24v5M76 22v7M92 15v14" stroke="var(--muted)" stroke-width="1.5" />
      <path d="M12 31V3M108 31V3" stroke="var(--ink)" stroke-width="3" />`,
  ],
};

function builtAs({ bridge, arch }: ChainValues): Style {
  return bridge ? (bridge.style ?? "rope") : arch ? "arch" : "line";
}

function changesFor(style: Style, { result }: Model, values: ChainValues): Changes<Parameters> {
  const shown = { mode: values.mode === "curve" ? "blocks" : values.mode, view: "3d" } as const;
  if (style === "line" || style === "arch") return { ...shown, bridge: undefined, arch: style === "arch" };
  const bridge = { light_every: catalogue.first_choices.light_every, ...values.bridge, style, tower_height: undefined };
  if (values.sag !== undefined || values.sags) return { ...shown, bridge, arch: undefined };
  const build = { ...buildOf({ ...values, bridge, arch: false }), ...NO_HANG, sag: 0 };
  const first = attempt(() => firstSag(build, result.sag));
  // Where no sag will do, the model says why.
  const sag = first instanceof HangtimeError ? roundTo(result.sag, 0.1) : first;
  return { ...shown, ...NO_HANG, bridge, arch: undefined, sag };
}

/** Each style comes back with its own blocks, and any length that it had. A sag is the reader's, and goes with them. */
function choose(style: Style, model: Model, values: ChainValues, host: StyleHost): void {
  host.setAside(builtAs(values), [...OWN, ...HANGS.filter((name) => name !== "sag" && name !== "sags")]);
  const earlier = host.aside(style);
  const cleared = Object.fromEntries(OWN.map((name) => [name, undefined]));
  const isOtherBridge = values.bridge && style !== "line" && style !== "arch";
  const fresh = {
    ...(isOtherBridge ? {} : cleared),
    ...(style === "arch" && MASONRY),
    ...changesFor(style, model, values),
  };
  const hasOwnHang = HANGS.some((name) => earlier?.[name]);
  host.edit(earlier ? { ...fresh, ...cleared, ...(hasOwnHang && NO_HANG), ...earlier } : fresh);
}

export function stylePictures(model: Model, inForce: ChainValues, host: StyleHost): TemplateResult {
  // A bridge that cannot be built between these ends is still the one that was chosen.
  const refusal = host.faults.find((fault) => fault.message.includes("`bridge`"));
  const wanted = (): ChainValues => host.settings.read(host.settings.defaults()).values;
  const values = refusal ? { ...wanted(), mode: "blocks" as const } : inForce;
  const chosen = values.mode === "curve" ? undefined : builtAs(values);
  const picture = (style: Style): TemplateResult => {
    const [label, drawing] = STYLES[style];
    return html`<button type="button" aria-pressed=${style === chosen} @click=${() => style !== chosen && choose(style, model, values, host)}>
      <svg viewBox="0 0 120 46" aria-hidden="true">${BANKS}${drawing}</svg>${t(label)}</button>`;
  };
  return html`<div class="pictures" role="group" aria-label=${t("Style")}>${(Object.keys(STYLES) as Style[]).map(picture)}</div>
    ${refusal ? html`<p class="warning">${message(refusal.message, (name) => host.labelOf(name))}</p>` : nothing}`;
}
