// The language of one lab: that of its own `lang`, or else of its nearest ancestor's.

import type { ReactiveController, ReactiveControllerHost } from "lit";
import { languageOf, loadLanguage } from "../language/catalogues.js";
import { ENGLISH, inLanguage, type Language } from "../language/language.js";

type Host = ReactiveControllerHost & Element & { invalidate(): void };

const connected = new Set<Speech>();
let watcher: MutationObserver | undefined;

function tagOf(element: Element | undefined): string {
  if (!element) return "";
  return element.closest("[lang]")?.getAttribute("lang") ?? tagOf((element.getRootNode() as ShadowRoot).host);
}

export class Speech implements ReactiveController {
  /** Undefined until its first has loaded. While another loads, the last one stays. */
  language: Language | undefined;
  isLoading = false;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  hostConnected(): void {
    connected.add(this);
    watcher ??= new MutationObserver(() => {
      for (const speech of connected) speech.follow();
    });
    watcher.observe(document, { attributeFilter: ["lang"], subtree: true });
    this.follow();
  }

  hostDisconnected(): void {
    connected.delete(this);
  }

  speak<T>(write: () => T): T {
    return inLanguage(this.language ?? ENGLISH, write);
  }

  /** Takes up the language that the page now gives it. */
  follow(): void {
    const tag = tagOf(this.host);
    const wanted = languageOf(tag);
    if (!wanted) void loadLanguage(tag).then(() => this.follow());
    const isChanged = this.isLoading !== !wanted || (wanted ?? this.language) !== this.language;
    this.isLoading = !wanted;
    this.language = wanted ?? this.language;
    // What is wrong with a value is put into words as the lab solves.
    if (isChanged) this.host.invalidate();
  }
}
