// Keeps all that the page shows in its address, so that Back, a reload and a sent link show the same.

import { functionWithId } from "#data";
import { isByKey, item, make } from "#dom";

/** The parts of the address. One that is empty is left out. */
const BLANK = {
  /** The symbol of the open function, and the line and column that are marked in it. */
  function: "",
  line: "",
  column: "",
  /** The key of the fact that is explained, and its function's symbol if another is open. */
  fact: "",
  of: "",
  /** Which list is shown, if there are findings too, and what is searched for in it. */
  list: "",
  search: "",
  /** What narrows and orders the functions. */
  kind: "",
  tone: "",
  order: "",
  /** What narrows the findings. */
  verdict: "",
  check: "",
  file: "",
  /** Whether these facts are shown: "yes" or "no", if that is not as usual. */
  minor: "",
  failed: "",
};

/**
 * @typedef {typeof BLANK} State
 * @typedef {Partial<State>} Change
 * @typedef {{line: number, top: number}} Anchor A line, and how far below the top of its pane it is.
 * @typedef {{focus?: "code" | "explanation", anchor?: Anchor, reveals?: boolean}} Arrival
 */

function read() {
  const given = new URLSearchParams(location.hash.slice(1));
  return /** @type {State} */ (Object.fromEntries(Object.keys(BLANK).map((name) => [name, given.get(name) ?? ""])));
}

export let state = read();

/** @type {{draw: (arrival: Arrival) => unknown, anchor: () => Anchor | undefined}} */
let page;

/** @param {Change} change */
function address(change) {
  const parts = Object.entries({ ...state, ...change }).filter(([, value]) => value);
  return `#${new URLSearchParams(parts)}`;
}

/** Draws the page now, and whenever the address changes. @param {typeof page} given */
export function follow(given) {
  page = given;
  const arrive = () => {
    state = read();
    page.draw({ anchor: history.state?.anchor, reveals: true });
  };
  addEventListener("popstate", arrive);
  arrive();
}

/** Goes somewhere that Back returns from. @param {Change} change @param {Arrival} [arrival] */
export function go(change, arrival) {
  const next = address(change);
  if (next !== address({})) {
    history.replaceState({ anchor: page.anchor() }, "");
    history.pushState(null, "", next);
  }
  state = { ...state, ...change };
  page.draw({ reveals: true, ...arrival });
}

/** Changes how the same place is shown. @param {Change} change */
export function adjust(change) {
  history.replaceState(null, "", address(change));
  state = { ...state, ...change };
  page.draw({ anchor: page.anchor() });
}

/** The change that marks a spot. The address counts columns from one. @param {import("#data").Spot | null} [spot] */
export const marking = (spot) => ({
  line: `${spot?.line ?? ""}`,
  column: spot?.column === undefined ? "" : `${spot.column + 1}`,
});

/** The change that opens a function, and explains nothing. @param {number} id @param {import("#data").Spot} [spot] */
export const opening = (id, spot) => ({ function: functionWithId(id).symbol, ...marking(spot), fact: "", of: "" });

/**
 * A link within the page, which can also be copied or opened in another tab.
 * @param {string} className
 * @param {() => Change} change
 * @param {Arrival["focus"]} focus where the focus goes, if the link is followed by a key
 * @param {import("#dom").Child[]} children
 */
export function link(className, change, focus, ...children) {
  const element = /** @type {HTMLAnchorElement} */ (make("a", className, ...children));
  const refresh = () => (element.href = address(change()));
  element.href = "#";
  element.addEventListener("pointerenter", refresh);
  element.addEventListener("focus", refresh);
  element.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(change(), isByKey(event) ? { focus } : {});
  });
  return item(element);
}
