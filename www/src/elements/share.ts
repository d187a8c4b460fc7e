// The bar at the foot of every lab, and its dialog for embedding.

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { Clipboard, codeBox } from "./clipboard.js";
import { button, input } from "./controls.js";
import { type Cell, download, toCsv } from "./files.js";
import type { Entries } from "./link.js";
import { origin } from "./origin.js";
import { savePicture } from "./picture.js";
import { iframeSnippet, isPrivate, link, type Saved, scriptSnippet, wholePage } from "./snippets.js";

interface Host extends ReactiveControllerHost, HTMLElement {
  readonly settings: { entries(): Entries };
  numbers(): Cell[][];
  restart(changes: Record<string, never>): void;
}

export class Share {
  private readonly clipboard: Clipboard;
  private isOpen = false;
  private typedBase = "";
  private frameHeight = 0;

  constructor(private readonly host: Host) {
    this.clipboard = new Clipboard(host);
  }

  render(): TemplateResult {
    const name = this.host.localName;
    const copyLink = (): void => {
      void this.clipboard.copy("link", link(this.saved(), this.script()));
      if (isPrivate(this.script()) || !origin.script) this.show(true);
    };
    const copyCode = (): void => {
      void this.clipboard.copy("embed code", scriptSnippet(this.saved(), this.script()));
      this.show(true);
    };
    const saveImage = (): void => {
      const stage = this.host.shadowRoot?.querySelector(".stage");
      if (stage) savePicture(`${name}.png`, stage);
    };
    return html`<div class="share">
        ${button("Copy link", copyLink, "quiet")} ${button("Copy embed code", copyCode, "quiet")}
        ${button("Save image", saveImage, "quiet")}
        ${button("Save CSV", () => download(`${name}.csv`, toCsv(this.host.numbers()), "text/csv"), "quiet")}
        ${button("Reset", () => this.host.restart({}), "quiet")} ${this.clipboard.render()}
      </div>
      ${this.isOpen ? this.dialog() : nothing}`;
  }

  private saved(): Saved {
    return { lab: this.host.localName.replace("hangtime-", ""), entries: this.host.settings.entries() };
  }

  /** The folder that the reader typed, if it is a web address. */
  private typedFolder(): URL | undefined {
    try {
      const url = new URL(this.typedBase.trim().replace(/^(?![a-z]+:)/i, "https://"));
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

  private show(isOpen: boolean): void {
    if (!this.isOpen) this.frameHeight = Math.ceil(this.host.offsetHeight / 10) * 10 + 20;
    this.isOpen = isOpen;
    this.host.requestUpdate();
  }

  private dialog(): TemplateResult {
    const [saved, script, { source }] = [this.saved(), this.script(), origin];
    const offer = (what: string, advice: string, text: string): TemplateResult => html`<div class="wide">
      <div class="row"><b>${advice}</b>${this.clipboard.button(`Copy the ${what}`, what, () => text)}</div>${codeBox(what, text, 2)}</div>`;
    const setBase = (text: string): void => {
      this.typedBase = text;
      this.host.requestUpdate();
    };
    const warning =
      this.typedBase.trim() && !this.typedFolder()
        ? "That is not a web address. It should look like https://example.org/hangtime/."
        : isPrivate(script)
          ? "This address is on your own computer, so readers cannot reach it. Put hangtime.js and embed.html on the web and give that folder below, or download the lab as one file."
          : !origin.script && !this.typedFolder()
            ? "These need hangtime.js and embed.html to be on the web. Give their folder below."
            : "";
    return html`<div class="panel dialog" role="dialog" aria-label="Embed this lab" @keydown=${(event: KeyboardEvent) => event.key === "Escape" && this.show(false)}>
      ${warning ? html`<p class="wide warning">${warning}</p>` : nothing}
      <div class="wide">${input("Base URL (the folder that holds hangtime.js)", this.typedBase, setBase)}</div>
      ${offer("script snippet", "For a site or blog", scriptSnippet(saved, script))}
      ${offer("iframe snippet", "For Canvas, Moodle or WordPress", iframeSnippet(saved, script, this.frameHeight))}
      ${offer("link", "For a message", link(saved, script))}
      <div class="row wide">
        ${source ? button("Download as one HTML file", () => download(`${this.host.localName}.html`, wholePage(saved, source()), "text/html")) : nothing}
        ${button("Close", () => this.show(false))}
      </div>
    </div>`;
  }
}
