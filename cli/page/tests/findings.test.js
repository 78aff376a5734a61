// The page of `--check`, and what `--deep` adds to any page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checked, click, compile, press, report, settled, texts, withPage } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

const module = compile("stack.c");
const stack = report([module, "--check"]);

/** @param {Page} page */
const listed = async (page) => {
  await settled(page);
  return (await texts(page, ".finding .place")).map((place) => place.split(" ")[0]);
};

/** The steps under one heading of the explanation. @param {Page} page @param {string} heading */
const section = async (page, heading) => (await texts(page, `#explanation h2:text-is("${heading}") + ol .step`)).join("\n");

test("it opens on the findings, and one is followed to its cause", () =>
  withPage(stack, async (page) => {
    assert.deepEqual(await texts(page, ".finding .fact"), ["freed", "division"]);
    await click(page, ".finding");
    assert.match(await page.innerText("#explanation h3"), /freed/);
    assert.deepEqual(await texts(page, ".row.chosen > code"), ["return cells[0];"]);
    assert.match(await section(page, "Objects"), /^stack\.c:14.*a block that is allocated here/);
    if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
    await click(page, ".step", "freed here");
    assert.deepEqual(await texts(page, ".row.chosen > code"), ["free(stack->cells);"]);
    await page.reload();
    await click(page, ".step", "the block is allocated");
    assert.deepEqual(await texts(page, ".row.chosen mark"), ["malloc"]);
  }));

test("an unknown says under which call, and what to do", () =>
  withPage(stack, async (page) => {
    await press(page, "/", "ArrowDown", "ArrowDown", "Enter");
    assert.equal(await page.innerText("#explanation h3"), "this divisor may be zero");
    assert.match(await page.innerText(".remedy"), /input has no body here.*--assume/);
    await click(page, ".step", "main calls per_cell");
    assert.deepEqual(await texts(page, ".row.chosen .number"), ["20"]);
    await press(page, "n");
    assert.match(await page.innerText("#stops"), /findings: 1 of 1/);
  }));

test("a proved obligation shows its values, objects and invariants", () =>
  withPage(stack, async (page) => {
    await click(page, '.row:has-text("cells[i] = i") .fact.proved', "bounds");
    assert.match(await section(page, "What is judged"), /cells\[i\], for bounds/);
    assert.match(await section(page, "Values"), /i is 0\.\.=999 at line 18/);
    assert.match(await section(page, "Objects"), /stack\.c:14.*a block that is allocated here/);
    assert.match(await section(page, "Invariants"), /loop invariant .*i <= size/);
  }));

test("findings are filtered by verdict, kind and file", () =>
  withPage(stack, async (page) => {
    await page.selectOption("#verdict", "unknown");
    assert.deepEqual(await listed(page), ["stack.h:7"]);
    await page.selectOption("#verdict", "all");
    await page.selectOption("#check", "freed");
    assert.deepEqual(await listed(page), ["stack.c:23", "stack.c:18", "stack.c:7"]);
    await page.selectOption("#file", "stack.h");
    await page.reload();
    assert.deepEqual([await listed(page), await page.inputValue("#check")], [[], "freed"]);
    await click(page, "#matches button", "Clear");
    await page.fill("#search", "divisor");
    assert.deepEqual(await listed(page), ["stack.h:7"]);
    await click(page, "#list-functions");
    assert.deepEqual(await texts(page, ".entry code"), ["main", "per_cell", "release"]);
    await click(page, '#verdicts [data-key="freed fails"]');
    assert.deepEqual(await listed(page), ["stack.c:23"]);
  }));

for (const name of ["stack.c", "gauge.cpp", "tally.rs"]) {
  test(`the page has each obligation that the command counts, in ${name}`, () => {
    const own = compile(name);
    const rows = checked(own).counts.map((it) => [it.kind, it.proved, it.unreachable, it.unknown, it.fails].join(" "));
    return withPage(report([own, "--check"]), async (page) => {
      const shown = (await page.locator("#verdicts .group").allInnerTexts()).map((row) => row.split(/\s+/).join(" "));
      assert.deepEqual(shown, rows.filter((row) => !row.endsWith(" 0 0 0 0")).sort());
      assert.ok(shown.length > 2);
    });
  });
}

test("a deep run shows a loop's invariant on its line", () =>
  withPage(report([module, "--deep"]), async (page) => {
    await click(page, '.row:has-text("for (") .fact', /loop invariant .*i <= size/);
    assert.match(await page.innerText("#explanation"), /each turn keeps it/);
  }));
