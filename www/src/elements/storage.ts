// What is kept in the browser, and the warning for work that could not be.

/** A change to the form of anything that is stored needs a new version, and a migration from this one. */
const PREFIX = "hangtime.1.";

/** One lasts, and the other is a tab's own. */
export type Place = "localStorage" | "sessionStorage";

/** Storage may be refused or full, as it is in a sandbox. The labs then work on without it. */
function withStorage<T>(use: (storage: Storage) => T, place: Place = "localStorage"): T | undefined {
  try {
    return use(window[place]);
  } catch {
    return undefined;
  }
}

export function recall<T>(key: string, place?: Place): T | undefined {
  return withStorage((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null") ?? undefined, place);
}

/** Whether it could be kept. */
export function keep(key: string, value: unknown, place?: Place): boolean {
  const store = (storage: Storage): boolean => {
    storage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  };
  return withStorage(store, place) ?? false;
}

export function forget(key: string, place?: Place): void {
  withStorage((storage) => storage.removeItem(PREFIX + key), place);
}

export function keysStartingWith(start: string, place?: Place): string[] {
  const keys = withStorage((storage) => Object.keys(storage), place) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

/** Only Hangtime's own pages keep a reader's work. On any other, a lab stores nothing but a student's progress. */
export const isOwnPage = (): boolean => document.documentElement.hasAttribute("data-keeps-work");

const holders = new Set<object>();
const askFirst = (event: Event): void => event.preventDefault();

/** While any `holder` has work that is not kept, the browser asks before the page is left. */
export function warnOfLoss(holder: object, hasUnkeptWork: boolean): void {
  if (hasUnkeptWork) holders.add(holder);
  else holders.delete(holder);
  if (holders.size > 0) addEventListener("beforeunload", askFirst);
  else removeEventListener("beforeunload", askFirst);
}
