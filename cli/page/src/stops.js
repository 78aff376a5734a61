// Counts the places in the open function that a reader looks for, and goes from one to the next.

import { go, state } from "#address";
import { index, isOpen } from "#data";
import { button, byId, count, make } from "#dom";
import { explaining } from "#lines";

/**
 * @typedef {import("#data").Fact} Fact
 * @typedef {{name: string, facts: Fact[]}} Tour
 */

/** @type {Tour[]} */
let tours = [];
let symbol = "";
/** The name of the tour that was last used, which the keys go on with. */
let latest = "";

/** @param {Fact} fact */
const lineOf = (fact) => fact.spot?.line ?? Infinity;

/** @param {Tour} tour */
const position = (tour) => (state.of ? -1 : tour.facts.findIndex((fact) => fact.key === state.fact));

/** @param {Tour} tour @param {1 | -1} direction @param {import("#address").Arrival} [arrival] */
function advance(tour, direction, arrival) {
  const { facts } = tour;
  const [at, line] = [position(tour), Number(state.line)];
  const nearest = direction > 0 ? facts.findIndex((it) => lineOf(it) >= line) : facts.findLastIndex((it) => lineOf(it) <= line);
  const next = at >= 0 ? at + direction : nearest >= 0 ? nearest : Math.min(direction, 0);
  const fact = facts.at(next % facts.length);
  latest = tour.name;
  if (fact) go(explaining(symbol, fact), arrival);
}

/** Goes on with the tour that was last used, or else the first. @param {1 | -1} direction */
export function advanceLatest(direction) {
  const open = tours.filter((tour) => tour.facts.length);
  const tour = open.find((it) => it.name === latest) ?? open[0];
  if (tour) advance(tour, direction, { focus: "code" });
}

/** @param {Tour} tour */
function control(tour) {
  const arrow = (/** @type {1 | -1} */ direction, /** @type {string} */ word, /** @type {string} */ sign) => {
    const element = button("tool", () => advance(tour, direction), sign);
    element.setAttribute("aria-label", `${word}: ${tour.name}`);
    element.title = `${word} (${word[0].toLowerCase()})`;
    element.tabIndex = -1;
    return element;
  };
  const arrows = tour.facts.length ? [arrow(-1, "Previous", "↑"), arrow(1, "Next", "↓")] : [];
  // The label changes in width, which must not move the arrows from under the pointer.
  return make("span", "tour", ...arrows, make("span", "aside"));
}

/** @param {import("#data").Summary} summary @param {import("#data").Code} code */
export function drawStops(summary, code) {
  const tour = (/** @type {string} */ name, /** @type {(fact: Fact) => boolean} */ test) => ({
    name,
    facts: code.facts.filter(test).sort((a, b) => lineOf(a) - lineOf(b) || (a.spot?.column ?? 0) - (b.spot?.column ?? 0)),
  });
  const chosen = tour(`${state.kind} ${state.tone}`, (it) => it.kind === state.kind && it.tone === state.tone);
  symbol = summary.symbol;
  tours = [...(state.kind ? [chosen] : []), ...(index.isChecked ? [tour("findings", isOpen)] : []), tour("dead code", (it) => it.isDeadCode)];
  byId("stops").replaceChildren(...tours.map(control));
}

export function markStops() {
  for (const [at, tour] of tours.entries()) {
    const current = position(tour) < 0 ? "" : `${count(position(tour) + 1)} of `;
    const label = /** @type {Element} */ (byId("stops").children[at].lastElementChild);
    label.textContent = `${tour.name}: ${current}${tour.facts.length ? count(tour.facts.length) : "none"}`;
  }
}
