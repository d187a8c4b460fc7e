// The JavaScript side of the crossing. Each call between the two sides costs more than most sums do, so whole objects go
// over in one call, as numbers. `plain.rs` and `tape.rs` give the codes.

/** The names of fields and variants, by the number that stands for each. */
const names = [];
const numbers = new Map();

export function number_of(name) {
  if (!numbers.has(name)) numbers.set(name, names.push(name) - 1);
  return numbers.get(name);
}

export function field_of(object, number) {
  return object[names[number]];
}

const ENTRY_LENGTH = 5;
/** In place of a count of numbers, this marks a string that is one of the names. Its number follows. */
const IS_NAME = -1;

/**
 * Writes each of an object's entries as its name's number, how many numbers it holds, and those numbers.
 * Gives the count of entries, or −1 if it is not a plain object, has an unknown key, or does not fit.
 */
export function spread(object, entries) {
  if (typeof object !== "object" || object === null || Object.getPrototypeOf(object) !== Object.prototype) return -1;
  let at = 0;
  try {
    for (const key of Object.keys(object)) {
      const value = object[key];
      if (value === undefined) continue;
      const name = numbers.get(key);
      if (name === undefined || at === entries.length) return -1;
      const parts = typeof value === "number" ? [value] : value;
      const isList = Array.isArray(value) && (value.length === 2 || value.length === 3);
      let count = isList || parts !== value ? parts.length : 0;
      for (let part = 0; part < count; part++) {
        if (Number.isFinite(parts[part])) entries[at + 2 + part] = parts[part];
        else count = 0;
      }
      if (typeof value === "string" && numbers.has(value)) {
        count = IS_NAME;
        entries[at + 2] = numbers.get(value);
      }
      entries[at] = name;
      entries[at + 1] = count;
      at += ENTRY_LENGTH;
    }
  } catch {
    // A getter threw. The slow way meets it again, and names its field.
    return -1;
  }
  return at / ENTRY_LENGTH;
}

const [NUMBER, NULL, BOOLEAN, NAME, HELD, LIST, OBJECT] = [0, 1, 2, 3, 4, 5, 6];

/** The value that a tape describes. `held` has the parts of it that were already JavaScript's. */
export function unspool(tape, held) {
  let at = 0;
  function read() {
    const code = tape[at++];
    const value = tape[at++];
    switch (code) {
      case NUMBER:
        return value;
      case NULL:
        return null;
      case BOOLEAN:
        return value === 1;
      case NAME:
        return names[value];
      case HELD:
        return held[value];
      case LIST: {
        const list = [];
        while (list.length < value) list.push(read());
        return list;
      }
      case OBJECT: {
        const object = {};
        for (let field = 0; field < value; field++) {
          const name = names[tape[at++]];
          object[name] = read();
        }
        return object;
      }
    }
  }
  return read();
}
