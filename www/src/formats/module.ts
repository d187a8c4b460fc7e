// The second wasm module, which reads and writes files. Nothing imports this but to load it on demand.

import instantiate, * as glue from "../../generated/formats-glue.js";
import packed from "../../generated/formats-packed.js";
import { unpack } from "../solver/unpack.js";

export type Formats = typeof glue;

export async function start(): Promise<Formats> {
  await instantiate({ module_or_path: await unpack(packed) });
  return glue;
}
