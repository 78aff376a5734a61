// The chart of facts by kind. Either half of a row lists the functions where its kind holds, or fails.

import { adjust, state } from "#address";
import { index, tally } from "#data";
import { all, button, byId, count, item, make } from "#dom";

/** @param {string} kind @param {import("#data").Tone} tone @param {number} number @param {number} widest */
function half(kind, tone, number, widest) {
  if (!number) return make("span", "");
  const bar = make("span", "bar");
  bar.style.width = `max(2px, ${(42 * number) / widest}%)`;
  const chosen = { kind, tone, list: index.isChecked ? "functions" : "" };
  const toggle = () => adjust(state.kind === kind && state.tone === tone ? { kind: "", tone: "" } : chosen);
  const element = item(button(tone, toggle, bar, count(number)));
  element.dataset.key = `${kind} ${tone}`;
  element.setAttribute("aria-label", `${kind} ${tone}: ${count(number)}`);
  return element;
}

export function drawChart() {
  const total = (/** @type {string} */ tone, /** @type {string} */ kind) =>
    index.functions.reduce((sum, it) => sum + tally(it, tone, kind), 0);
  const names = new Set(index.functions.flatMap((it) => Object.keys(it.kinds)));
  const kinds = [...names].map((kind) => ({ kind, holds: total("holds", kind), fails: total("fails", kind) }));
  const widest = Math.max(...kinds.flatMap((it) => [it.holds, it.fails]));
  const rows = kinds
    .sort((a, b) => b.holds - a.holds)
    .map(({ kind, holds, fails }) =>
      make("div", "group", make("span", "", kind), half(kind, "holds", holds, widest), half(kind, "fails", fails, widest)),
    );
  byId("chart").replaceChildren(...rows);
  byId("totals").textContent = `${count(total("holds", ""))} new facts, ${count(total("fails", ""))} failed`;
}

export function markChart() {
  for (const element of all(byId("chart"), "button")) {
    element.setAttribute("aria-pressed", `${element.dataset.key === `${state.kind} ${state.tone}`}`);
  }
}
