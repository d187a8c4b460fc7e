// A worker is sent the compiled module, answers null when ready, and then answers each job in turn.

import { start } from "../solver/instance.js";
import { type Job, perform } from "./jobs.js";

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
  if (data instanceof WebAssembly.Module) {
    start(data).then(() => postMessage(null), reportError);
  } else {
    const done = perform(data);
    postMessage(done, { transfer: done.image ? [done.image.data.buffer] : [] });
  }
};
