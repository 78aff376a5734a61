// Facts, their explanations, and the names in both.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, compile, fromRoot, open, report, texts, withPage } from "./harness.js";

const [ring, gauge, tally] = ["ring.c", "gauge.cpp", "tally.rs"].map((name) => report([compile(name)]));

test("a search, a click and an explanation", () =>
  withPage(report([fromRoot("examples/demo.ll")]), async (page) => {
    await page.fill("#search", "CLAM");
    assert.deepEqual(await texts(page, ".entry code"), ["clamp"]);
    await open(page, "entry");
    await click(page, ".fact", "off 10..=17");
    assert.equal(await page.textContent("#explanation h3"), "off is 10..=17");

    await click(page, ".fact.fails", "captures");
    assert.equal(await page.textContent("#explanation h3"), "keep may be captured");
    await click(page, ".step", /demo\.c:8\s*which stores it in the global saved/);
    assert.deepEqual(await texts(page, ".row.chosen > code"), ["saved = q;"]);

    await page.uncheck("#failed");
    await page.locator("#code .fact.fails").first().waitFor({ state: "detached" });
  }));

test("unoptimised C++ and Rust give facts, and a note", async () => {
  assert.match(gauge.messages, /^note: every function is `optnone`/);
  await withPage(gauge, async (page) => {
    await open(page, "bucket");
    assert.ok((await texts(page, ".signature .fact")).includes("1..=4"));
  });
  assert.match(tally.messages, /^note: .*debug build.*--prepare/);
  await withPage(tally, async (page) => {
    await open(page, "halved");
    assert.ok((await texts(page, ".row .fact")).includes("half 0..=127"));
  });
});

for (const [language, made, names, expected] of /** @type {const} */ ([
  ["C++", gauge, ["bucket", "announce", "scaled(int)", "scaled(int,"], /this->level/],
  ["Rust", tally, ["tally::tally", "halved", "tally::main"], /text\.length/],
])) {
  test(`${language} is explained in the names of its source`, () =>
    withPage(made, async (page) => {
      let said = "";
      await page.check("#minor");
      for (const name of names) {
        await open(page, name);
        for (const fact of await page.locator("#code .fact").all()) {
          await fact.dispatchEvent("click", { detail: 1 });
          said += `${await fact.textContent()}\n${await page.innerText("#explanation")}\n`;
        }
      }
      assert.match(said, expected);
      assert.deepEqual(said.match(/.*(%\w|_Z|_RN).*/g), null);
    }));
}

test("the list shows whole names, and Rust opens on the user's main", async () => {
  await withPage(gauge, async (page) => {
    await page.fill("#search", "scaled");
    const names = ["instruments::Gauge::scaled(int) const", "instruments::Gauge::scaled(int, unsigned int) const"];
    assert.deepEqual(await texts(page, ".entry code"), names);
    const isCut = (/** @type {Element[]} */ all) => all.some((it) => it.scrollWidth > it.clientWidth);
    assert.equal(await page.locator("#list, .entry code").evaluateAll(isCut), false);
  });
  await withPage(tally, async (page) => {
    assert.match(await page.innerText("h1"), /^tally::main/);
    const names = await texts(page, ".entry code");
    assert.equal(new Set(names).size, names.length);
  });
});

for (const [subject, fact, expected] of /** @type {const} */ ([
  ["a function", "take:taken noalias", ["15", "take"]],
  ["a parameter", "take:taken nonnull", ["16", "taken"]],
])) {
  test(`a step about ${subject} marks its line`, () =>
    withPage({ url: `${ring.url}#fact=${fact}` }, async (page) => {
      assert.equal(await page.locator(".row.chosen").count(), 0);
      await click(page, ".step", `ring.c:${expected[0]}`);
      assert.deepEqual(await texts(page, ".row.chosen .number, .row.chosen mark"), expected);
    }));
}

test("a fact with no line is not taken for one of the whole function", () =>
  withPage(report([compile("lines.c")]), async (page) => {
    await open(page, "count");
    assert.deepEqual(await texts(page, ".signature .group > :first-child"), ["function", "return"]);
    assert.match(await page.innerText(".row:has-text('for (')"), /i 0\.\.=4/);
    assert.match(await page.innerText(".unplaced"), /no line here\s+low 0\.\.=3/);
  }));

test("calls lead to their targets, and functions to their callers", () =>
  withPage(ring, async (page) => {
    await click(page, "code .call", "wrap");
    assert.match(await page.innerText("h1"), /^wrap/);
    await open(page, "take");
    await click(page, ".facts .call", "twice");
    await click(page, ".callers summary", /^Called from 2 places/);
    assert.deepEqual(await texts(page, ".callers li"), ["ring.c:21 take, in dead code", "ring.c:28 take, through a pointer"]);
    await click(page, ".callers a", "ring.c:28");
    assert.deepEqual(await texts(page, ".row.chosen .number, .row.chosen mark"), ["28", "change"]);
    await click(page, ".fact", "calls {");
    await click(page, ".step", /ring\.c:13\s*negated$/);
    assert.match(await page.innerText("h1"), /^negated/);
  }));

test("names stay text", () =>
  withPage(report([fromRoot("cli/page/names.ll")]), async (page) => {
    await click(page, ".fact.fails", "nosync");
    assert.match(await page.innerText("#explanation"), /it calls <\/script><b>/);
    await open(page, "</script><b>");
    await page.reload();
    await page.getByText('ret i8 %"<img src=x>"').waitFor();
    assert.equal(await page.locator("b, img").count(), 0);
  }));
