// How far a builder has got with each of their last few builds. Turning a page is not an edit, so Undo passes it by.

import type { BlocksRequest, Materials } from "../../../solver/labs.js";
import { isOwnPage, keep, recall } from "../../storage.js";

const KEY = "bookmarks";
const MOST_BUILDS = 20;

interface Bookmark {
  /** All that decides its steps. */
  build: string;
  page: number;
  isOpen: boolean;
}

const stored = (): Bookmark[] | undefined => (isOwnPage() ? recall<Bookmark[]>(KEY) : undefined);

export class Bookmarks {
  private all = stored() ?? [];
  private present: Bookmark = { build: "", page: 0, isOpen: false };

  get page(): number {
    return this.present.page;
  }

  get isOpen(): boolean {
    return this.present.isOpen;
  }

  /** Only the build that the page opens with may have been left open. */
  choose({ materials: _, ...shape }: BlocksRequest, { cable, hanger, tower }: Materials): void {
    // Chains and logs must be placed against certain faces, so those parts' blocks can change the steps.
    const build = JSON.stringify([shape, cable, hanger, tower]);
    if (build === this.present.build) return;
    const { page = 0, isOpen = false } = this.all.find((each) => each.build === build) ?? {};
    this.present = { build, page, isOpen: isOpen && this.present.build === "" };
  }

  mark(changes: Partial<Bookmark>): void {
    this.present = { ...this.present, ...changes };
    // Another tab may have marked another build.
    const others = (stored() ?? this.all).filter(({ build }) => build !== this.present.build);
    this.all = [this.present, ...others].slice(0, MOST_BUILDS);
    if (isOwnPage()) keep(KEY, this.all);
  }
}
