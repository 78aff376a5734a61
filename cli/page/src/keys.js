// The keyboard. Each pane is one stop for Tab, and the arrow keys move within it.

import { showAbout } from "#about";
import { entrance } from "#code";
import { all, byId, field, first } from "#dom";
import { advanceLatest } from "#stops";

const PANES = ["list", "code", "explanation", "verdicts", "chart"].map(byId);

/** @param {HTMLElement} pane */
const wayInto = (pane) =>
  pane.id === "code" ? entrance() : (first(pane, '[aria-current="true"], [aria-pressed="true"]') ?? first(pane, ".item"));

/** @param {string} id */
export const focusOn = (id) => (wayInto(byId(id)) ?? byId(id)).focus();

/**
 * The item after or before the focus. Up and down skip the rest of a group, such as a line.
 * @param {HTMLElement} pane @param {HTMLElement} from @param {1 | -1} direction @param {boolean} leavesGroup
 */
function neighbour(pane, from, direction, leavesGroup) {
  const origin = (leavesGroup && from.closest(".group")) || from;
  const side = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const isBeyond = (/** @type {HTMLElement} */ it) =>
    origin.compareDocumentPosition(it) & side && (origin === pane || !origin.contains(it)) && !it.closest("details:not([open]) ul");
  const items = all(pane, ".item");
  const found = direction > 0 ? items.find(isBeyond) : items.findLast(isBeyond);
  const group = leavesGroup ? found?.closest(".group") : undefined;
  return group ? first(group, ".item") : found;
}

/** @param {string} key @returns {(() => unknown) | undefined} */
function inSearch(key) {
  const top = first(byId("list"), ".item");
  return { ArrowDown: () => top?.focus(), Enter: () => top?.click() }[key];
}

/** @param {string} key @param {HTMLElement} from @returns {(() => unknown) | undefined} */
function elsewhere(key, from) {
  const pane = PANES.find((it) => it.contains(from));
  const search = () => field("search").select();
  const move = (/** @type {1 | -1} */ direction, /** @type {boolean} */ leavesGroup) =>
    pane && (() => (neighbour(pane, from, direction, leavesGroup) ?? (pane.id === "list" && direction < 0 ? byId("search") : from)).focus());
  return {
    ArrowDown: move(1, true),
    ArrowUp: move(-1, true),
    ArrowRight: move(1, false),
    ArrowLeft: move(-1, false),
    Escape: from.closest("aside") ? () => focusOn("code") : search,
    "/": search,
    "?": showAbout,
    c: () => focusOn("code"),
    e: () => focusOn("explanation"),
    n: () => advanceLatest(1),
    p: () => advanceLatest(-1),
  }[key];
}

/** Tab reaches a pane itself, which hands the focus on and steps out of the way until it is left. @param {HTMLElement} pane */
function makeOneStop(pane) {
  pane.tabIndex = 0;
  pane.addEventListener("focus", () => pane.matches(":focus-visible") && wayInto(pane)?.focus());
  pane.addEventListener("focusin", (event) => (pane.tabIndex = event.target === pane ? 0 : -1));
  pane.addEventListener("focusout", () => (pane.tabIndex = 0));
}

export function listenToKeys() {
  PANES.forEach(makeOneStop);
  addEventListener("keydown", (event) => {
    const from = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || from.closest("select, dialog")) return;
    const action = from.id === "search" ? inSearch(event.key) : elsewhere(event.key, from);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
