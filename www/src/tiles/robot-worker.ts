// The worker that takes the first one's place once a robot's tools have loaded. It has both modules.

import instantiate, * as glue from "../../generated/formats-glue.js";
import { call, start } from "../solver/instance.js";
import { addModels } from "./jobs.js";
import { robotModels } from "./robot-models.js";
import { serve } from "./serve.js";

addModels(robotModels((run) => call(() => run(glue))));
serve((first, second) => Promise.all([start(first), instantiate({ module_or_path: second })]));
