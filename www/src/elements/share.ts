// The bar at the foot of every lab, and its dialog for embedding.

import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { catalogueScript } from "../language/catalogues.js";
import { ENGLISH, inLanguage, phrase, t } from "../language/language.js";
import type { Note, Notebook } from "./document.js";
import { type ExportHost, Exports } from "./exports.js";
import { type Cell, download, toCsv } from "./files.js";
import type { Entries } from "./link.js";
import { origin } from "./origin.js";
import { savePicture } from "./picture.js";
import { type Poster, posterOf } from "./poster.js";
import { iframeSnippet, isPrivate, link, type Saved, scriptSnippet, wholePage } from "./snippets.js";
import type { Speech } from "./speech.js";
import { button, input } from "./widgets.js";

/** The lab that is shared. */
interface Subject extends Pick<LitElement, "localName" | "shadowRoot" | "offsetHeight"> {
  readonly settings: { entries(): Entries };
  readonly speech: Speech;
}

interface Host extends ExportHost, Notebook, Subject {
  readonly hasUnkeptWork: boolean;
  numbers(): Cell[][];
  reset(): void;
}

type Texts = Record<"script" | "iframe" | "link", string>;

/** About the height of an exercise, in pixels. A lab's own is measured. */
const EXERCISE_HEIGHT = 560;
const BASE_URL: Note<string> = { name: "base_url", initial: "" };

export class Share {
  readonly exports: Exports;
  /** The button that opened the dialog, while it is open. */
  private opener: HTMLElement | undefined;
  private frameHeight = 0;
  /** As of the last copy, with the set-up that it is a picture of. */
  private poster: { of: string; poster: Poster | undefined } | undefined;

  constructor(
    private readonly host: Host,
    private readonly subject: Subject = host,
  ) {
    this.exports = new Exports(host);
  }

  render(): TemplateResult {
    const { host, exports } = this;
    const copyLink = (): void => {
      void exports.copy(phrase("link"), this.texts().link);
      if (this.obstacle()) this.open("link");
    };
    const copyCode = (): void => {
      this.copy("script", phrase("embed code"));
      this.open("code");
    };
    return html`<div @keydown=${(event: KeyboardEvent) => event.key === "Escape" && this.close()}>
      <div class="share">
        ${exports.button(t("Copy link"), copyLink, "quiet")}
        ${exports.button(t("Copy embed code"), copyCode, "quiet")}
        ${this.saveButtons()}
        ${button(t("Reset"), () => host.reset(), "quiet")}
        ${exports.note(() => Object.values(this.texts()))}
      </div>
      ${this.opener ? nothing : this.reachNote()}
      ${host.hasUnkeptWork ? html`<p class="warning">${t("This page cannot keep your work. Save it as a file, or copy the link, before you leave.")}</p>` : nothing}
      ${this.opener ? html`<div class="panel dialog" role="dialog" lang="en" aria-label="Embed this lab">${inLanguage(ENGLISH, () => this.offers(button("Close", () => this.close())))}</div>` : nothing}</div>`;
  }

  saveButtons(): TemplateResult {
    const { host, exports } = this;
    const saveImage = (): void => {
      const stage = host.shadowRoot?.querySelector(".stage");
      if (stage) savePicture(`${host.localName}.png`, stage);
    };
    const saveCsv = (): void => download(`${host.localName}.csv`, toCsv(host.numbers()), "text/csv");
    return html`${exports.button(t("Save image"), saveImage, "quiet")}${exports.button(t("Save CSV"), saveCsv, "quiet")}`;
  }

  /** To stand beside every button that copies a link, so that it is read before the link is sent. */
  reachNote(): unknown {
    return isPrivate(this.script())
      ? html`<p class="note reach">${t("A link or snippet from here points at your own computer, so others cannot open it.")}</p>`
      : nothing;
  }

  /** For this lab as it stands, or for an exercise that is made from it. */
  texts(saved = this.saved()): Texts {
    const script = this.script();
    const poster = this.poster?.of === JSON.stringify(saved) ? this.poster.poster : undefined;
    const isExercise = saved.entries.some(([name]) => name === "ask");
    const height = isExercise ? EXERCISE_HEIGHT : this.frameHeight || this.subject.offsetHeight;
    return {
      script: scriptSnippet(saved, script, poster),
      iframe: iframeSnippet(saved, script, height),
      link: link(saved, script),
    };
  }

  /** The field for where the files are on the web, under whatever is wrong with that. */
  baseField(): TemplateResult {
    const obstacle = this.obstacle();
    const setBase = (text: string): void => this.host.note(BASE_URL, text);
    return html`${obstacle ? html`<p class="wide warning">${obstacle}</p>` : nothing}
      <div class="wide">${input("Base URL (the folder that holds hangtime.js)", this.host.noted(BASE_URL), setBase)}</div>`;
  }

  /** Every way to take the lab elsewhere. */
  offers(lastButton: unknown = nothing): TemplateResult {
    const { exports } = this;
    const { source } = origin;
    const texts = this.texts();
    const offer = (kind: keyof Texts, what: string, advice: string): TemplateResult => html`<div class="wide">
      <div class="row"><b>${advice}</b>${exports.button(`Copy the ${what}`, () => this.copy(kind, what))}</div>${exports.box(what, texts[kind], 2)}</div>`;
    return html`${this.baseField()}
      ${offer("script", "script snippet", "For a site or blog")}
      ${offer("iframe", "iframe snippet", "For Canvas, Moodle or WordPress")}
      ${offer("link", "link", "For a message")}
      <div class="row wide">
        ${source ? exports.button("Download as one HTML file", () => void this.saveWholePage(source)) : nothing}
        ${lastButton}${exports.isWaiting ? exports.note() : nothing}
      </div>`;
  }

  script(): URL {
    const folder = this.typedFolder();
    // A page in a frame of its own making has no address that others could use.
    const here = /^(https?|file):/.test(location.href) ? location.href : "http://localhost/";
    return folder ? new URL("hangtime.js", folder) : new URL(origin.script ?? "hangtime.js", here);
  }

  /** A poster takes too long to make at every change, so it is made now. */
  private copy(kind: keyof Texts, what: string): void {
    const { shadowRoot, offsetHeight } = this.subject;
    if (!this.opener) this.frameHeight = offsetHeight;
    if (kind === "script" && shadowRoot)
      this.poster = { of: JSON.stringify(this.saved()), poster: posterOf(shadowRoot) };
    void this.exports.copy(what, this.texts()[kind]);
  }

  /** It takes along a language that it has from its page. */
  private saved(): Saved {
    const { localName, settings, speech } = this.subject;
    const { language = ENGLISH } = speech;
    const entries = new Map(settings.entries());
    if (language !== ENGLISH) entries.set("lang", language.tag);
    return { lab: localName.replace("hangtime-", ""), entries: [...entries] };
  }

  /** The folder that the reader typed, if it is a web address. `/labs/` is on this site, and `school.example` is a host. */
  private typedFolder(): URL | undefined {
    const text = this.host.noted(BASE_URL).trim();
    try {
      const url = /^[./]/.test(text)
        ? new URL(text, location.href)
        : new URL(text.replace(/^(?![a-z]+:)/i, "https://"));
      url.pathname = url.pathname.replace(/\/[^/]*\.(html|js)$|\/?$/, "/");
      return url.protocol.startsWith("http") ? url : undefined;
    } catch {
      return undefined;
    }
  }

  /** Why others could not open a link from here. */
  private obstacle(): string | undefined {
    const folder = this.typedFolder();
    if (this.host.noted(BASE_URL).trim() && !folder)
      return "That is not a web address. It should look like https://example.org/hangtime/.";
    if (isPrivate(this.script()))
      return "This address is on your own computer, so readers cannot reach it. Put Hangtime's files on the web and give that folder below, or save your work as one HTML file.";
    if (!origin.script && !folder)
      return "These need hangtime.js, hangtime-formats.js and embed.html to be on the web. Give their folder below.";
    return undefined;
  }

  private open(from: "link" | "code"): void {
    if (!this.opener) this.frameHeight = this.host.offsetHeight;
    // Safari does not focus a button that is clicked, and Escape needs the focus to be here.
    this.opener = this.host.shadowRoot?.querySelectorAll<HTMLElement>(".share button")[from === "link" ? 0 : 1];
    this.opener?.focus();
    this.host.requestUpdate();
  }

  private close(): void {
    this.opener?.focus();
    this.opener = undefined;
    this.host.requestUpdate();
  }

  private async saveWholePage(source: () => Promise<string>): Promise<void> {
    const scripts = (await catalogueScript(this.subject.speech.language?.tag ?? "")) + (await source());
    download(`${this.subject.localName}.html`, wholePage(this.saved(), scripts), "text/html");
  }
}
