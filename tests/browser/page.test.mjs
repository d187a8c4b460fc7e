// The article, the iframe page, and access to both.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  alertOf,
  attributesOf,
  coloursOf,
  drag,
  enter,
  fileUrl,
  handle,
  harness,
  LABS,
  pixelsOf,
  press,
  propertyOf,
  ROOT,
  resultOf,
  settled,
  textOf,
  violations,
} from "../support/browser.mjs";

const { visit } = await harness();

const PHONE = { viewport: { width: 390, height: 844 } };
const FIGURES = "section [controls]";

test("from file://, the first screen has a figure in motion and five doors, and six chapters follow", async (t) => {
  const page = await visit(t, fileUrl("index.html"), PHONE);
  const hero = page.locator(".hero");
  await settled(hero);
  const first = await pixelsOf(hero);
  await page.waitForTimeout(200);
  assert.ok((await coloursOf(hero)) > 100 && first !== (await pixelsOf(hero)));
  const doors = await page
    .locator(".doors a")
    .evaluateAll((links) =>
      links.map((link) => [link.getAttribute("href"), link.getBoundingClientRect().bottom < innerHeight]),
    );
  assert.deepEqual(
    doors,
    ["teach", "robots", "games", "minecraft", "figures"].map((name) => [`${name}.html`, true]),
  );
  const chapters = LABS.toSpliced(3, 0, "gravity");
  assert.deepEqual(await page.locator("section").evaluateAll((sections) => sections.map(({ id }) => id)), chapters);
  for (const name of chapters) assert.ok((await page.locator(`#${name} > p math`).count()) > 0, name);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("every figure shows what the words over it say, fits a phone, and works by keyboard", async (t) => {
  const page = await visit(t, "/", { ...PHONE, reducedMotion: "reduce" });
  const expected = [
    /displacement 10 m, and final velocity −8/,
    /displacement 10 m/,
    /Two answers/,
    /ends only 233\.5 m/,
    /Both balls land/,
    /lands 40 m downstream/,
    /opposite way/,
    /always 4 in all/,
    /Straight at it: .* low\. Allowing for drop: .* low\. Allowing for drop and lead: hits/,
    /which is [1-7]?\d%/,
    /which is [1-4]?\d%/,
    /which is (9\d|100)%/,
    /2 shots hit/,
    /above the target/,
    /2 shots hit/,
    /textbook's .* misses by/,
    /misses by 3\.3 m/,
    /orbits, and never comes down/,
    /2 shots hit: .* \(the other way round\)/,
    /2 shots hit/,
    /One shot hits: 33\.7°/,
    /2 shots hit: .* or 86\.2°/,
    /lands 311\.7 m away/,
    /orbits/,
    /Converges/,
    /Converges in 6 steps/,
    /after 4 steps the iteration still misses/,
    /Converges in 3 steps/,
    /A shot exists.*still misses/,
    /Converges in 2 steps/,
    /parabola is up to/,
    /Start: a = /,
    /Start: z = /,
    /chain sags/,
    /arch rises 20 m/,
    /cables sag 9 m/,
  ];
  const figures = await page.locator(FIGURES).all();
  assert.equal(figures.length, expected.length);
  for (const [index, figure] of figures.entries()) {
    await figure.scrollIntoViewIfNeeded();
    await settled(figure);
    assert.match(`${await figure.getByRole("status").textContent()}`.replaceAll("\u00a0", " "), expected[index]);
    const layout = await figure.evaluate((lab) => ({
      controls: lab.shadowRoot.querySelector(".picked").children.length,
      height: lab.offsetHeight,
      overflow: lab.shadowRoot.querySelector(".lab").scrollHeight - lab.offsetHeight,
      picture: lab.shadowRoot.querySelector("canvas").offsetHeight,
      follows: lab.previousElementSibling.localName,
    }));
    const { controls, height, overflow, picture, follows } = layout;
    assert.ok(
      controls <= 4 && height <= 844 && overflow <= 0 && picture >= 90 && follows === "p",
      `${index}: ${JSON.stringify(layout)}`,
    );

    // Its last control is worked by a key, and the page stays where it is.
    const control = figure
      .locator('.picked :is([type="range"], select, button:not([aria-disabled]))')
      .last()
      .or(figure.locator(".handle"))
      .last();
    await control.focus();
    const state = async () => `${JSON.stringify(await attributesOf(figure))} ${await pixelsOf(figure)}`;
    const [before, scrolled] = [await state(), await page.evaluate(() => scrollY)];
    const isButton = await control.evaluate((each) => each.matches("button:not(.handle)"));
    const isAtStart = await control.evaluate((each) => each.type === "range" && each.value === each.min);
    await page.keyboard.press(isButton ? "Enter" : isAtStart ? "ArrowRight" : "ArrowLeft");
    await settled(figure);
    assert.notEqual(await state(), before, `figure ${index}`);
    assert.deepEqual([await alertOf(figure), await page.evaluate(() => scrollY)], ["", scrolled], `figure ${index}`);
  }
});

test("a link to the article opens every set-up that it holds, and keeps the reader's changes through a reload", async (t) => {
  const page = await visit(t, "/#v=1&at=chain&hero.controls=none&hero.to=90,+5&chain.length=60&shot.mode=stability");
  const lab = page.locator("[data-lab=chain]");
  await settled(lab);
  assert.deepEqual(await propertyOf(page.locator(".hero"), "to"), [90, 5]);
  assert.equal(await propertyOf(page.locator("[data-lab=shot]"), "mode"), "stability");
  await page.waitForFunction(() => Math.abs(document.querySelector("#chain").getBoundingClientRect().top) < 100);
  await drag(page, handle(lab, "To"), -50, 10);
  const result = await resultOf(lab);
  await page.getByRole("link", { name: "Aiming", exact: true }).click();
  await page.waitForFunction(() => location.hash.includes("at=cannon") && location.hash.includes("chain.to"));
  await page.reload();
  await settled(lab);
  assert.deepEqual(await resultOf(lab), result);
});

test("every link in the site and its manual leads somewhere, from file:// too", async (t) => {
  const page = await visit(t, "about:blank");
  const pages = readdirSync(join(ROOT, "dist"), { recursive: true }).filter((name) => name.endsWith(".html"));
  const [ids, links] = [new Map(), []];
  for (const name of pages) {
    const found = await page.evaluate(
      ([html, address]) => {
        const parsed = new DOMParser().parseFromString(html, "text/html");
        const all = (selector, attribute) =>
          [...parsed.querySelectorAll(selector)].map((each) => each.getAttribute(attribute));
        const targets = [...all("a", "href"), ...all("[src]", "src"), ...all("source", "srcset")];
        return { ids: all("[id]", "id"), links: targets.map((target) => new URL(target, address).href) };
      },
      [readFileSync(join(ROOT, "dist", name), "utf8"), fileUrl(name)],
    );
    ids.set(fileUrl(name), found.ids);
    links.push(...found.links);
    assert.ok(
      found.links.some((link) => link.startsWith(fileUrl("manual"))),
      `${name} links to the manual`,
    );
  }
  const isBroken = (link) => {
    const [file, anchor] = link.split("#");
    const isInSite = file.startsWith(fileUrl("")) && existsSync(new URL(file));
    return !isInSite || (anchor !== undefined && !anchor.includes("=") && !ids.get(file).includes(anchor));
  };
  assert.ok(pages.length >= 20);
  assert.deepEqual([...new Set(links.filter(isBroken))], []);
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
      [await lab.evaluate((element) => element.speed), await page.locator("img[src=x], [onclick]").count()],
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
    const article = await visit(t, "/", { colorScheme, reducedMotion: "reduce" });
    await settled(article.locator("[ask]").last());
    assert.deepEqual(await violations(article), []);
    for (const name of ["index", "elements", "robots"]) {
      await article.goto(fileUrl(`manual/${name}.html`));
      assert.deepEqual(await violations(article), [], name);
    }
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
