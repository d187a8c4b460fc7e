// The article, the iframe page, and access to both.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  alertOf,
  coloursOf,
  drag,
  enter,
  fileUrl,
  handle,
  harness,
  LABS,
  press,
  resultOf,
  settled,
  summaryOf,
  textOf,
} from "../support/browser.mjs";

const { visit } = await harness();

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations: found } = await page.evaluate(() => window.axe.run());
  return found.map(
    ({ id, nodes }) =>
      `${id}: ${nodes.slice(0, 2).map(({ html, failureSummary }) => `${html.slice(0, 120)} ${failureSummary.slice(0, 200)}`)}`,
  );
}

test("from file://, a live figure is on the first screen, and six chapters follow in order", async (t) => {
  const page = await visit(t, fileUrl("index.html"), { viewport: { width: 360, height: 640 } });
  const hero = page.locator(".hero");
  await settled(hero);
  const { y, height } = await hero.locator("canvas").boundingBox();
  assert.ok(y + height < 640 && (await coloursOf(hero)) > 100);
  const chapters = LABS.toSpliced(3, 0, "gravity");
  assert.deepEqual(await page.locator("section").evaluateAll((sections) => sections.map(({ id }) => id)), chapters);
  for (const name of chapters) assert.ok((await page.locator(`#${name} > p math`).count()) > 0, name);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("every “try this” does what it says", async (t) => {
  const page = await visit(t, "/", { reducedMotion: "reduce" });
  const expected = [
    /Two answers/,
    /ends only 72\.11 m/,
    /Both balls land/,
    /opposite way/,
    /\(2\.83, −2\.83\)/,
    /Straight at it: 30\.9 m low/,
    /above the target/,
    /2 shots hit/,
    /misses by 3\.3 m/,
    /orbits, and never comes down/,
    /2 shots hit: .* the other way round/,
    /2 shots hit/,
    /2 shots hit/,
    /One shot hits: 33\.7°/,
    /lands 311\.7 m away/,
    /orbits/,
    /Converges in 3 steps/,
    /A shot exists.*still misses/,
    /after 4 steps/,
    /Converges.*Hold/s,
    /A shot exists.*still misses/,
    /parabola is up to/,
    /deck sags 3\.5 m/,
    /arch rises 24 m/,
  ];
  const buttons = await page.locator("[data-try]").all();
  assert.equal(buttons.length, expected.length);
  for (const [index, button] of buttons.entries()) {
    await button.click();
    const lab = page.locator(`#${await button.evaluate((element) => element.closest("section").id)}-lab`);
    await settled(lab);
    assert.equal(await alertOf(lab), "");
    assert.match(`${await summaryOf(lab)} ${await textOf(lab.locator(".tabs"))}`, expected[index]);
    if (/cut it off/.test(await button.innerText()))
      assert.ok((await resultOf(lab)).steps.at(-1).bearing < 0, "it aims away from the target");
  }
});

test("the address keeps the reader's changes, through a link to a chapter and a reload", async (t) => {
  const page = await visit(t, "/");
  const lab = page.locator("#chain-lab");
  await settled(lab);
  await drag(page, handle(lab, "To"), -50, 10);
  const result = await resultOf(lab);
  await page.getByRole("navigation").getByRole("link", { name: "Cannon" }).click();
  await page.waitForFunction(() => location.hash.includes("at=cannon") && location.hash.includes("chain.to"));
  await page.reload();
  await settled(lab);
  assert.deepEqual(await resultOf(lab), result);
  await page.getByRole("link", { name: "Give the chain lab the whole window" }).click();
  await page.waitForURL(/embed\.html/);
  await settled(page.locator("hangtime-chain"));
  assert.deepEqual(await resultOf(page.locator("hangtime-chain")), result);
});

test("a damaged link gives a message and the defaults, and its text stays text", async (t) => {
  for (const link of [
    "embed.html#lab=cannon&to=%E0%A4%A",
    "embed.html#v=9&lab=cannon&speed=5",
    "embed.html#lab=<img src=x>",
    "embed.html#lab=cannon&onclick=alert(1)&speed=5",
    "#cannon.speed=5&cannon.style=x",
  ]) {
    const page = await visit(t, `/${link}`);
    const lab = page.locator("hangtime-cannon").last();
    await settled(lab);
    assert.match(await textOf(page.locator("#damage")), /damaged/, link);
    assert.deepEqual(
      [await lab.evaluate((element) => element.speed), await page.locator("img, [onclick]").count()],
      [40, 0],
    );
    await page.close();
  }
  const lab = (await visit(t, "/embed.html#lab=cannon&speed=fast")).locator("hangtime-cannon");
  await settled(lab);
  assert.deepEqual([await alertOf(lab), (await resultOf(lab)).shots.length], ["speed must be a number.", 2]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on the page or in any lab, ${colorScheme}`, async (t) => {
    const article = await visit(t, "/", { colorScheme });
    await settled(article.locator(".hero"));
    assert.deepEqual(await violations(article), []);
    await article.close();
    const states = {
      motion: "",
      triangle: "&to=x",
      cannon: "&engine=godot",
      shot: "&table=distance,tof,rpm%0A2,1,9%0A9,2,11",
      chain: "&mode=both",
    };
    for (const name of LABS) {
      const page = await visit(t, `/embed.html#lab=${name}${states[name]}`, {
        colorScheme,
        viewport: { width: colorScheme === "dark" ? 360 : 1100, height: 900 },
      });
      const lab = page.locator(`hangtime-${name}`);
      await settled(lab);
      for (const tab of await lab.locator(".segments").first().getByRole("button").all()) {
        await tab.click();
        assert.deepEqual(await violations(page), [], `${name}: ${await tab.innerText()}`);
      }
      for (const summary of await lab.locator("summary").all()) await summary.press("Enter");
      // The triangle's bad value would keep the dialog from opening.
      if (name === "triangle") await enter(lab.locator("#to"), "3, 4");
      await press(lab, "Copy embed code");
      assert.deepEqual(await violations(page), [], name);
      await page.close();
    }
  });
}
