// What the tests need beyond a build: linters, browsers, and the programs that judge the output.

import { join } from "node:path";
import { fromConda, fromDebian, needPythonPackages } from "./install.mjs";
import { addToPath, CACHE, giveUp, goWithout, has, outputOf, run } from "./shell.mjs";

const CHROMIUM_NAMES = [
  "chromium",
  "google-chrome",
  "chromium-browser",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];
const FIREFOX_NAMES = ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];

/** The path of the first of these programs that there is. */
function locate(/** @type {(string | undefined)[]} */ names) {
  return names.map((name) => name && outputOf(["sh", "-c", 'command -v "$0"', name])).find(Boolean);
}

/**
 * @param {unknown} isThere
 * @param {string[]} debianPackages
 * @param {string} advice What to do where there is no apt-get.
 */
async function needSystem(isThere, debianPackages, advice) {
  if (!isThere && !(await fromDebian(debianPackages))) giveUp(advice);
}

export async function needChromium() {
  const find = () => locate([process.env.CHROMIUM, ...CHROMIUM_NAMES]);
  const advice = "Install Chromium and chromedriver. Set CHROMIUM if the browser is not on the PATH.";
  await needSystem(find() && has("chromedriver"), ["chromium", "chromium-driver"], advice);
  process.env.CHROMIUM = find();
}

export async function needFirefox() {
  const find = () => locate([process.env.FIREFOX, ...FIREFOX_NAMES]);
  await needSystem(find(), ["firefox-esr"], "Install Firefox. Set FIREFOX if it is not on the PATH.");
  process.env.FIREFOX = find();
  if (has("geckodriver") || (await fromConda("extra", ["geckodriver"]))) return;
  await run(["cargo", "install", "geckodriver", "--root", join(CACHE, "cargo")]);
}

export async function needWebKit() {
  if (process.platform !== "linux") return goWithout("WebKitGTK is not tested, as it runs only on Linux.");
  const isThere = locate(["WebKitWebDriver"]) && locate(["xvfb-run"]);
  await needSystem(isThere, ["webkit2gtk-driver", "xvfb", "xauth"], "Install WebKitWebDriver and xvfb-run.");
}

export async function needActionlint() {
  if (has("actionlint") || (await fromConda("extra", ["actionlint"]))) return true;
  goWithout("The workflow's check needs actionlint, or micromamba to install it.");
  return false;
}

/** Compilers for robot code, and the linters and file readers that come from pip. */
export async function needJudges() {
  await needSystem(has("javac"), ["default-jdk-headless"], "Install a JDK.");
  await needSystem(has("g++"), ["g++"], "Install g++.");
  const hasVenv = outputOf(["python3", "-c", "import ensurepip"]) !== undefined;
  await needSystem(hasVenv, ["python3", "python3-venv"], "Install Python 3.11 or later.");
  addToPath(await needPythonPackages("tests/requirements.txt", "python"));
}

/** Amulet, which reads Minecraft files. It compiles a part of itself. */
export async function needAmulet() {
  const hasHeaders = outputOf(["python3-config", "--includes"]) !== undefined;
  await needSystem(hasHeaders, ["python3-dev"], "Install Python's development headers.");
  process.env.AMULET_PYTHON = join(await needPythonPackages("tests/requirements-amulet.txt", "amulet"), "python");
}
