// A page may have dozens of figures. Those that are off screen each take a task of their own, so scrolling stays smooth.

let last: Promise<unknown> = Promise.resolve();

/** Resolves in a later task than did every earlier call. */
export function nextTurn(): Promise<unknown> {
  last = last.then(() => new Promise((resolve) => setTimeout(resolve)));
  return last;
}
