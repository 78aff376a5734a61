// Getting about: by the address, by the keyboard, and in a small window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, compile, fromRoot, isInView, press, report, settled, texts, withPage } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

const [demo, ring] = [report([fromRoot("examples/demo.ll")]), report([compile("ring.c")])];

/** The function, the marked line and the verdict. @param {Page} page */
const place = (page) => texts(page, "h1, .row.chosen .number, #explanation h3");

/** @param {Page} page */
const focused = (page) => page.evaluate(() => `${document.activeElement?.closest("[id]")?.id}: ${document.activeElement?.textContent}`);

test("Back, Forward, a reload and a sent address show the same function, line and explanation", () =>
  withPage(demo, async (page) => {
    const [start, atFact, atStep] = [
      ["entry demo.c:32"],
      ["entry demo.c:32", "32", "keep may be captured"],
      ["stash demo.c:7", "8", "keep may be captured"],
    ];
    await click(page, ".fact.fails", "captures");
    await click(page, ".step", "demo.c:8");
    assert.deepEqual(await place(page), atStep);
    await withPage({ url: page.url() }, async (sent) => assert.deepEqual(await place(sent), atStep));
    for (const [move, expected] of /** @type {const} */ ([
      ["reload", atStep],
      ["goBack", atFact],
      ["goBack", start],
      ["goForward", atFact],
    ])) {
      await page[move]();
      await settled(page);
      assert.deepEqual(await place(page), expected, move);
    }
  }));

test("an address that makes no sense opens the first function", () =>
  withPage({ url: `${demo.url}#function=gone&line=x&column=-4&fact="]&of=%&kind=constructor&order=toString` }, async (page) => {
    assert.deepEqual(await place(page), ["entry demo.c:32"]);
  }));

test("a few keys lead from the search to the code, to an explanation and back", () =>
  withPage(demo, async (page) => {
    await press(page, "/", "r", "e", "l", "Enter");
    assert.match(await page.innerText("h1"), /^relay/);
    assert.equal(await focused(page), "code: nosync");
    await press(page, "ArrowRight");
    assert.equal(await focused(page), "code: nofree");
    await press(page, "ArrowDown", "ArrowUp", "Enter");
    assert.match(await focused(page), /^explanation: demo\.c:11/);
    await press(page, "ArrowDown", "Enter");
    assert.deepEqual(await place(page), ["relay demo.c:11", "12", "relay has nosync"]);
    assert.match(await focused(page), /^explanation: .*stash has nosync/);
    await press(page, "Escape");
    assert.equal(await focused(page), "code: stash");
    await press(page, "Enter");
    assert.match(await page.innerText("h1"), /^stash/);
    await press(page, "Escape");
    assert.match(await focused(page), /^search/);
  }));

test("Tab takes each pane in one step, in both directions", () =>
  withPage(demo, async (page) => {
    await click(page, ".fact.fails", "captures");
    await page.focus("#search");
    const panes = [];
    for (const key of [...Array(4).fill("Tab"), ...Array(4).fill("Shift+Tab")]) {
      await press(page, key);
      panes.push((await focused(page)).split(":")[0]);
    }
    assert.deepEqual(panes, ["list", "code", "explanation", "chart", "explanation", "code", "list", "search"]);
  }));

test("a window of 960 by 600 has room for the code, also beside an explanation", () =>
  withPage(
    ring,
    async (page) => {
      const size = async () => (await page.locator("#code").boundingBox()) ?? assert.fail("the code is hidden");
      assert.ok((await size()).width >= 720 && (await size()).height >= 500, JSON.stringify(await size()));
      await click(page, ".fact", "dead code");
      assert.ok((await size()).height >= 300 && (await page.isVisible("#explanation h3")));
      assert.ok(await isInView(page, "#code [aria-pressed]"));
      await click(page, "#close");
      await click(page, "#show-chart");
      assert.ok(await page.isVisible("#chart"));
    },
    { viewport: { width: 960, height: 600 } },
  ));

/** The contrast of each element's text with what is behind it, as WCAG defines it. @param {Element[]} elements */
function contrasts(elements) {
  const luminance = (/** @type {string} */ colour) => {
    const channels = (colour.match(/[\d.]+/g) ?? []).map((it) => Number(it) / 255);
    const [red, green, blue] = channels.map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  /** @type {(element: Element) => string} */
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" && element.parentElement ? behind(element.parentElement) : colour;
  };
  return elements.map((element) => {
    const { color, opacity } = getComputedStyle(element);
    const ratio = luminance(color) / luminance(behind(element));
    return opacity === "1" ? Math.max(ratio, 1 / ratio) : 0;
  });
}

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`dead code and facts have enough contrast in the ${colorScheme} scheme`, () =>
    withPage(
      ring,
      async (page) => {
        await click(page, ".fact", "dead code");
        const ratios = await page.locator(".row > code, .row .dead, .number, #code .fact, .call").evaluateAll(contrasts);
        assert.ok(ratios.length > 30 && Math.min(...ratios) >= 4.5, `${Math.min(...ratios)}`);
      },
      { colorScheme },
    ));
}
