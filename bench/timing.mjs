/** The least milliseconds that each function takes. They take turns, so that a busy moment falls on all alike. */
export function race(/** @type {number} */ passes, /** @type {(() => unknown)[]} */ ...runs) {
  const best = runs.map(() => Infinity);
  for (let pass = 0; pass < passes; pass++) {
    for (const [index, run] of runs.entries()) {
      const start = performance.now();
      run();
      best[index] = Math.min(best[index], performance.now() - start);
    }
  }
  return best;
}

export const short = (/** @type {number} */ value) =>
  Math.abs(value) < 0.001 && value !== 0 ? value.toExponential(0) : String(Number(value.toPrecision(3)));

export function report(/** @type {string} */ work, /** @type {string} */ figures) {
  console.log(`${work.padEnd(46)}${figures}`);
}

export function compare(
  /** @type {string} */ work,
  /** @type {number} */ ours,
  /** @type {number} */ theirs,
  /** @type {string} */ unit,
) {
  report(work, `${short(theirs / ours)}×  (${short(ours)} ${unit} against ${short(theirs)} ${unit})`);
}
