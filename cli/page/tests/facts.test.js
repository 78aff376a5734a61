// Opens pages in headless Chromium. `.ci/page` runs this, and sets the variables.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @param {string} name */
const variable = (name) => process.env[name] || assert.fail(`${name} is not set`);

const folder = mkdtempSync(join(tmpdir(), "tarski-page-"));
const browser = await chromium.launch({ executablePath: variable("CHROMIUM") });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens the report on a module, and fails if the page has an error or asks for anything else.
 * @param {string} input
 * @param {(page: import("playwright-core").Page, seconds: number, bytes: number) => Promise<void>} use
 */
async function withReport(input, use) {
  const file = join(folder, `${basename(input)}.html`);
  execFileSync(variable("TARSKI"), ["report", input, "-o", file], { stdio: "pipe" });
  const page = await browser.newPage({ viewport: { width: 1360, height: 690 }, offline: true });
  const url = pathToFileURL(file).href;
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  const start = performance.now();
  await page.goto(url);
  await page.locator(".row").first().waitFor();
  await use(page, (performance.now() - start) / 1000, statSync(file).size);
  assert.deepEqual(faults, []);
  await page.close();
}

/** Searches, and opens the first function found. @param {import("playwright-core").Page} page @param {string} name */
async function open(page, name) {
  await page.fill("#search", name);
  await page.locator("#functions button").getByText(name, { exact: true }).click();
  await page.getByRole("heading", { name, exact: true }).waitFor();
}

test("a search, a click and an explanation", () =>
  withReport("../../examples/demo.ll", async (page) => {
    await page.fill("#search", "CLAM");
    assert.deepEqual(await page.locator("#functions code").allTextContents(), ["clamp"]);
    await open(page, "entry");
    assert.deepEqual(await page.locator(".dead > code").allTextContents(), ["        complain(off);"]);

    await page.locator(".row", { hasText: "int off" }).getByText("off 10..=17").click();
    assert.equal(await page.textContent("#explanation h3"), "off is 10..=17");

    await page.fill("#search", "");
    await page.locator(".fact.fails", { hasText: "captures" }).click();
    assert.equal(await page.textContent("#explanation h3"), "keep may be captured");
    if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
    const last = page.locator("#explanation li").last();
    assert.match(await last.innerText(), /demo\.c:8\s+which stores it in the global saved/);
    await last.getByRole("button").click();
    assert.equal(await page.textContent(".row.chosen > code"), "    saved = q;");

    await page.uncheck("#failed");
    await page.locator(".fact.fails").first().waitFor({ state: "detached" });
    await page.locator("#chart").getByText("liveness").click();
    assert.deepEqual(await page.locator("#functions code").allTextContents(), ["entry", "complain"]);
  }));

test("names stay text", () =>
  withReport("names.ll", async (page) => {
    await page.locator(".fact.fails", { hasText: "nosync" }).click();
    assert.match(await page.innerText("#explanation"), /it calls <\/script><b>/);
    await open(page, "</script><b>");
    assert.match(await page.innerText("#code"), /ret i8 %"<img src=x>"/);
    assert.equal(await page.locator("b, img").count(), 0);
  }));

test("the page for sqlite opens, and shows its largest function", (context) =>
  withReport(variable("SQLITE"), async (page, seconds, bytes) => {
    const start = performance.now();
    await open(page, "sqlite3VdbeExec");
    await page.locator(".fact.fails").first().click();
    await page.locator("#explanation li").first().waitFor();
    const largest = ((performance.now() - start) / 1000).toFixed(2);
    context.diagnostic(`${(bytes / 1e6).toFixed(1)} MB open in ${seconds.toFixed(2)} s; the largest function takes ${largest} s`);
    assert.match(await page.locator("body").innerText(), /sqlite3VdbeExec/);
  }));
