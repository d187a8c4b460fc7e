// What the pages do with their address.

import { type Entries, writeLink } from "../elements/link.js";
import type { Visit } from "./visit.js";

/** The attributes that a lab takes. A link sets no others, so it can add no handler or style to the page. */
export function attributesOf(lab: Element): readonly string[] {
  return (lab.constructor as { observedAttributes?: string[] }).observedAttributes ?? [];
}

export function stateOf(lab: Element): Entries {
  return attributesOf(lab).flatMap(
    (name): Entries => (lab.hasAttribute(name) ? [[name, lab.getAttribute(name) ?? ""]] : []),
  );
}

/** Gives a lab exactly this state. Throws, and changes nothing, if it has no such attribute. */
export function restore(lab: Element, entries: Entries): void {
  const state = new Map(entries.map(([name, text]) => [name.replaceAll("_", "-"), text]));
  const unknown = [...state.keys()].find((name) => !attributesOf(lab).includes(name));
  if (unknown !== undefined) throw new Error(`there is no setting called “${unknown.slice(0, 40)}”`);
  for (const name of attributesOf(lab)) {
    const text = state.get(name);
    if (text === undefined) lab.removeAttribute(name);
    else lab.setAttribute(name, text);
  }
}

export function reportDamage(error: unknown): void {
  const notice = document.querySelector("#damage");
  if (notice)
    notice.textContent = error
      ? `This link is damaged: ${(error as Error).message}. Here are the defaults instead.`
      : "";
}

/** Marks this entry of the history as part of a `visit`, and gives it any new address. */
export function markEntry(visit: Visit, address?: string): void {
  try {
    history.replaceState(visit.entry, "", address);
  } catch {
    // A sandboxed frame may not change its address. The lab works on, and its own buttons still give a link.
  }
}

let pending: { timer: number; visit: Visit } | undefined;

/** Saves the `visit` and writes the address, once the reader pauses; Safari allows only so many changes a minute. */
export function keepUp(visit: Visit, entries: () => Entries): void {
  if (!pending) {
    visit.save();
    markEntry(visit, writeLink(entries()));
  }
  clearTimeout(pending?.timer);
  const address = location.hash;
  const write = (): void => {
    pending = undefined;
    visit.save();
    // The reader may have gone to another address meanwhile, even if `hashchange` has yet to say so.
    if (location.hash === address) markEntry(visit, writeLink(entries()));
  };
  pending = { timer: setTimeout(write, 200), visit };
}

/** Saves what is waiting for a pause. */
export function saveNow(): void {
  pending?.visit.save();
}

function saveOnLeaving(): void {
  // A cell's text counts once the cell is left.
  const field = document.activeElement?.shadowRoot?.activeElement;
  if (field instanceof HTMLInputElement) field.blur();
  saveNow();
}

// A field can still be left at `beforeunload`, but phones may send only `pagehide`.
addEventListener("beforeunload", saveOnLeaving);
addEventListener("pagehide", saveOnLeaving);

/** A page shows at once, and its script for the labs comes later. */
export function whenLabsAreDefined(start: () => void): void {
  addEventListener("DOMContentLoaded", start);
}
