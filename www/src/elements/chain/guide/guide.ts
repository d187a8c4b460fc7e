// The guide to building by hand: a page at a time over the whole screen, or all of it on paper.

import { range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { callFormats } from "../../../formats/load.js";
import { ENGLISH } from "../../../language/language.js";
import { attempt } from "../../../solver/attempt.js";
import { HangtimeError } from "../../../solver/error.js";
import { clamp } from "../../../view/vector.js";
import { adoptStyles } from "../../adopt-styles.js";
import type { Controls } from "../../controls.js";
import { Figure, type FigureHost } from "../../figure.js";
import { lastOf } from "../../last-of.js";
import { message } from "../../messages.js";
import { NO_TAB, painterFor, print } from "../../printing.js";
import { button, signButton, typed } from "../../widgets.js";
import { fileFields } from "../downloads.js";
import { materialsOf } from "../materials.js";
import type { Laid, Model } from "../model.js";
import type { ChainValues, Parameters } from "../parameters.js";
import { Bookmarks } from "./bookmarks.js";
import css from "./guide.css";
import { stepPicture } from "./picture.js";
import { type Booklet, comingDown, howToStart, stepInWords, whatToBring } from "./words.js";

interface Host extends FigureHost {
  readonly ui: Controls<Parameters>;
  readonly faults: readonly HangtimeError[];
  readonly renderRoot: ParentNode;
  readonly shadowRoot: ShadowRoot | null;
  labelOf(field: string): string | undefined;
}

const MOST_PRINTED = 400;
const PAGE_KEYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Page 0 is what to bring, and the page after the last step is the end. */
const lastPage = ({ plan }: Booklet): number => plan.steps.length + 1;

function titleOf(booklet: Booklet, page: number): string {
  if (page === 0) return "What to bring";
  return page === lastPage(booklet) ? "Finished" : `Step ${page} of ${booklet.plan.steps.length}`;
}

function wordsOf(booklet: Booklet, page: number): TemplateResult {
  if (page === 0) return html`${whatToBring(booklet)}${howToStart(booklet)}`;
  if (page < lastPage(booklet)) return stepInWords(booklet, page - 1);
  return html`${comingDown(booklet.plan.steps.at(-1)?.stance)}<p>That is every block.</p>`;
}

const showModal = (dialog: Element | undefined): void =>
  queueMicrotask(() => dialog?.isConnected && !dialog.matches(":modal") && (dialog as HTMLDialogElement).showModal());

export class HandGuide {
  private readonly figure: Figure;
  private readonly bookmarks = new Bookmarks();
  private fault = "";
  private refused: { model: Model; error: HangtimeError } | undefined;
  /** It is worked out only when it is looked at, so that a drag does not wait for it. */
  private readonly bookletFor = lastOf((request: string, laid: Laid) =>
    attempt((): Booklet => ({ ...callFormats((formats) => formats.hand_guide(JSON.parse(request))), laid })),
  );

  constructor(private readonly lab: Host) {
    this.figure = new Figure(lab);
    adoptStyles(lab.shadowRoot, css);
  }

  render(model: Model, laid: Laid, values: ChainValues): TemplateResult {
    const { lab, bookmarks } = this;
    const withBooklet = (use: (booklet: Booklet) => unknown): unknown => {
      const booklet = this.booklet(model, laid, values);
      return booklet instanceof HangtimeError ? this.warning(booklet) : use(booklet);
    };
    return html`<p class="wide">A guide shows a few blocks at a time, and where to stand for them. To have it beside you, open this page's link on a phone.</p>
      <div class="wide row">${this.opener(model, laid, values)}</div>
      ${lab.ui.disclosure("What to bring", () => withBooklet((booklet) => html`<div class="wide stack">${whatToBring(booklet)}</div>`))}
      ${bookmarks.isOpen ? withBooklet((booklet) => this.dialog(booklet, model)) : nothing}`;
  }

  /** Its button, and why that did nothing, if so. */
  opener(model: Model, laid: Laid, values: ChainValues, label?: string): TemplateResult {
    const { bookmarks, refused } = this;
    bookmarks.choose(model.build, materialsOf(laid, values));
    const open = (): void => {
      const booklet = this.booklet(model, laid, values);
      this.refused = booklet instanceof HangtimeError ? { model, error: booklet } : undefined;
      this.mark({ isOpen: !this.refused });
    };
    return html`${button(label ?? (bookmarks.page > 0 ? `Go on from step ${bookmarks.page}` : "Start building"), open, label ? "" : "primary", this.lab.faults.length > 0)}
      ${refused?.model === model ? this.warning(refused.error) : nothing}`;
  }

  private booklet({ build }: Model, laid: Laid, values: ChainValues): Booklet | HangtimeError {
    return this.bookletFor(JSON.stringify({ ...build, ...fileFields(values), name: undefined }), laid);
  }

  private warning(error: HangtimeError): TemplateResult {
    return html`<p class="wide warning" role="alert">${message(error.message, (name) => this.lab.labelOf(name))}</p>`;
  }

  private mark(changes: { page?: number; isOpen?: boolean }): void {
    this.bookmarks.mark(changes);
    this.fault = "";
    this.lab.requestUpdate();
  }

  private dialog(booklet: Booklet, model: Model): TemplateResult {
    const last = lastPage(booklet);
    const page = clamp(this.bookmarks.page, 0, last);
    const turn = (pages: number): void => this.mark({ page: clamp(page + pages, 0, last) });
    const close = (): void => this.mark({ isOpen: false, ...(page === last && { page: 0 }) });
    const key = (event: KeyboardEvent): void => {
      const pages = PAGE_KEYS[event.key];
      if (pages && !(event.target instanceof HTMLInputElement)) turn(pages);
    };
    return html`<dialog class="guide" aria-label="The guide" ${ref(showModal)} @close=${close} @keydown=${key}>
      <header><h2 aria-live="polite">${titleOf(booklet, page)}</h2>
        ${button("Print", () => void this.print(booklet, page, model), "quiet")}${button("Close", close, "quiet")}</header>
      ${0 < page && page < last ? this.figure.show(stepPicture(booklet, page - 1)) : nothing}
      <div class="words" tabindex="0">${this.fault ? html`<p class="warning" role="alert">${this.fault}</p>` : nothing}${wordsOf(booklet, page)}</div>
      <footer>${signButton("Back", "Back", () => turn(-1), page === 0)}
        <input type="range" aria-label="Step" min="0" max=${last} .value=${live(String(page))} @input=${(event: Event) => this.mark({ page: Number(typed(event)) })} />
        <button type="button" class="primary" autofocus aria-disabled=${page === last || nothing} @click=${() => turn(1)}>Next</button></footer></dialog>`;
  }

  /** A guide that is too long to print at once is printed from the `page` that is open. */
  private async print(booklet: Booklet, page: number, { posts }: Model): Promise<void> {
    const last = lastPage(booklet);
    const first = last < MOST_PRINTED ? 0 : page;
    const end = Math.min(last + 1, first + MOST_PRINTED);
    const paint = painterFor(this.lab.renderRoot);
    const piece = (each: number) => (): TemplateResult =>
      html`<article>${0 < each && each < last ? paint(stepPicture(booklet, each - 1)) : nothing}<h2>${titleOf(booklet, each)}</h2>${wordsOf(booklet, each)}</article>`;
    const rest = (): TemplateResult => html`<p>For the rest, go to step ${end} and print again.</p>`;
    const title = `From ${posts[0]?.join(" ")} to ${posts.at(-1)?.join(" ")}, by hand`;
    const heading = (): TemplateResult => html`<header><h1>${title}</h1></header>`;
    const pieces = [heading, ...range(first, end).map(piece), ...(end <= last ? [rest] : [])];
    this.fault = (await print({ title, language: ENGLISH }, pieces)) ? "" : NO_TAB;
    this.lab.requestUpdate();
  }
}
