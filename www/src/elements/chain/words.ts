// The chain lab's results in words.

import { both, t } from "../../language/language.js";
import { atLeast, measure } from "../../view/format.js";
import type { Model } from "./model.js";
import type { ChainValues } from "./parameters.js";

/** Says so, if a bridge has less sag than was asked for. */
export function easing({ eased_sags }: Model, { bridge }: ChainValues): string {
  if (!eased_sags) return "";
  const used = both(eased_sags.map((sag) => measure(sag, "m")));
  return bridge?.style === "suspension"
    ? t("The towers are too low for the sag that you asked for, so it is held to {used} until it fits.", { used })
    : t("That sag is too steep to walk, so it is held to {used} until it fits.", { used });
}

function bridgeSummary({ result, study, spans, clearances }: Model, { bridge }: ChainValues): string {
  const greatest = clearances?.greatest_sags[0] ?? Infinity;
  const sizes = { sag: measure(result.sag, "m"), span: measure(study.span, "m") };
  const across =
    spans.length > 1 ? t("{sag} over the first span of {span}", sizes) : t("{sag} over a span of {span}", sizes);
  if (bridge?.style === "suspension")
    return t("The cables sag {across}, from towers {height} blocks high.", {
      across,
      height: clearances?.tower_height ?? 0,
    });
  const limit = Number.isFinite(greatest)
    ? t("It can be walked with a sag of up to {sag}.", { sag: measure(greatest, "m", 5) })
    : "";
  return `${t("The deck sags {across}.", { across })} ${limit}`.trim();
}

export function summary(model: Model, values: ChainValues): string {
  const { result, study, laid } = model;
  if (model.clearances && result.shape !== "too_short") return easing(model, values) || bridgeSummary(model, values);
  const chord = measure(study.chord, "m", 4);
  const across = t("{sag} over a span of {span}", { sag: measure(result.sag, "m"), span: measure(study.span, "m") });
  const shape = {
    hanging: values.arch ? t("The arch rises {across}.", { across }) : t("The chain sags {across}.", { across }),
    vertical: t("One end is right above the other, so the chain hangs folded."),
    taut: t("Taut: the chain is exactly as long as the {chord} between its ends.", { chord }),
    too_short: t("Too short: the ends are {chord} apart, so the chain needs {length} or more.", {
      chord,
      length: measure(atLeast(study.chord, 4), "m", 4),
    }),
  }[result.shape];
  const others = laid?.shapes.slice(1).includes("too_short") && t("A later span is too short, and is laid straight.");
  const gap = values.parabola && study.hanging && measure(study.hanging.parabola_gap, "m", 2);
  return [shape, others, gap && t("The parabola is up to {gap} off.", { gap })].filter(Boolean).join(" ");
}
