// A visit to one of the site's pages: the documents of its labs, which are kept in the browser as they change.
//
// The browser's history says which visit an entry belongs to. So a reload, Back and Forward all find the reader's work,
// while a link that is opened afresh shows just what it holds.

import type { LabDocument, Texts } from "../elements/document.js";
import { forget, isOwnPage, keep, keysStartingWith, recall } from "../elements/storage.js";

/** A lab's internal members that a page needs. */
export interface KeptLab extends HTMLElement {
  document: LabDocument;
  firstDocument: LabDocument | undefined;
  lastGood: Texts | undefined;
  isKept: boolean;
  requestUpdate(): void;
}

/** By the name of each lab on the page. */
type Documents = Record<string, LabDocument & { lastGood?: Texts | undefined; isHidden?: boolean }>;

/** What an entry of the history holds. */
interface Entry {
  visit: string;
  /** What Reset goes back to. */
  starts: Documents;
}

/** Of each page. The oldest are forgotten. */
const MOST_VISITS = 20;

/** A page in a frame is embedded in someone else's. */
if (parent === window) document.documentElement.toggleAttribute("data-keeps-work", true);

/** Whether the reader has been at this entry of the history before. */
export const isRevisit = (): boolean => history.state?.visit !== undefined;

// Chromium drops an entry's state if its address is rewritten just as it is reloaded. So the tab keeps a copy.
const TAB_ENTRY = `entry.${location.pathname}`;
const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (isOwnPage() && navigation?.type === "reload" && !isRevisit())
  history.replaceState(recall(TAB_ENTRY, "sessionStorage"), "");

export class Visit {
  readonly entry: Entry;
  /** What its key starts with. */
  private readonly folder: string;

  /** The `labs` have been set up by the address. If that `isBare`, the last visit's work is brought back. */
  constructor(
    page: string,
    private readonly labs: ReadonlyMap<string, KeptLab>,
    isBare: boolean,
  ) {
    this.folder = `visit.${location.pathname}#${page}.`;
    const isNew = !isRevisit();
    this.entry = isNew ? { visit: newId(), starts: this.documents() } : history.state;
    if (isOwnPage()) keep(TAB_ENTRY, this.entry, "sessionStorage");
    const key = isNew ? isBare && this.keys().at(-1) : this.folder + this.entry.visit;
    const kept = isOwnPage() && key ? recall<Documents>(key) : undefined;
    for (const [name, lab] of labs) {
      lab.firstDocument = this.entry.starts[name];
      if (kept?.[name]) lab.document = kept[name];
      if (kept?.[name]) lab.hidden = kept[name].isHidden ?? false;
      lab.lastGood ??= kept?.[name]?.lastGood;
      lab.isKept = isOwnPage();
    }
    if (kept && isNew) this.save();
  }

  save(): void {
    if (!isOwnPage()) return;
    const key = this.folder + this.entry.visit;
    const older = this.keys().filter((other) => other !== key);
    for (const stale of older.slice(0, 1 - MOST_VISITS)) forget(stale);
    const isKept = keep(key, this.documents());
    // What is left from before would be taken for the latest.
    if (!isKept) forget(key);
    for (const lab of this.labs.values()) {
      if (lab.isKept !== isKept) lab.requestUpdate();
      lab.isKept = isKept;
    }
  }

  private documents(): Documents {
    return Object.fromEntries(
      [...this.labs].map(([name, lab]) => [
        name,
        { ...lab.document, lastGood: lab.lastGood, isHidden: Boolean(lab.hidden) },
      ]),
    );
  }

  /** From the oldest to the newest. */
  private keys(): string[] {
    return keysStartingWith(this.folder).sort();
  }
}

/** Later ones sort after earlier ones. */
const newId = (): string => `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
