// The page for sqlite, whose list and whose largest function are far longer than the window.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { click, isInView, open, press, report, settled, texts, variable, withPage } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

const pages = { source: report([variable("SQLITE")]), IR: report([variable("SQLITE"), "--ir"]) };

/** The line of the fact that is explained. Those that have none come last. @param {Page} page */
const markedLine = async (page) => Number(await page.getAttribute("#code [aria-pressed]", "data-line")) || Number.MAX_VALUE;

/** @param {string} text */
const numberIn = (text) => Number(/[\d,]+/.exec(text)?.[0].replaceAll(",", ""));

for (const [form, made] of Object.entries(pages)) {
  test(`dead code is counted, and next and previous go through it, in ${form}`, (context) => {
    // The page's clock starts when the browser goes to its address.
    const seconds = (/** @type {Page} */ page) => page.evaluate(() => performance.now() / 1000);
    return withPage(made, async (page) => {
      const opened = await seconds(page);
      await open(page, "sqlite3VdbeExec");
      const largest = (await seconds(page)) - opened;
      const megabytes = (statSync(made.file).size / 1e6).toFixed(1);
      context.diagnostic(`${megabytes} MB open in ${opened.toFixed(2)} s; the largest function takes ${largest.toFixed(2)} s`);
      assert.equal(await page.locator(".notice").count(), form === "IR" ? 1 : 0);

      const total = numberIn(await page.innerText("#stops"));
      assert.ok(total >= 8, `${total}`);
      const [lines, next] = [/** @type {number[]} */ ([]), '[aria-label="Next: dead code"]'];
      const button = await page.locator(next).boundingBox();
      for (let place = 1; place <= Math.min(total, 12); place++) {
        await click(page, next);
        assert.match(await page.innerText("#stops"), new RegExp(`dead code: ${place} of ${total}`));
        assert.ok(await isInView(page, "#code .fact[aria-pressed]"), `place ${place}`);
        lines.push(await markedLine(page));
      }
      assert.deepEqual(lines, lines.toSorted((a, b) => a - b));
      assert.deepEqual(await page.locator(next).boundingBox(), button);
      await press(page, "p");
      assert.equal(await markedLine(page), lines.at(-2));
    });
  });
}

test("minor facts, and Back, keep the place", () =>
  withPage(pages.source, async (page) => {
    await open(page, "sqlite3VdbeExec");
    const row = page.locator(".row", { hasText: "case OP_Column:" });
    const top = async () => {
      await settled(page);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      return (await row.boundingBox())?.y ?? NaN;
    };
    await row.evaluate((element) => element.scrollIntoView());
    await top();
    await row.evaluate((element) => element.scrollIntoView());
    const [before, facts] = [await top(), await page.locator("#code .fact").count()];
    await page.check("#minor");
    assert.ok(Math.abs((await top()) - before) < 3);
    assert.ok((await page.locator("#code .fact").count()) > facts);
    await open(page, "sqlite3Malloc");
    await page.goBack();
    assert.ok(Math.abs((await top()) - before) < 3);
  }));

test("the chart lists every function where a kind holds, or fails, the most first", () =>
  withPage(pages.source, async (page) => {
    const all = await page.innerText("#matches");
    for (const tone of ["holds", "fails"]) {
      const bar = `#chart [data-key="nonnull ${tone}"]`;
      await click(page, bar);
      const matches = await page.innerText("#matches");
      assert.match(matches, new RegExp(`functions where nonnull ${tone}`));
      for (let shown; (shown = await page.locator(".entry").count()) < numberIn(matches); ) {
        await page.locator(".entry").last().scrollIntoViewIfNeeded();
        await page.locator(".entry").nth(shown).waitFor();
      }
      const counts = (await texts(page, ".entry > .aside")).map(numberIn);
      assert.ok(counts.length > 300 && counts.every((count) => count > 0));
      assert.deepEqual(counts, counts.toSorted((a, b) => b - a));
      assert.equal(counts.reduce((a, b) => a + b), numberIn(await page.innerText(bar)));
    }
    await click(page, ".entry");
    await press(page, "n");
    assert.deepEqual(await texts(page, "#code .fact.fails[aria-pressed]"), ["nonnull"]);
    await click(page, "#matches button", "Clear");
    assert.equal(await page.innerText("#matches"), all);
  }));

test("the findings of a large program are listed, and lead to their lines", (context) => {
  const made = report([variable("SQLITE"), "--check"]);
  return withPage(made, async (page) => {
    const seconds = await page.evaluate(() => performance.now() / 1000);
    context.diagnostic(`${(statSync(made.file).size / 1e6).toFixed(1)} MB open in ${seconds.toFixed(2)} s`);
    await page.selectOption("#verdict", "all");
    await page.fill("#search", "sqlite3VdbeExec overflow");
    const place = await page.locator(".finding .place").last().innerText();
    await click(page, ".finding", place);
    assert.ok(await isInView(page, ".row.chosen"));
    assert.equal(place, `sqlite3.c:${await page.textContent(".row.chosen .number")} in sqlite3VdbeExec`);
  });
});
