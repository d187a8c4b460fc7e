// A worker is sent its compiled modules, answers null when ready, and then answers each job in turn.

import { type Job, perform } from "./jobs.js";

export function serve(start: (...modules: WebAssembly.Module[]) => Promise<unknown>): void {
  self.onmessage = ({ data }: MessageEvent<WebAssembly.Module[] | Job>) => {
    if (Array.isArray(data)) {
      start(...data).then(() => postMessage(null), reportError);
    } else {
      const done = perform(data);
      postMessage(done, { transfer: done.image ? [done.image.data.buffer] : [] });
    }
  };
}
