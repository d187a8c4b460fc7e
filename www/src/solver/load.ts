// Starts the solver from the gzipped module that the script carries as base64.

import packed from "../../generated/packed.js";
import { start } from "./instance.js";
import { unpack } from "./unpack.js";

let loading: Promise<WebAssembly.Module> | undefined;

/** Compiles and starts the solver, once. Workers are sent the module that this gives. */
export function load(): Promise<WebAssembly.Module> {
  loading ??= compile();
  return loading;
}

async function compile(): Promise<WebAssembly.Module> {
  const module = await unpack(packed);
  await start(module);
  return module;
}
