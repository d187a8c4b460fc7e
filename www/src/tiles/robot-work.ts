// Readies the page and its workers for the models of the second module, which must have loaded.

import source from "../../generated/robot-worker.js";
import { callFormats } from "../formats/load.js";
import { addModels } from "./jobs.js";
import { equip } from "./pool.js";
import { robotModels } from "./robot-models.js";

let isReady = false;

export function prepareRobotWork(): void {
  if (isReady) return;
  isReady = true;
  addModels(robotModels(callFormats));
  equip(
    source,
    callFormats(({ compiled }) => compiled),
  );
}
