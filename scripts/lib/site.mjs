// The site's pages, put together from their parts; and the manual, rendered from docs/.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { transform } from "esbuild";
import { Marked, Renderer } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const PAGES = ["embed", "teach", "robots", "games", "minecraft", "figures"];
const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

/** @typedef {(entry: string) => Promise<string>} Bundler */

/** Replaces each `<!-- include NAME -->`. Styles and scripts go inline, so that a page needs no second request to show. */
async function withParts(/** @type {string} */ page, /** @type {Bundler} */ bundle) {
  /** @type {Record<string, (name: string) => Promise<string>>} */
  const kinds = {
    ".html": (name) => withParts(read(`www/page/${name}`), bundle),
    ".css": async (name) =>
      `<style>${(await transform(read(`www/page/${name}`), { loader: "css", minify: true })).code}</style>`,
    ".ts": async (name) => `<script>${await bundle(`www/src/page/${name}`)}</script>`,
  };
  const pieces = page.split(/<!-- include (\S+) -->/);
  const filled = pieces.map((piece, index) => (index % 2 === 0 ? piece : kinds[extname(piece)](piece)));
  return (await Promise.all(filled)).join("");
}

/** Points the site's own links at its `root`, and marks those to the pages that are `current`. */
function placed(/** @type {string} */ page, /** @type {string} */ root, /** @type {string} */ current) {
  return page.replace(`href="{root}${current}"`, '$& aria-current="page"').replaceAll("{root}", root);
}

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === "link")
      token.href = token.href.replace(
        /^(?:\.\.\/|docs\/)?(\w+)\.md/,
        (/** @type {string} */ _, /** @type {string} */ name) => `${name.toLowerCase()}.html`,
      );
  },
  renderer: {
    // What scrolls sideways must be reachable by keyboard.
    table(token) {
      return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
    },
    // An example that is only labs is also shown live.
    code(token) {
      const listing = Renderer.prototype.code.call(this, token).replace("<pre>", '<pre tabindex="0">');
      const labs = token.lang === "html" ? token.text.match(/<(hangtime-\w+)[\s\S]*?<\/\1>/g) : null;
      return labs ? `${listing}<div class="example">${labs.join("")}</div>` : listing;
    },
  },
});

/** Its pages are those that docs/index.md links to, in that order. */
async function writeManual(/** @type {string} */ folder, /** @type {Bundler} */ bundle) {
  const listed = [...read("docs/index.md").matchAll(/^\| \[(.+?)\]\((.+?\.md)\)/gm)].map(([, label, path]) => [
    label,
    path,
  ]);
  const pages = [["Contents", "index.md"], ...listed].map(([label, path]) => ({
    label,
    source: read(join("docs", path)),
    name: path.replace("../", "").replace(".md", ".html").toLowerCase(),
  }));
  const template = placed(await withParts(read("www/page/manual.html"), bundle), "../", "manual/index.html");
  mkdirSync(folder, { recursive: true });
  for (const { label, source, name } of pages) {
    const content = await markdown.parse(source);
    const script = content.includes('class="example"') ? '<script src="../hangtime.js" defer></script>' : "";
    const links = pages.map(
      (page) => `<a href="${page.name}"${page.name === name ? ' aria-current="page"' : ""}>${page.label}</a>`,
    );
    const page = template
      .replace("{title}", label)
      .replace("{pages}", links.join(""))
      .replace("{content}", () => content + script);
    writeFileSync(join(folder, name), page);
  }
}

/** Trunk has put index.html in the `folder`. `bundle` gives the script for an entry point. */
export async function writePages(/** @type {string} */ folder, /** @type {Bundler} */ bundle) {
  const sources = [join(folder, "index.html"), ...PAGES.map((name) => `www/page/${name}.html`)];
  for (const [index, name] of ["index", ...PAGES].entries()) {
    const page = await withParts(read(sources[index]), bundle);
    writeFileSync(join(folder, `${name}.html`), placed(page, "", `${name}.html`));
  }
  cpSync("www/page/posters", join(folder, "posters"), { recursive: true });
  await writeManual(join(folder, "manual"), bundle);
}
