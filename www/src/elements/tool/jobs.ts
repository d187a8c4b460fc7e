// Each tool's job, by the name of its page.

import { GamesJob } from "../cannon/job.js";
import type { CannonLab } from "../cannon/lab.js";
import { MinecraftJob } from "../chain/job.js";
import type { ChainLab } from "../chain/lab.js";
import { RobotsJob } from "../shot/job.js";
import type { ShotLab } from "../shot/lab.js";
import { TeachJob } from "../teach/job.js";
import { TowersJob } from "../towers/job.js";
import type { TowersLab } from "../towers/lab.js";
import { FiguresJob } from "./figures-job.js";
import type { AnyLab } from "./host.js";
import type { Job, ToolView } from "./job.js";
import { Tool } from "./tool.js";

const JOBS: Readonly<Record<string, (lab: HTMLElement) => Job>> = {
  robots: (lab) => new RobotsJob(lab as ShotLab),
  games: (lab) =>
    lab.localName === "hangtime-towers" ? new TowersJob(lab as TowersLab) : new GamesJob(lab as CannonLab),
  minecraft: (lab) => new MinecraftJob(lab as ChainLab),
  teach: (lab) => new TeachJob(lab as AnyLab),
  figures: (lab) => new FiguresJob(lab as AnyLab),
};

export function toolFor(lab: HTMLElement): ToolView {
  const name = lab.dataset.tool ?? "";
  const job = JOBS[name];
  if (!job) throw new Error(`There is no tool called ${name}.`);
  return new Tool(lab as AnyLab, name, job(lab));
}
