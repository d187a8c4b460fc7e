// A wasm module travels in a script, gzipped and in base64.

export async function unpack(packed: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await gunzip(fromBase64(packed)));
}

/** Not by `fetch`, since a page's policy can forbid even a data: URL. */
function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function gunzip(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
