// A tool's page. Its address holds the set-up of the lab on show, and the browser keeps the rest.

import { EMPTY } from "../elements/document.js";
import { type Entries, readLink } from "../elements/link.js";
import { attributeName, namesIn, presentation } from "../elements/parameter.js";
import { FIGURE } from "../elements/tool/figure-choices.js";
import { type AnyLab, labNameOf, openOnPage } from "../elements/tool/host.js";
import { attributesOf, keepUp, markEntry, reportDamage, saveNow, whenLabsAreDefined } from "./address.js";
import { isRevisit, Visit } from "./visit.js";

const labs = new Map([...document.querySelectorAll<AnyLab>("[data-tool]")].map((lab) => [labNameOf(lab), lab]));
const onShow = (): AnyLab => [...labs.values()].find((lab) => !lab.hidden) as AnyLab;
let visit: Visit;

function addressOf(lab: AnyLab): Entries {
  const texts = Object.entries(lab.document.texts).map(([name, text]): Entries[0] => [attributeName(name), text]);
  return [["lab", labNameOf(lab)], ...texts];
}

/** Throws, and changes nothing, if the link is damaged. */
function follow(): void {
  const entries = new Map(readLink(location.hash).map(([key, text]) => [key.replaceAll("-", "_"), text]));
  const lab = labs.get(entries.get("lab") ?? labNameOf(onShow()));
  if (!lab) throw new Error("it is for another page");
  entries.delete("lab");
  const unknown = [...entries.keys()].find((name) => !attributesOf(lab).includes(attributeName(name)));
  if (unknown !== undefined) throw new Error(`there is no setting called “${unknown.slice(0, 40)}”`);
  const texts = [...entries].filter(([name]) => !Object.hasOwn(presentation, name));
  lab.document = { ...EMPTY, texts: Object.fromEntries(texts) };
  for (const each of labs.values()) each.hidden = each !== lab;
}

function begin(): void {
  const isBare = !location.hash.includes("=");
  saveNow();
  try {
    if (!isBare) follow();
    reportDamage(undefined);
  } catch (error) {
    reportDamage(error);
  }
  visit = new Visit("tool", labs, isBare);
  markEntry(visit);
  for (const lab of labs.values()) lab.requestUpdate();
}

/** Takes a figure from the gallery as it now stands, with its controls ticked. */
function use(figure: AnyLab): void {
  const listed = (attribute: string): string[] => namesIn(figure.getAttribute(attribute) ?? "");
  const choices = {
    controls: listed("controls"),
    hide: listed("hide"),
    autoplay: figure.hasAttribute("autoplay"),
    caption: "",
  };
  const notes = { ...onShow().document.notes, [FIGURE.name]: choices };
  openOnPage(onShow(), labNameOf(figure), { ...EMPTY, texts: figure.document.texts, notes });
  const heading = document.querySelector<HTMLElement>("#yours");
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

whenLabsAreDefined(() => {
  for (const lab of labs.values()) lab.addEventListener("change", () => keepUp(visit, () => addressOf(onShow())));
  for (const card of document.querySelectorAll(".gallery li"))
    card.querySelector("button")?.addEventListener("click", () => use(card.querySelector("[controls]") as AnyLab));
  addEventListener("hashchange", () => (isRevisit() || !location.hash.includes("=") ? markEntry(visit) : begin()));
  begin();
});
