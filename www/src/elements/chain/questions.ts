// What the chain lab can ask, of a chain between level ends whose horizontal tension is known.

import { phrase, t } from "../../language/language.js";
import { catenary_points } from "../../solver/api.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import { atOnce } from "../../tiles/runner.js";
import { significant } from "../../view/format.js";
import { DASHED } from "../../view/pen.js";
import { drawLinks, drawPosts } from "../../view/props.js";
import { type Point, point, unflatten } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import { comesTo, exact, fact, type Problem, type Question, type Questions, term } from "../exercise/question.js";
import { type Model, NO_HANG, solve } from "./model.js";
import type { ChainValues, Parameters } from "./parameters.js";

type Asked = "sag" | "length";

/** The same span, made level, and hung by its tension. */
function levelled(values: ChainValues): ChainValues {
  const plain = { ...values, mode: "curve", bridge: undefined, arch: false } as const;
  const { result, study } = atOnce(solve(plain));
  const tension = values.tension ?? significant(result.horizontal_tension ?? 100, 2);
  return {
    ...plain,
    ...NO_HANG,
    posts: undefined,
    up: undefined,
    from: [0, 0],
    to: [significant(study.span, 4), 0],
    tension,
  };
}

function problem(
  asked: Asked,
  { result, study: { span } }: Model,
  { tension = 0, weight }: ChainValues,
): Problem | string {
  if (result.a === null) return "the chain does not hang in a curve";
  const ends: [Point, Point] = [
    [0, 0],
    [span, 0],
  ];
  const hung = (hang: object): ReturnType<typeof catenary_points> | undefined => {
    const chain = attempt(() => catenary_points({ from: ends[0], to: ends[1], weight, ...hang }));
    return chain instanceof HangtimeError ? undefined : chain;
  };
  const curveOf = (chain: typeof result | undefined): Point[] =>
    unflatten(chain?.points ?? [], 2).map((at) => point(at));
  const [a, half] = [term(result.a), term(span / 2)];
  return {
    setting: t(
      "A chain that weighs {weight} hangs between level ends {span} apart, with a horizontal tension of {tension}.",
      { weight: exact(weight, "N/m"), span: exact(span, "m"), tension: exact(tension, "N") },
    ),
    asks: asked === "sag" ? t("How far does its middle sag?") : t("How long is it?"),
    facts: [
      fact("weight", t("Weight"), weight, "N/m"),
      fact("to", t("Span"), span, "m"),
      fact("tension", t("Horizontal tension"), tension, "N"),
    ],
    answers: [result[asked]],
    over: asked === "length" ? span : undefined,
    unit: "m",
    slips: [
      [
        hung({ tension, to: [2 * span, 0] })?.[asked] ?? NaN,
        t("That uses the whole span. From the lowest point, each end is half of it away."),
      ],
      asked === "sag"
        ? [result.sag + result.a, t("That is the height of the ends above y = 0. The lowest point is at y = a.")]
        : [result.length / 2, t("That is only one half of the chain.")],
    ],
    steps: [
      [
        t("The scale of the curve is the tension over the weight."),
        `a = \\frac{${term(tension)}}{${term(weight)}} ${comesTo(result.a, "m")}`,
      ],
      asked === "sag"
        ? [
            t("From the lowest point, an end is half the span away."),
            `${a} (cosh \\frac{${half}}{${a}} − 1) ${comesTo(result.sag, "m")}`,
          ]
        : [
            t("From the lowest point to each end, the length is a·sinh(x/a)."),
            `2 · ${a} sinh \\frac{${half}}{${a}} ${comesTo(result.length, "m")}`,
          ],
    ],
    picture({ guess, progress }) {
      const truth = curveOf(result);
      const yours = guess === undefined ? [] : curveOf(hung({ [asked]: guess }));
      return {
        description: guess === undefined ? t("Two posts, with no chain yet.") : t("The chain, and yours beside it."),
        content: boxAround([...truth, ...yours.filter(([, y]) => -y < span + result.sag)], 0.18),
        legend:
          guess === undefined
            ? undefined
            : [
                [t("The chain"), "ink"],
                [t("Yours"), "purple", "dashed"],
              ],
        draw(pen) {
          drawPosts(pen, ends, truth);
          pen.label(t("{distance} apart", { distance: exact(span, "m") }), [span / 2, 0], "muted", [0, -1]);
          if (guess === undefined) return;
          pen.line(truth, "ink");
          drawLinks(pen, truth);
          pen.line(yours.slice(0, Math.ceil(progress * yours.length)), "purple", { dash: DASHED, width: 2.5 });
        },
      };
    },
    outcome: (guess) =>
      asked === "length" && guess <= span
        ? t("Yours would not reach.")
        : guess > result[asked]
          ? t("Yours hangs below the chain.")
          : t("Yours hangs above the chain."),
  };
}

function question(asked: Asked, label: string): Question<Parameters, Model> {
  return {
    label,
    kind: "chain",
    suits: () => true,
    givens: () => ["tension", "weight"],
    varied: ["to", "tension"],
    setUp: levelled,
    pose: (model, values) => problem(asked, model, values),
  };
}

export const QUESTIONS: Questions<Parameters, Model> = {
  sag: question("sag", phrase("Sag")),
  length: question("length", phrase("Length")),
};
