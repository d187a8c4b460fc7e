// The article. It drives its labs through their attributes and events, as any other page could.

import { type Entries, readLink, writeLink } from "../elements/link.js";
import { formula } from "../view/formula.js";
import { keepUp, markEntry, reportDamage, restore, saveNow, stateOf } from "./address.js";
import { isRevisit, type KeptLab, Visit } from "./visit.js";

const labs = new Map([...document.querySelectorAll<KeptLab>("[data-lab]")].map((lab) => [lab.dataset.lab ?? "", lab]));
const initial = new Map([...labs].map(([name, lab]) => [name, stateOf(lab)]));
const changed = new Set<string>();
let chapter = "";
let visit: Visit;

/** The address has `shot.mode=stability` for each attribute of a changed lab, and `at=shot` for the chapter. */
function remember(): void {
  keepUp(visit, () => {
    const states = [...labs]
      .filter(([name]) => changed.has(name))
      .flatMap(([name, lab]) => stateOf(lab).map(([key, text]): Entries[0] => [`${name}.${key}`, text]));
    return chapter ? [["at", chapter], ...states] : states;
  });
}

function note(name: string): void {
  changed.add(name);
  chapter = labs.get(name)?.closest("section")?.id ?? "";
  linkToWholeWindow(name);
}

function linkToWholeWindow(name: string): void {
  const whole = document.querySelector<HTMLAnchorElement>(`a[data-whole="${name}"]`);
  const lab = labs.get(name);
  if (!whole || !lab) return;
  const kind = lab.localName.replace("hangtime-", "");
  whole.href = `embed.html${writeLink([["lab", kind], ...stateOf(lab)])}`;
}

function follow(): void {
  if (!location.hash.includes("=")) return;
  try {
    const entries = readLink(location.hash);
    const stray = entries.find(([key]) => key !== "at" && !labs.has(key.split(".")[0] ?? ""));
    if (stray) throw new Error(`there is no lab for “${stray[0].slice(0, 40)}”`);
    for (const [name, lab] of labs) {
      const own = entries
        .filter(([key]) => key.startsWith(`${name}.`))
        .map(([key, text]): Entries[0] => [key.slice(name.length + 1), text]);
      restore(lab, own.length > 0 ? own : (initial.get(name) ?? []));
      if (own.length > 0) note(name);
    }
    chapter = new Map(entries).get("at") ?? "";
    reportDamage(undefined);
  } catch (error) {
    for (const [name, lab] of labs) restore(lab, initial.get(name) ?? []);
    reportDamage(error);
  }
}

/** Sets the labs up by the address, and then by any work that the reader has kept. */
function begin(): void {
  saveNow();
  follow();
  visit = new Visit("article", labs, !location.hash.includes("="));
  markEntry(visit);
  for (const [name, lab] of labs) {
    if (String(stateOf(lab)) !== String(initial.get(name))) changed.add(name);
    linkToWholeWindow(name);
  }
}

/** Whether a lab has yet to show its first picture. To read its `result` would hold the page up until it had one. */
const isLoading = (lab: HTMLElement): boolean =>
  lab.hasAttribute("aria-busy") && !lab.shadowRoot?.querySelector("canvas");

/** Scrolls once every lab has its full height, which would otherwise push the place away. */
function arrive(): void {
  if ([...labs.values()].some(isLoading)) return void setTimeout(arrive, 30);
  requestAnimationFrame(() =>
    document.getElementById(location.hash.includes("=") ? chapter : location.hash.slice(1))?.scrollIntoView(),
  );
}

for (const tex of document.querySelectorAll(".tex"))
  tex.replaceChildren(formula(tex.textContent ?? "", tex.tagName === "SPAN" ? "inline" : "block"));

for (const [name, lab] of labs) {
  lab.addEventListener("change", () => {
    note(name);
    remember();
  });
}

for (const button of document.querySelectorAll<HTMLElement>("[data-try]")) {
  button.addEventListener("click", () => {
    const name = button.closest("section")?.id ?? "";
    const lab = labs.get(name);
    if (!lab) return;
    restore(lab, readLink(button.dataset.try ?? ""));
    lab.scrollIntoView({
      block: "start",
      behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth",
    });
    note(name);
    remember();
  });
}

// Only a new address sets the labs up. Back, Forward and a link to a chapter just move about the page.
addEventListener("hashchange", () => {
  const hasState = location.hash.includes("=");
  if (!isRevisit() && hasState) return begin();
  markEntry(visit);
  if (changed.size > 0) {
    // The reader's changes are put back in the address, so that a reload keeps them.
    chapter = hasState ? (/[#&]at=(\w*)/.exec(location.hash)?.[1] ?? "") : location.hash.slice(1);
    remember();
  }
});
begin();
if (location.hash) arrive();
