import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { instances } from "../support/instance.mjs";
import { REQUESTS } from "../support/requests.mjs";
import h from "../support/solver.mjs";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

test("memory is flat over 100,000 calls, failing ones included", () => {
  const quick = [
    "aim",
    "fly",
    "iterate_shot",
    "fractal_tile",
    "read_table",
    "catenary_points",
    "catenary_blocks",
    "robot_code",
    "solve_motion",
  ];
  const run = (calls) => {
    for (let call = 0; call < calls / 2; call++) {
      const name = quick[call % quick.length];
      const [request] = REQUESTS[name];
      h[name](request);
      assert.throws(
        () => h[name](typeof request === "string" ? "1,2\n3,4" : { ...request, misspelt: 1 }),
        h.HangtimeError,
      );
    }
    collect();
    const size = (kind, measure) =>
      instances
        .flatMap((instance) => Object.values(instance.exports))
        .filter((item) => item instanceof kind)
        .map(measure);
    return {
      wasm: [
        size(WebAssembly.Memory, (memory) => memory.buffer.byteLength),
        size(WebAssembly.Table, (table) => table.length),
      ],
      heap: process.memoryUsage().heapUsed,
    };
  };
  const [warm, later] = [run(10_000), run(100_000)];
  assert.deepEqual(later.wasm, warm.wasm);
  assert.ok(later.heap - warm.heap < 1e6, `the heap grew by ${later.heap - warm.heap} bytes`);
});
