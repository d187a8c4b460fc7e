// embed.html: one lab, set up by the address.

import { LAB_NAMES, readLink } from "../elements/link.js";
import { keepUp, markEntry, reportDamage, restore, saveNow, stateOf } from "./address.js";
import { fitFrame } from "./frame-fit.js";
import { type KeptLab, Visit } from "./visit.js";

const main = document.querySelector("main") as HTMLElement;

function show(): void {
  saveNow();
  const name = /[#&]lab=([^&]*)/.exec(location.hash)?.[1] ?? "cannon";
  const known = LAB_NAMES.find((each) => each === name);
  const lab = document.createElement(`hangtime-${known ?? "cannon"}`) as HTMLElement as KeptLab;
  try {
    if (!known) throw new Error(`it names no lab that exists; they are ${LAB_NAMES.join(", ")}`);
    restore(
      lab,
      readLink(location.hash).filter(([key]) => key !== "lab"),
    );
    reportDamage(undefined);
  } catch (error) {
    reportDamage(error);
  }
  const isBare = known !== undefined && /^#?(v=1&)?(lab=\w+)?$/.test(location.hash);
  const visit = new Visit(known ?? "cannon", new Map([["lab", lab]]), isBare);
  markEntry(visit);
  lab.addEventListener("change", () => keepUp(visit, () => [["lab", known ?? "cannon"], ...stateOf(lab)]));
  main.querySelector("#lab")?.replaceChildren(lab);
  document.title = `Hangtime ${known ?? "cannon"} lab`;
}

addEventListener("hashchange", show);
show();
if (parent === window) document.body.className = "alone";
else fitFrame(main);
