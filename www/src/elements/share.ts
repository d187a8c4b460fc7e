// The bar at the foot of every lab, and its dialog for embedding.

import { html, type LitElement, nothing, type TemplateResult } from "lit";
import type { Note, Notebook } from "./document.js";
import { type ExportHost, Exports } from "./exports.js";
import { type Cell, download, toCsv } from "./files.js";
import type { Entries } from "./link.js";
import { origin } from "./origin.js";
import { savePicture } from "./picture.js";
import { iframeSnippet, isPrivate, link, type Saved, scriptSnippet, wholePage } from "./snippets.js";
import { button, input } from "./widgets.js";

interface Host extends ExportHost, Notebook, Pick<LitElement, "localName" | "shadowRoot" | "offsetHeight"> {
  readonly settings: { entries(): Entries };
  readonly hasUnkeptWork: boolean;
  numbers(): Cell[][];
  reset(): void;
}

/** About the height of an exercise, in pixels. A lab's own is measured. */
const EXERCISE_HEIGHT = 560;

const BASE_URL: Note<string> = { name: "base_url", initial: "" };

export class Share {
  private readonly exports: Exports;
  /** The button that opened the dialog, while it is open. */
  private opener: HTMLElement | undefined;
  private frameHeight = 0;

  constructor(private readonly host: Host) {
    this.exports = new Exports(host);
  }

  render(): TemplateResult {
    const { host, exports } = this;
    const name = host.localName;
    const copyLink = (): void => {
      void exports.copy("link", this.texts().link);
      if (isPrivate(this.script()) || !origin.script) this.open("link");
    };
    const copyCode = (): void => {
      void exports.copy("embed code", this.texts().script);
      this.open("code");
    };
    const saveImage = (): void => {
      const stage = host.shadowRoot?.querySelector(".stage");
      if (stage) savePicture(`${name}.png`, stage);
    };
    const saveCsv = (): void => download(`${name}.csv`, toCsv(host.numbers()), "text/csv");
    return html`<div @keydown=${(event: KeyboardEvent) => event.key === "Escape" && this.close()}>
      <div class="share">
        ${exports.button("Copy link", copyLink, "quiet")} ${exports.button("Copy embed code", copyCode, "quiet")}
        ${exports.button("Save image", saveImage, "quiet")} ${exports.button("Save CSV", saveCsv, "quiet")}
        ${button("Reset", () => host.reset(), "quiet")} ${exports.note(() => Object.values(this.texts()))}
      </div>
      ${host.hasUnkeptWork ? html`<p class="warning">This page cannot keep your work. Save it as a file, or copy the link, before you leave.</p>` : nothing}
      ${this.opener ? this.dialog() : nothing}</div>`;
  }

  /** For this lab as it stands, or for an exercise that is made from it. */
  texts(saved = this.saved()): Record<"script" | "iframe" | "link", string> {
    const script = this.script();
    return {
      script: scriptSnippet(saved, script),
      iframe: iframeSnippet(
        saved,
        script,
        saved.entries.some(([name]) => name === "ask") ? EXERCISE_HEIGHT : this.frameHeight,
      ),
      link: link(saved, script),
    };
  }

  private saved(): Saved {
    return { lab: this.host.localName.replace("hangtime-", ""), entries: this.host.settings.entries() };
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

  private script(): URL {
    const folder = this.typedFolder();
    // A page in a frame of its own making has no address that others could use.
    const here = /^(https?|file):/.test(location.href) ? location.href : "http://localhost/";
    return folder ? new URL("hangtime.js", folder) : new URL(origin.script ?? "hangtime.js", here);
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
    download(`${this.host.localName}.html`, wholePage(this.saved(), await source()), "text/html");
  }

  private dialog(): TemplateResult {
    const { exports } = this;
    const { source } = origin;
    const script = this.script();
    const texts = this.texts();
    const offer = (what: string, advice: string, text: string): TemplateResult => html`<div class="wide">
      <div class="row"><b>${advice}</b>${exports.copyButton(`Copy the ${what}`, what, text)}</div>${exports.box(what, text, 2)}</div>`;
    const setBase = (text: string): void => this.host.note(BASE_URL, text);
    const warning =
      this.host.noted(BASE_URL).trim() && !this.typedFolder()
        ? "That is not a web address. It should look like https://example.org/hangtime/."
        : isPrivate(script)
          ? "This address is on your own computer, so readers cannot reach it. Put hangtime.js, hangtime-formats.js and embed.html on the web and give that folder below, or download the lab as one file."
          : !origin.script && !this.typedFolder()
            ? "These need hangtime.js, hangtime-formats.js and embed.html to be on the web. Give their folder below."
            : "";
    return html`<div class="panel dialog" role="dialog" aria-label="Embed this lab">
      ${warning ? html`<p class="wide warning">${warning}</p>` : nothing}
      <div class="wide">${input("Base URL (the folder that holds hangtime.js)", this.host.noted(BASE_URL), setBase)}</div>
      ${offer("script snippet", "For a site or blog", texts.script)}
      ${offer("iframe snippet", "For Canvas, Moodle or WordPress", texts.iframe)}
      ${offer("link", "For a message", texts.link)}
      <div class="row wide">
        ${source ? exports.button("Download as one HTML file", () => void this.saveWholePage(source)) : nothing}
        ${button("Close", () => this.close())}${exports.isWaiting ? exports.note() : nothing}
      </div>
    </div>`;
  }
}
