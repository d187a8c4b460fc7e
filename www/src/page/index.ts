// The article. Its figures need nothing from it. It sets the formulas, and opens links that hold a lab's set-up.

import { type Entries, readLink } from "../elements/link.js";
import { formula } from "../view/formula.js";
import { keepUp, markEntry, reportDamage, restore, saveNow, stateOf, whenLabsAreDefined } from "./address.js";
import { isRevisit, type KeptLab, Visit } from "./visit.js";

const hero = document.querySelector(".hero") as KeptLab;
/** Each chapter has one for its full lab, which is shown only if a link sets it up. */
const templates = new Map(
  [...document.querySelectorAll<HTMLTemplateElement>("template[data-chapter]")].map((each) => [
    each.dataset.chapter ?? "",
    each,
  ]),
);
/** The labs that the address holds, by their names in it. */
const linked = new Map<string, KeptLab>();
let chapter = "";
let visit: Visit;

/** The address has `shot.mode=stability` for each attribute of a linked lab, and `at=shot` for the chapter. */
function remember(): void {
  keepUp(visit, () => {
    const states = [...linked].flatMap(([name, lab]) =>
      stateOf(lab).map(([key, text]): Entries[0] => [`${name}.${key}`, text]),
    );
    return chapter ? [["at", chapter], ...states] : states;
  });
}

function labFor(name: string): KeptLab {
  const template = templates.get(name);
  if (name === "hero") return hero;
  if (!template) throw new Error(`there is no lab for “${name.slice(0, 40)}”`);
  const lab = document.importNode(template.content, true).firstElementChild as KeptLab;
  lab.dataset.lab = name;
  return lab;
}

/** Throws, and shows none of them, if the link is damaged. */
function labsInAddress(entries: Entries): Map<string, KeptLab> {
  const names = new Set(entries.filter(([key]) => key !== "at").map(([key]) => key.split(".")[0] ?? ""));
  const setUp = (name: string): [string, KeptLab] => {
    const lab = labFor(name);
    const own = entries.filter(([key]) => key.startsWith(`${name}.`));
    restore(
      lab,
      own.map(([key, text]) => [key.slice(name.length + 1), text]),
    );
    return [name, lab];
  };
  return new Map([...names].map(setUp));
}

function show(name: string, lab: KeptLab): void {
  linked.set(name, lab);
  if (lab === hero) return;
  const holder = Object.assign(document.createElement("div"), { className: "linked" });
  holder.append(
    Object.assign(document.createElement("p"), { textContent: "This is the set-up that your link holds." }),
    lab,
  );
  templates.get(name)?.after(holder);
}

/** Sets the labs up by the address, and then by any work that the reader has done on them since. */
function begin(): void {
  saveNow();
  for (const holder of document.querySelectorAll(".linked")) holder.remove();
  linked.clear();
  try {
    const entries = location.hash.includes("=") ? readLink(location.hash) : [];
    for (const [name, lab] of labsInAddress(entries)) show(name, lab);
    chapter = new Map(entries).get("at") ?? [...linked.keys()].find((name) => name !== "hero") ?? "";
    reportDamage(undefined);
  } catch (error) {
    reportDamage(error);
  }
  visit = new Visit("article", linked, false);
  markEntry(visit);
}

/** Whether a lab has yet to show its first picture. To read its `result` would hold the page up until it had one. */
const isLoading = (lab: Element): boolean => lab.hasAttribute("aria-busy") && !lab.shadowRoot?.querySelector("canvas");

/** Scrolls once every linked lab has its full height, which would otherwise push the place away. */
function arrive(): void {
  if ([...linked.values(), ...document.querySelectorAll("[ask]")].some(isLoading)) return void setTimeout(arrive, 30);
  requestAnimationFrame(() => document.getElementById(chapter)?.scrollIntoView());
}

function start(): void {
  document.addEventListener("change", ({ target }) => {
    const [name] = [...linked].find(([, lab]) => lab === target) ?? [];
    if (!name) return;
    chapter = name === "hero" ? "" : name;
    remember();
  });

  // Only a new address sets the labs up. Back, Forward and a link to a chapter just move about the page.
  addEventListener("hashchange", () => {
    const hasState = location.hash.includes("=");
    if (!isRevisit() && hasState) {
      begin();
      return arrive();
    }
    markEntry(visit);
    if (linked.size === 0) return;
    // The set-ups are put back in the address, so that a reload keeps them.
    chapter = hasState ? (/[#&]at=(\w*)/.exec(location.hash)?.[1] ?? "") : location.hash.slice(1);
    remember();
  });

  begin();
  if (chapter) arrive();
}

for (const tex of document.querySelectorAll(".tex"))
  tex.replaceChildren(formula(tex.textContent ?? "", tex.tagName === "SPAN" ? "inline" : "block"));

whenLabsAreDefined(start);
