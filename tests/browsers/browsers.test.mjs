// The wasm tests, the solver and the labs, in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { hostPage, LABS, ROOT, serve, untilSettled } from "../support/browser.mjs";
import { exactly, REQUESTS } from "../support/requests.mjs";
import h from "../support/solver.mjs";
import { BROWSERS, freePort, start, withBrowser } from "../support/webdriver.mjs";

const labPage = (name) => ({
  body: hostPage(
    `<hangtime-${name} ${{ shot: 'mode="iterations"', motion: 'mode="vectors"' }[name] ?? ""} height="300"></hangtime-${name}>`,
  ),
  // The strictest policy that a lab can run under, since browsers differ on what it forbids.
  headers: { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:" },
});
const site = await serve(Object.fromEntries(LABS.map((name) => [`/${name}`, labPage(name)])));

async function look(settle) {
  const lab = document.querySelector("main").lastElementChild;
  await settle(lab);
  const canvas = lab.shadowRoot.querySelector("canvas");
  const { x, y } = [...lab.shadowRoot.querySelectorAll(".handle")].at(-1).getBoundingClientRect();
  const colours = new Set(
    new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
  ).size;
  return {
    colours,
    height: canvas.clientHeight,
    description: canvas.getAttribute("aria-label"),
    x: Math.round(x + 14),
    y: Math.round(y + 14),
  };
}

for (const name of Object.keys(BROWSERS)) {
  const skip = name === "WebKit" && process.platform !== "linux" && "WebKitGTK runs only on Linux";
  test(name, { skip }, (t) =>
    withBrowser(t, name, async (send) => {
      const run = (script, ...args) =>
        send("execute/async", { script: `(async () => ${script})().then(arguments[arguments.length - 1])`, args });
      await send("window/rect", { width: 1100, height: 900 }).catch(() => {});

      await t.test("passes the wasm tests", async (inner) => {
        const address = `127.0.0.1:${await freePort()}`;
        // With NO_HEADLESS, wasm-bindgen's runner only serves its page, so a browser that it has no driver for can open it.
        const env = { ...process.env, NO_HEADLESS: "1", WASM_BINDGEN_TEST_ADDRESS: address };
        await start(
          inner,
          ["cargo", "test", "-p", "hangtime-wasm", "--target", "wasm32-unknown-unknown"],
          `http://${address}`,
          { env, cwd: ROOT },
        );
        await send("url", { url: `http://${address}` });
        let output = "";
        for (let tries = 0; tries < 300 && !output.includes("test result"); tries++)
          output = await pause(100).then(() => run("document.body.textContent"));
        assert.match(output, /test result: ok\. [1-9]\d* passed; 0 failed/);
      });

      for (const lab of LABS) {
        await t.test(`draws the ${lab} lab, which follows a drag`, async () => {
          await send("url", { url: `${site.url}/${lab}` });
          const { x, y, ...before } = await run(`(${look})(${untilSettled})`);
          const actions = [
            { type: "pointerMove", x, y },
            { type: "pointerDown", button: 0 },
            { type: "pointerMove", x: x - 30, y: y + 20, duration: 50 },
            { type: "pointerUp", button: 0 },
          ];
          await send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
          assert.ok(before.colours > 100 && before.height === 300, JSON.stringify(before));
          assert.notEqual((await run(`(${look})(${untilSettled})`)).description, before.description);
        });
      }

      await t.test("gives the very results that Node does", async () => {
        await run("Hangtime.init()");
        for (const [call, requests] of Object.entries(REQUESTS)) {
          const results = await run(
            `JSON.parse(arguments[0]).map((request) => (${exactly})(Hangtime.${call}(request)))`,
            JSON.stringify(requests),
          );
          assert.deepEqual(
            results,
            requests.map((request) => exactly(h[call](request))),
            call,
          );
        }
      });
    }),
  );
}
