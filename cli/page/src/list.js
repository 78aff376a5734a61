// The pane that lists functions or findings. However many there are, it makes entries as they are scrolled to.

import { all, byId, fragment } from "#dom";

/** How many entries it gains at a time. */
const BATCH = 200;

const pane = byId("list");

/** @type {IntersectionObserver | undefined} */
let observer;
/** The key of the entry that is open. @type {string | undefined} */
let current;

/** @param {HTMLElement} entry */
function mark(entry) {
  entry.setAttribute("aria-current", `${entry.dataset.key === current}`);
  return entry;
}

/** @template T @param {T[]} entries @param {(entry: T) => HTMLElement} draw */
export function fillList(entries, draw) {
  let drawn = 0;
  const more = () => {
    observer?.disconnect();
    pane.append(fragment(entries.slice(drawn, (drawn += BATCH)).map((it) => mark(draw(it)))));
    if (drawn < entries.length) observer?.observe(/** @type {Element} */ (pane.lastElementChild));
  };
  observer?.disconnect();
  observer = new IntersectionObserver((seen) => seen.some((it) => it.isIntersecting) && more(), { root: pane, rootMargin: "600px" });
  pane.replaceChildren();
  pane.scrollTop = 0;
  more();
}

/** @param {string | undefined} key */
export function markEntry(key) {
  current = key;
  all(pane, ".entry").forEach(mark);
}
