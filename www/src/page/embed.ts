// embed.html: one lab, set up by the address.

import { LAB_NAMES, readLink } from "../elements/link.js";
import { keepInAddress, reportDamage, restore, stateOf } from "./address.js";
import { fitFrame } from "./frame-fit.js";

const main = document.querySelector("main") as HTMLElement;

function show(): void {
  const name = /[#&]lab=([^&]*)/.exec(location.hash)?.[1] ?? "cannon";
  const known = LAB_NAMES.find((each) => each === name);
  const lab = document.createElement(`hangtime-${known ?? "cannon"}`);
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
  lab.addEventListener("change", () => keepInAddress(() => [["lab", known ?? "cannon"], ...stateOf(lab)]));
  main.querySelector("#lab")?.replaceChildren(lab);
  document.title = `Hangtime ${known ?? "cannon"} lab`;
}

addEventListener("hashchange", show);
show();
if (parent === window) document.body.className = "alone";
else fitFrame(main);
