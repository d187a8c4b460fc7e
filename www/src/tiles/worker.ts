// The worker that figures and labs use.

import { start } from "../solver/instance.js";
import { serve } from "./serve.js";

serve(start);
