// Which values are in force. One bad field must not hold back the others, so as many as can be solved together are.

import { HangtimeError } from "../solver/error.js";
import { attempted, type Work } from "../tiles/runner.js";
import type { Table, Values } from "./parameter.js";
import { parameterOf, type Settings } from "./settings.js";

export interface Solved<P extends Table, Model> {
  values: Values<P>;
  model: Model;
}

export interface InForce<P extends Table, Model> extends Solved<P, Model> {
  /** The values in the fields, where they can be read. */
  wanted: Values<P>;
  /** Why those are not the values in force. */
  faults: HangtimeError[];
}

/** `solve` throws a `HangtimeError` for values that it cannot use. It must take the defaults. */
export function* bringIntoForce<P extends Table, Model>(
  settings: Settings<P>,
  earlier: { values: Values<P>; model?: Model } | undefined,
  solve: (values: Values<P>) => Work<Model>,
): Work<InForce<P, Model>> {
  function* trySolving(values: Values<P>): Work<Solved<P, Model> | HangtimeError> {
    const model = yield* attempted(solve(values));
    return model instanceof HangtimeError ? model : { values, model };
  }
  const lastGood = earlier?.values ?? settings.defaults();
  const { values, faults } = settings.read(lastGood);
  const outcome = yield* trySolving(values);
  if (!(outcome instanceof HangtimeError)) return { ...outcome, wanted: values, faults };

  /** `base`, with one parameter and its companions as they are in `source`. */
  const taking = (name: string, source: Values<P>, base: Values<P>): Values<P> => ({
    ...base,
    ...Object.fromEntries(settings.companions(name).map((member) => [member, source[member]])),
  });
  const changed = Object.keys(values).filter((name) => values[name] !== lastGood[name]);
  faults.push(outcome);

  // Usually it is enough to hold back the field that the error names.
  const blamed = parameterOf(outcome.field);
  const without = changed.includes(blamed) ? yield* trySolving(taking(blamed, lastGood, values)) : outcome;
  if (!(without instanceof HangtimeError)) return { ...without, wanted: values, faults };

  // Otherwise the changes are taken one at a time, and those that fail are left out.
  const start = earlier?.model ? { values: lastGood, model: earlier.model } : yield* trySolving(lastGood);
  if (start instanceof HangtimeError && earlier) return yield* bringIntoForce(settings, undefined, solve);
  if (start instanceof HangtimeError) throw start;
  let solved = start;
  for (const name of changed) {
    const next = yield* trySolving(taking(name, values, solved.values));
    if (!(next instanceof HangtimeError)) solved = next;
  }
  return { values: solved.values, model: solved.model, wanted: values, faults };
}
