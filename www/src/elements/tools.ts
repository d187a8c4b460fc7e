// The parts of the labs that a figure does not need. Nothing imports this but to load it on demand.

export { nativeCode } from "./cannon/native-code.js";
export { BuildFields } from "./chain/build-fields.js";
export { HandGuide } from "./chain/guide/guide.js";
export { Workbench } from "./shot/workbench.js";
export { Author } from "./teach/author.js";
export { toolFor } from "./tool/jobs.js";
