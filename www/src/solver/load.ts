import packed from "../../generated/wasm.js";
import { start } from "./instance.js";
import { unpack } from "./lzma.js";

let loading: Promise<WebAssembly.Module> | undefined;

/** Compiles and starts the solver, once. Workers are sent the module that this gives. */
export function load(): Promise<WebAssembly.Module> {
  loading ??= compile();
  return loading;
}

async function compile(): Promise<WebAssembly.Module> {
  // Not `fetch`: a content security policy can forbid even a data: URL.
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const module = await WebAssembly.compile(unpack(bytes));
  await start(module);
  return module;
}
