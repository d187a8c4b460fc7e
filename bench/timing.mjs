/** The milliseconds that each function takes in each pass. They take turns, so that a busy moment falls on all alike. */
export function race(/** @type {number} */ passes, /** @type {(() => unknown)[]} */ ...runs) {
  // An untimed pass lets the engine compile them first.
  for (const run of runs) run();
  const times = runs.map(() => []);
  for (let pass = 0; pass < passes; pass++) {
    for (const [index, run] of runs.entries()) {
      const start = performance.now();
      run();
      times[index].push(performance.now() - start);
    }
  }
  return times;
}

export const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const short = (/** @type {number} */ value) =>
  Math.abs(value) < 0.001 && value !== 0 ? value.toExponential(0) : String(Number(value.toPrecision(3)));

export function report(/** @type {string} */ work, /** @type {string} */ figures) {
  console.log(`${work.padEnd(50)}${figures}`);
}

/** The median and the range of the ratio, pass by pass. */
export function compare(
  /** @type {string} */ work,
  /** @type {number[]} */ ours,
  /** @type {number[]} */ theirs,
  /** @type {string} */ unit,
) {
  const ratios = ours.map((time, pass) => theirs[pass] / time);
  const range = `${short(Math.min(...ratios))} to ${short(Math.max(...ratios))}`;
  report(
    work,
    `${short(median(ratios))}× (${range}); ${short(median(ours))} ${unit} against ${short(median(theirs))} ${unit}`,
  );
}
