import { start } from "./instance.js";
import { unpack } from "./unpack.js";

let loading: Promise<WebAssembly.Module> | undefined;

/** Compiles and starts the solver, once. Workers are sent the module that this gives. */
export function load(): Promise<WebAssembly.Module> {
  loading ??= compile();
  return loading;
}

async function compile(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(unpack());
  await start(module);
  return module;
}
