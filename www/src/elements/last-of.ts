/** The same function, which is called again only when an argument is no longer the very same. */
export function lastOf<Arguments extends unknown[], T>(work: (...given: Arguments) => T): (...given: Arguments) => T {
  let last: { given: Arguments; outcome: T } | undefined;
  return (...given) => {
    if (!last || last.given.some((argument, index) => argument !== given[index]))
      last = { given, outcome: work(...given) };
    return last.outcome;
  };
}
