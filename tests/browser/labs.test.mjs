// What every lab promises.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alertOf,
  attributesOf,
  coloursOf,
  downloaded,
  drag,
  handle,
  harness,
  LABS,
  press,
  resultOf,
  settled,
  summaryOf,
  textOf,
} from "../support/browser.mjs";

const { show, visit, site } = await harness();
const SETUPS = {
  motion: { html: 'mode="vectors"', handle: "End", field: "trip_time" },
  triangle: { html: "", handle: "Target", field: "to" },
  cannon: { html: "", handle: "Target", field: "speed" },
  shot: { html: "", handle: "Robot velocity", field: "projectile_speed" },
  chain: { html: "", handle: "To", field: "length" },
};
const picture = (lab) =>
  lab
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

for (const name of LABS) {
  const setup = SETUPS[name];
  const html = `<hangtime-${name} ${setup.html}></hangtime-${name}>`;

  test(`${name}: moves by pointer and by keyboard, and tells only of the reader's changes`, async (t) => {
    const { page, lab } = await show(t, html);
    assert.ok((await coloursOf(lab)) > 100);
    await lab.evaluate((element) => {
      window.changes = 0;
      element.addEventListener("change", () => window.changes++);
      element.height = 400;
    });
    assert.equal(await page.evaluate(() => window.changes), 0);
    const seen = new Set();
    const state = async () =>
      `${await lab.locator("canvas").first().getAttribute("aria-label")} ${await summaryOf(lab)}`;
    seen.add(await state());
    await drag(page, handle(lab, setup.handle), -40, 20);
    seen.add(await state());
    await handle(lab, setup.handle).press("ArrowLeft");
    seen.add(await state());
    const coarse = await attributesOf(lab);
    await handle(lab, setup.handle).press("Shift+ArrowLeft");
    assert.notDeepEqual(await attributesOf(lab), coarse);
    assert.equal(seen.size, 3);
    assert.ok((await page.evaluate(() => window.changes)) >= 3);
  });

  test(`${name}: works by touch at 360 px, without spilling sideways`, async (t) => {
    const { page, lab } = await show(t, html, {
      viewport: { width: 360, height: 740 },
      hasTouch: true,
      isMobile: true,
      deviceScaleFactor: 3,
    });
    const [before, box, session] = [
      await attributesOf(lab),
      await handle(lab, setup.handle).boundingBox(),
      await page.context().newCDPSession(page),
    ];
    for (const [type, moved] of [["touchStart", 0], ["touchMove", 20], ["touchMove", 40], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: moved === undefined ? [] : [{ x: box.x + 14 - moved, y: box.y + 14 + moved / 2 }],
      });
    }
    assert.notDeepEqual(await attributesOf(lab), before);
    for (const summary of await lab.locator("summary").all()) await summary.tap();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.ok(
      await lab
        .locator("canvas")
        .first()
        .evaluate((canvas) => canvas.width === 3 * canvas.clientWidth),
    );
  });

  test(`${name}: a bad value marks its field and leaves the picture up`, async (t) => {
    const { lab } = await show(t, html);
    const [good, field] = [await picture(lab), lab.locator(`#${setup.field}`)];
    await field.fill("<b>soon</b>");
    await field.press("Enter");
    assert.match(await alertOf(lab), /must be/);
    assert.deepEqual([await field.getAttribute("aria-invalid"), await field.inputValue()], ["true", "<b>soon</b>"]);
    assert.ok((await picture(lab)) === good);
    await field.fill("");
    await field.press("Enter");
    assert.equal(await alertOf(lab), "");
  });

  test(`${name}: its link, snippets and file restore what was copied`, async (t) => {
    const caption = '</script><img src=x onerror="throw 1"> & #50% é.';
    const { page, lab } = await show(t, html);
    await lab.evaluate((element, text) => element.setAttribute("caption", text), caption);
    await drag(page, handle(lab, setup.handle), -40, 20);
    const expected = [await attributesOf(lab), await resultOf(lab)];
    await press(lab, "Copy embed code");
    assert.match(await textOf(lab.getByRole("dialog")), /readers cannot reach/);
    const [script, iframe, link] = await Promise.all(
      ["script snippet", "iframe snippet", "link"].map((what) => lab.getByLabel(what, { exact: true }).inputValue()),
    );
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), script);
    const file = await downloaded(page, () => press(lab, "Download as one HTML file"));
    Object.assign(site.pages, { "/script": script, "/iframe": iframe, "/file": String(file.bytes) });
    for (const url of ["/script", "/iframe", "/file", link]) {
      const other = await visit(t, url);
      const restored = (url === "/iframe" ? other.frameLocator("iframe") : other).locator(`hangtime-${name}`);
      await settled(restored);
      const { style, ...attributes } = await attributesOf(restored);
      assert.equal(style !== undefined, url === "/script", "only a script snippet keeps room for itself");
      assert.deepEqual([attributes, await resultOf(restored)], expected, url);
      assert.equal(await textOf(restored.locator(".caption")), caption);
      await other.close();
    }
    await lab.getByLabel("Base URL").fill("school.example/labs");
    assert.match(
      await lab.getByLabel("link", { exact: true }).inputValue(),
      /^https:\/\/school\.example\/labs\/embed\.html#v=1&lab=/,
    );
  });

  test(`${name}: saves a picture and its numbers`, async (t) => {
    const { page, lab } = await show(t, html);
    assert.equal(String((await downloaded(page, () => press(lab, "Save image"))).bytes.subarray(1, 4)), "PNG");
    assert.match(String((await downloaded(page, () => press(lab, "Save CSV"))).bytes), /^[a-z_,]+\r\n.*\d/);
  });

  test(`${name}: any text in any attribute gives a picture or a message, and the next value works`, async (t) => {
    const { lab } = await show(t, `<hangtime-${name}></hangtime-${name}>`);
    const good = await resultOf(lab);
    const faults = await lab.evaluate(async (element) => {
      const texts = [
        "NaN",
        "1e300",
        "1e15",
        "-1e15",
        "1e-300",
        "0",
        "-1",
        "1e9, 1e9",
        "1e15 1e15 -1e15",
        "0, 0",
        "1e-300, 0",
        "1 2 3 4",
        "[]",
        "{}",
        "[null, 1]",
        '[{"a": 1}]',
        "<i>",
        "__proto__",
      ];
      const found = [];
      const modes = {
        motion: ["equations", "vectors", "falling"],
        triangle: ["triangle", "shots"],
        cannon: ["solve", "try"],
        shot: ["simulation", "iterations"],
        chain: ["curve", "both"],
      };
      for (const mode of modes[element.localName.slice(9)]) {
        for (const attribute of element.constructor.observedAttributes.filter((each) => each !== "mode")) {
          element.setAttribute("mode", mode);
          for (const text of texts) {
            element.setAttribute(attribute, text);
            await element.updateComplete.catch((error) => found.push(`${mode} ${attribute}="${text}": ${error}`));
            if (text !== "NaN" && /NaN|\[object/.test(element.shadowRoot.querySelector(".stage").textContent))
              found.push(`${mode} ${attribute}="${text}" shows nonsense`);
          }
          element.removeAttribute(attribute);
        }
      }
      element.removeAttribute("mode");
      return found;
    });
    assert.deepEqual(faults.slice(0, 8), [], `${faults.length} in all`);
    assert.deepEqual([await resultOf(lab), await alertOf(lab)], [good, ""]);
  });
}

test("an author can hide controls, set the height, theme it, and set properties before the script loads", async (t) => {
  const { lab } = await show(
    t,
    `<hangtime-cannon controls="none" height="222" style="--hangtime-paper: rgb(1, 2, 3)">A fallback</hangtime-cannon>
    <script>document.querySelector("hangtime-cannon").to = { x: 60, y: 5 }; document.querySelector("hangtime-cannon").pitch = 45;</script>`,
  );
  assert.deepEqual(
    [await lab.locator("input, select, summary").count(), (await lab.locator("canvas").boundingBox()).height],
    [0, 222],
  );
  assert.deepEqual(
    await lab.locator("canvas").evaluate((canvas) => [...canvas.getContext("2d").getImageData(0, 0, 1, 1).data]),
    [1, 2, 3, 255],
  );
  const { shots } = await resultOf(lab);
  assert.deepEqual(
    [shots.length, shots[0].point.map(Math.round), await lab.evaluate((element) => [element.speed, element.to])],
    [1, [60, 5], [undefined, [60, 5]]],
  );
});

test("nothing moves for a reader who wants no motion, and the plain wheel scrolls the page", async (t) => {
  const { page, lab } = await show(t, '<hangtime-shot></hangtime-shot><div style="height: 200vh"></div>', {
    reducedMotion: "reduce",
  });
  await press(lab, "Fire");
  assert.equal(await lab.getByLabel("Time", { exact: true }).inputValue(), "1");
  await press(lab, "Iterations");
  await lab.locator("canvas").hover({ position: { x: 99, y: 99 } });
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await lab.getAttribute("view"), null);
});

test("`controls` means the same on every lab", async (t) => {
  const { page } = await show(t, LABS.map((name) => `<hangtime-${name}></hangtime-${name}>`).join(""));
  for (const [controls, expected] of Object.entries({ none: [0, 0, 0], basic: [5, 5, 0], all: [5, 5, 5] })) {
    await page.locator("main > :not(h1)").evaluateAll((labs, text) => {
      for (const lab of labs) lab.controls = text;
    }, controls);
    const parts = [".side", ".lesson:has(math)", ".share"].map((part) => page.locator(part).count());
    assert.deepEqual(await Promise.all(parts), expected, controls);
    assert.equal((await page.locator(".player").count()) > 0, controls !== "none");
  }
});

test("properties are copies, a false flag displaces nothing, and a table may be any JSON that reads", async (t) => {
  const records = '[{"distance_m": 2, "tof_s": 0.8}, {"distance_m": 9, "tof_s": 1.5}]';
  const { page, lab } = await show(
    t,
    `<hangtime-cannon least-speed="false"></hangtime-cannon><hangtime-shot table='${records}'></hangtime-shot>`,
  );
  const after = await lab.evaluate((element) => {
    element.to[0] = 5;
    return [element.to, element.speed, element.result.shots.length];
  });
  assert.deepEqual(after, [[100, 10], 40, 2]);
  assert.equal(await alertOf(page.locator("hangtime-shot")), "");
});

test("a snippet is plain ASCII, for pages that declare no encoding", async (t) => {
  const { page, lab } = await show(t, '<hangtime-cannon caption="9.8 m/s² 🎯"></hangtime-cannon>');
  await press(lab, "Copy embed code");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /caption="9\.8 m\/s&#178; &#127919;"/);
});
