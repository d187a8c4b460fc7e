// Takes the pictures that the repository keeps, from the site as it is built.

import { writeFileSync } from "node:fs";
import { hostPage, launch, serve, settled } from "./browser.mjs";

const [browser, site] = await Promise.all([launch(), serve()]);

/** Runs in the page. */
async function toWebp(png) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  const webp = await canvas.convertToBlob({ type: "image/webp", quality: 0.8 });
  return [...new Uint8Array(await webp.arrayBuffer())];
}

for (const [screen, width, deviceScaleFactor] of [
  ["desktop", 1280, 1],
  ["phone", 390, 2],
]) {
  for (const colorScheme of ["light", "dark"]) {
    const options = { viewport: { width, height: 900 }, deviceScaleFactor, colorScheme, reducedMotion: "reduce" };
    const page = await browser.newPage(options);
    await page.goto(site.url);
    await settled(page.locator(".hero"));
    const png = await page.locator(".hero").screenshot();
    const webp = await page.evaluate(toWebp, png.toString("base64"));
    writeFileSync(`www/page/posters/hero-${screen}-${colorScheme}.webp`, Uint8Array.from(webp));
    await page.close();
  }
}

const FIGURES = [
  ["cannon", 'to="60, 40" target-falls speed="32"'],
  [
    "cannon",
    `mode="launch" units="kilometres" planet='{"mu": 398600, "radius": 6371}' from="0, 7200" angle="0" power="7.8"`,
  ],
  ["cannon", 'mode="launch" from="0, 20" power="24" world="earth" object="pumpkin"'],
  ["shot", 'target="5, 0" robot-velocity="0.4, 1.5" projectile-speed="4"'],
  ["shot", 'mode="iterations" robot-velocity="2.4, 2.4"'],
  ["chain", `view="3d" from="0, 70, 0" to="36, 71, 0" sag="9" bridge='{"style": "suspension", "light_every": 9}'`],
];
const tags = FIGURES.map(
  ([name, setup]) => `<hangtime-${name} ${setup} controls="fire" hide="axes legend sentence"></hangtime-${name}>`,
);
site.pages["/"] = hostPage(
  `<style>div { display: grid; grid-template: repeat(2, 280px) / repeat(3, 400px); gap: 10px; width: fit-content }</style><div>${tags.join("")}</div>`,
);
const page = await browser.newPage({ viewport: { width: 1300, height: 800 } });
await page.goto(site.url);
for (const lab of await page.locator("div > [controls]").all()) {
  await settled(lab);
  if (await lab.evaluate(({ mode }) => mode !== "iterations" && mode !== "curve"))
    await lab.getByLabel("Time", { exact: true }).fill("0.7");
  await lab.locator(".picked").evaluate((controls) => controls.style.setProperty("display", "none"));
  await settled(lab);
}
await page.locator("main > div").screenshot({ path: "docs/labs.png" });
await browser.close();
