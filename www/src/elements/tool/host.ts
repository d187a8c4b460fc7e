// The labs of a tool's page. A page that works with several kinds has one of each, and hides all but one.

import type { LabDocument } from "../document.js";
import type { Lab } from "../lab.js";
import type { LabTable } from "../parameter.js";

export type AnyLab = Lab<LabTable, { result: unknown }>;

export const labNameOf = (lab: Element): string => lab.localName.replace("hangtime-", "");

/** Shows a document in the page's lab of that `name`, in place of the `present` one. Throws if it cannot be shown. */
export function openOnPage(present: AnyLab, name: string, document: LabDocument): AnyLab {
  const next = present.parentElement?.querySelector<AnyLab>(`:scope > hangtime-${name}[data-tool]`);
  if (!next) throw new Error("it is damaged");
  present.giveWayTo(next);
  try {
    next.open(document);
  } catch {
    next.giveWayTo(present);
    throw new Error("it is damaged");
  }
  return next;
}
