// The second wasm module, which reads and writes files, and scores a robot's shots. Nothing imports this but to load it on demand.

import instantiate, * as glue from "../../generated/formats-glue.js";
import packed from "../../generated/formats-packed.js";
import { unpack } from "../solver/unpack.js";

/** Its exports, and the module itself for workers. */
export type Formats = typeof glue & { compiled: WebAssembly.Module };

export async function start(): Promise<Formats> {
  const compiled = await unpack(packed);
  await instantiate({ module_or_path: compiled });
  return { ...glue, compiled };
}
