import { CannonLab } from "./cannon/lab.js";
import { ChainLab } from "./chain/lab.js";
import { Lab } from "./lab.js";
import { MotionLab } from "./motion/lab.js";
import { origin } from "./origin.js";
import { ShotLab } from "./shot/lab.js";
import type { Tools } from "./tools-gate.js";
import { TowersLab } from "./towers/lab.js";
import { TriangleLab } from "./triangle/lab.js";

const LABS = {
  motion: MotionLab,
  triangle: TriangleLab,
  towers: TowersLab,
  cannon: CannonLab,
  shot: ShotLab,
  chain: ChainLab,
};

/** Registers the tags. If another copy of this code has done so, that copy wins. */
export function defineElements(loadTools: () => Promise<Tools>): void {
  origin.tools = loadTools;
  for (const [name, lab] of Object.entries(LABS)) {
    if (customElements.get(`hangtime-${name}`)) continue;
    Lab.defineProperties(lab);
    customElements.define(`hangtime-${name}`, lab);
  }
}
