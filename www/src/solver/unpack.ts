// The wasm module's bytes, from the text that the script carries. Not `fetch`: a policy can forbid even a data: URL.

import packed from "../../generated/packed.js";

/** The exports of `crates/hangtime-unpack`. */
interface Unpacker {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  unpack(text: number, textLength: number, output: number, outputLength: number): void;
}

export function unpack(): Uint8Array<ArrayBuffer> {
  const code = Uint8Array.from(atob(packed.unpacker), (byte) => byte.charCodeAt(0));
  const { memory, reserve, unpack } = new WebAssembly.Instance(new WebAssembly.Module(code))
    .exports as unknown as Unpacker;
  const [text, output] = [reserve(packed.text.length), reserve(packed.length)];
  new TextEncoder().encodeInto(packed.text, new Uint8Array(memory.buffer, text));
  unpack(text, packed.text.length, output, packed.length);
  return new Uint8Array(memory.buffer, output, packed.length);
}
