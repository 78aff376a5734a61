// Compiles programs, makes their pages, and opens those in headless Chromium. `.ci/page` sets the variables.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

/** @param {string} name */
export const variable = (name) => process.env[name] || assert.fail(`${name} is not set`);

/** A path from the root of the repository. @param {string} path */
export const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "tarski-page-"));
const browser = await chromium.launch({ executablePath: variable("CHROMIUM") });
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** What `tarski check` makes of a module. @param {string} module @returns {{counts: Record<string, string | number>[]}} */
export const checked = (module) =>
  JSON.parse(spawnSync(variable("TARSKI"), ["check", module, "--format", "json"], { encoding: "utf8" }).stdout);

/** Runs a command that must succeed, and gives its standard error. @param {string} cwd @param {string[]} words */
function run(cwd, [command, ...words]) {
  const { status, stderr, error } = spawnSync(command, words, { cwd, encoding: "utf8" });
  assert.equal(status, 0, `${command}: ${error ?? stderr}`);
  return stderr;
}

/** A new folder, with a copy of each program in it. */
export function workspace() {
  const folder = mkdtempSync(join(scratch, "work-"));
  cpSync(fromRoot("cli/page/tests/programs"), folder, { recursive: true });
  return folder;
}

/**
 * Compiles a program as a debug build does, and gives the module's path.
 * @param {string} name @param {{folder?: string, flags?: string[]}} [options]
 */
export function compile(name, { folder = workspace(), flags = [] } = {}) {
  const compiler = extname(name) === ".rs" ? ["rustc", "--emit=llvm-bc"] : ["clang-22", "-c", "-emit-llvm"];
  run(folder, [...compiler, "-g", ...flags, name, "-o", `${basename(name)}.bc`]);
  return join(folder, `${basename(name)}.bc`);
}

/** Makes a page. @param {string[]} words what follows `tarski report` @param {string} [cwd] */
export function report(words, cwd = scratch) {
  const file = join(mkdtempSync(join(scratch, "page-")), "report.html");
  const messages = run(cwd, [variable("TARSKI"), "report", ...words, "-o", file]);
  return { file, url: pathToFileURL(file).href, messages };
}

/** Waits until the page shows what its address says. @param {Page} page */
export const settled = (page) => page.locator("#code[aria-busy=false]").waitFor();

/**
 * Opens a page, and fails if it has an error or asks for anything else.
 * @param {{url: string}} made
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function withPage({ url }, use, options) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 690 }, offline: true, ...options });
  page.setDefaultTimeout(15_000);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => url.startsWith(request.url().split("#")[0]) || faults.push(request.url()));
  try {
    await page.goto(url);
    await settled(page);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/** Clicks the first match that has a text. @param {Page} page @param {string} selector @param {string | RegExp} [hasText] */
export async function click(page, selector, hasText) {
  await page.locator(selector, { hasText }).first().click();
  await settled(page);
}

/** @param {Page} page @param {string[]} keys */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

/** Searches, and opens the first function found. @param {Page} page @param {string} name */
export async function open(page, name) {
  await page.fill("#search", name);
  await click(page, ".entry");
  await page.fill("#search", "");
  await settled(page);
}

/** The text of each match, without the space around it. @param {Page} page @param {string} selector */
export const texts = async (page, selector) => (await page.locator(selector).allTextContents()).map((it) => it.trim());

/** Whether all of an element can be seen in the pane of code. @param {Page} page @param {string} selector */
export const isInView = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const [own, pane] = [element, element.closest("#code") ?? element].map((it) => it.getBoundingClientRect());
    return own.top >= pane.top - 1 && own.bottom <= pane.bottom + 1;
  });
