// Which text a function is shown as, and which parts of that are dead.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { click, compile, fromRoot, open, report, texts, withPage, workspace } from "./harness.js";

/** @param {import("./harness.js").Page} page @param {number} line */
const labels = (page, line) => texts(page, `.row:has(.number:text-is("${line}")) .fact:has-text("dead")`);

test("a line of which a part is dead says which part", () =>
  withPage(report([compile("ring.c")]), async (page) => {
    assert.deepEqual(await texts(page, ".row code .dead"), ["assert", "twice(flip)"]);
    assert.deepEqual(await labels(page, 19), ["dead at column 5: the call to __assert_fail"]);
    assert.deepEqual(await labels(page, 21), ["dead at column 41: twice(flip)"]);
    assert.deepEqual(await texts(page, ".row.dead > code"), ["*taken = 0;", "return -1;"]);
  }));

test("a macro's dead branches get one label, and live lines without instructions stay live", () =>
  withPage(report([compile("lines.c")]), async (page) => {
    await open(page, "shapes");
    assert.deepEqual(await labels(page, 21), ["dead at column 5: the call to note"]);
    assert.deepEqual(await texts(page, ".row .shared, .row code .dead"), ["CHECKED", "return -1"]);
    assert.deepEqual(await texts(page, ".row.dead > code"), ["note(small);", "kept = 2;"]);
  }));

test("a dead catch body is dead", async () => {
  await withPage(report([compile("gauge.cpp")]), async (page) => {
    await open(page, "scaled(int)");
    assert.deepEqual(await texts(page, ".row.dead .number"), ["25", "26", "27", "28"]);
    assert.deepEqual(await texts(page, '.row .fact:has-text("dead")'), ["dead code"]);
  });
  await withPage(report([fromRoot("examples/shapes.ll")]), async (page) => {
    await open(page, "shapes.cpp:18");
    assert.deepEqual(await texts(page, ".row.dead > code"), ["} catch (const TooLarge &) {", "return -1;", "}"]);
  });
});

test("a check of Rust's that cannot fail is shown where it is made", () =>
  withPage(report([compile("tally.rs")]), async (page) => {
    await open(page, "tally::tally");
    assert.deepEqual(await labels(page, 8), ["dead at column 9: the call to panic_bounds_check"]);
    assert.deepEqual(await texts(page, ".row .shared, .row.dead"), ["counts"]);
  }));

for (const [form, save] of /** @type {[string, (text: string) => Buffer][]} */ ([
  ["CRLF and a byte order mark", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
  ["Latin-1", (text) => Buffer.from(text, "latin1")],
])) {
  test(`a source in ${form} reads the same`, () => {
    const folder = workspace();
    const text = readFileSync(join(folder, "ring.c"), "utf8");
    writeFileSync(join(folder, "ring.c"), save(text));
    return withPage(report([compile("ring.c", { folder })]), async (page) => {
      assert.deepEqual(await page.locator(".row > code").allTextContents(), text.split("\n").slice(14, 29));
      assert.deepEqual(await texts(page, ".row code .dead"), ["assert", "twice(flip)"]);
    });
  });
}

/** @param {ReturnType<typeof report>} made */
function assertRefused(made) {
  assert.match(made.messages, /warning: ring\.c is not the file that was compiled/);
  return withPage(made, async (page) => {
    assert.match(await page.innerText("#warnings"), /^ring\.c is not the file that was compiled/);
    assert.match(await page.innerText(".notice"), /^Shown as IR: ring\.c is not the file/);
    assert.match((await texts(page, ".row.dead")).join(), /call void @__assert_fail/);
  });
}

test("a source that was edited gives a warning, and IR", () => {
  const folder = workspace();
  const module = compile("ring.c", { folder });
  writeFileSync(join(folder, "ring.c"), `\n\n${readFileSync(join(folder, "ring.c"), "utf8")}`);
  return assertRefused(report([module]));
});

test("another file of the same name in the current folder is not shown", async () => {
  const [folder, current] = [workspace(), workspace()];
  const module = compile("ring.c", { folder, flags: ["-fdebug-compilation-dir=."] });
  writeFileSync(join(current, "ring.c"), "int other;\n".repeat(40));
  await withPage(report([module], current), async (page) => {
    assert.equal((await texts(page, ".row > code"))[0], "int take(struct ring *ring,");
  });
  rmSync(join(folder, "ring.c"));
  await assertRefused(report([module], current));
});

test("the page says why it shows IR, and when it cannot vouch for a source", async () => {
  const folder = workspace();
  const moved = compile("ring.c", { folder });
  rmSync(join(folder, "ring.c"));
  for (const [words, notice] of /** @type {[string[], RegExp][]} */ ([
    [[moved], /IR: ring\.c was not found/],
    [[compile("ring.c"), "--ir"], /IR, as was asked/],
    [[compile("ring.c", { flags: ["-g0"] })], /IR: it has no debug information/],
    [[compile("ring.c", { flags: ["-gdwarf-4"] })], /no checksum of ring\.c/],
  ])) {
    await withPage(report(words), async (page) => assert.match(await page.innerText(".notice"), notice));
  }
});

test("a place has no more of its path than it needs", () =>
  withPage(report([compile(join(workspace(), "ring.c"), { flags: ["-fdebug-compilation-dir=/elsewhere"] })]), async (page) => {
    await click(page, ".fact", "the branch to line 24 is never taken");
    assert.deepEqual([await texts(page, "h1"), (await texts(page, ".step .place"))[0]], [["take ring.c:15"], "ring.c:22"]);
  }));

test("the page says how it was made", async () => {
  const [module, assumed] = ["sensor.ll", "sensor.assume.ll"].map((name) => fromRoot(`cli/tests/fixtures/${name}`));
  await withPage(report([module, "--deep", "--assume", assumed, "--threads", "1"]), async (page) => {
    assert.notEqual(await page.locator("#code .fact", { hasText: /\*$/ }).count(), 0);
    await click(page, "#show-about");
    const notes = await page.innerText("#notes");
    assert.match(notes, /Made by tarski report sensor\.ll --deep --assume sensor\.assume\.ll, with Tarski/);
    assert.match(notes, /marked \* would not be found without the assumptions/);
  });
  await withPage(report([fromRoot("examples/demo.ll"), "--budget", "5"]), async (page) => {
    assert.match(await page.innerText("#warnings"), /stopped early, at its budget/);
  });
});
