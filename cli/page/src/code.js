// The open function: its signature, its callers and its lines, and which of them is in view.

import { link, opening } from "#address";
import { all, breakable, byId, counted, first, fragment, item, make, prose } from "#dom";
import { chip, isShown, lineText, row } from "#lines";

/**
 * @typedef {import("#data").Code} Code
 * @typedef {import("#data").Fact} Fact
 * @typedef {import("#data").Summary} Summary
 * @typedef {import("#address").Anchor} Anchor
 */

/** The browser lays out only the chunks of lines that are in view. */
const LINES_TO_A_CHUNK = 50;

const pane = byId("code");

/** @type {Map<number, {line: import("#lines").Line, element: HTMLElement}>} */
let rows = new Map();
/** @type {{line: number, column?: number} | undefined} */
let marked;

/** @param {string} symbol @param {Fact[]} facts */
function signature(symbol, facts) {
  const groups = [...Map.groupBy(facts, (fact) => fact.subject)].map(([subject, group]) => {
    const label = subject ? make("code", "", subject) : make("span", "aside", "function");
    return make("div", "group", label, make("span", "facts", ...group.map((fact) => chip(symbol, fact))));
  });
  return make("div", "signature", fragment(groups));
}

/** @param {Code} code */
function callers({ callers, hasOtherCallers }) {
  if (!callers.length) return make("p", "aside", hasOtherCallers ? "No call of it is known." : "Nothing calls it.");
  const text = `Called from ${counted(callers.length, "place")}${hasOtherCallers ? ", and perhaps from others" : ""}`;
  const entries = callers.flatMap(({ to, place, text }) =>
    to ? [make("li", "", link("", () => opening(...to), "code", place), " ", text)] : [],
  );
  return make("details", "callers", item(make("summary", "aside", text)), make("ul", "", fragment(entries)));
}

/** Facts about code that the compiler made up, or that comes from another file. @param {string} symbol @param {Fact[]} facts */
function unplaced(symbol, facts) {
  if (!facts.length) return [];
  const chips = make("div", "facts group", fragment(facts.map((fact) => chip(symbol, fact))));
  return [make("section", "unplaced", make("h2", "", "In code that has no line here"), chips)];
}

/** @param {Summary} summary @param {Code} code */
export function drawCode({ symbol, name, place }, code) {
  const facts = Map.groupBy(code.facts.filter(isShown), (fact) => (fact.isSignature ? "signature" : fact.spot?.line));
  const parts = Map.groupBy(code.deadParts, (part) => part.line);
  const calls = Map.groupBy(code.calls, (call) => call.line);
  const dead = new Set(code.deadLines);
  const chunks = [];
  [rows, marked] = [new Map(), undefined];
  for (const [at, text] of code.rows.entries()) {
    const number = code.first + at;
    const beside = { parts: parts.get(number) ?? [], calls: calls.get(number) ?? [], facts: facts.get(number) ?? [] };
    const line = { line: number, text, isDead: dead.has(number), ...beside };
    const element = row(symbol, line);
    rows.set(number, { line, element });
    if (at % LINES_TO_A_CHUNK === 0) chunks.push(make("div", at ? "chunk" : ""));
    chunks[chunks.length - 1].append(element);
  }
  pane.replaceChildren(
    make("h1", "", ...breakable(name), " ", make("span", "aside", place)),
    ...(code.notice ? [make("p", "notice aside", ...prose(code.notice))] : []),
    callers(code),
    signature(symbol, facts.get("signature") ?? []),
    fragment(chunks),
    ...unplaced(symbol, facts.get(undefined) ?? []),
  );
}

/** Marks a line, and the token at a column of it. @param {number} line @param {number} [column] */
export function markLine(line, column) {
  if (marked?.line === line && marked.column === column) return;
  const set = (/** @type {number} */ number, /** @type {boolean} */ isChosen) => {
    const shown = rows.get(number);
    shown?.element.classList.toggle("chosen", isChosen);
    shown?.element.children[1].replaceWith(lineText(shown.line, isChosen ? column : undefined));
  };
  if (marked) set(marked.line, false);
  set(line, true);
  marked = { line, column };
}

/** @param {string | undefined} key */
export function markFact(key) {
  for (const element of all(pane, "[aria-pressed]")) element.removeAttribute("aria-pressed");
  if (key) first(pane, `[data-key="${CSS.escape(key)}"]`)?.setAttribute("aria-pressed", "true");
}

const markedRow = () => marked && rows.get(marked.line)?.element;

/** @param {Element} element */
function isInView(element) {
  const [own, view] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  return own.top >= view.top && own.bottom <= view.bottom;
}

/** The lines around one have guessed heights until they are laid out, which would move it. @param {Element} element */
function layOutAround(element) {
  const chunk = element.closest(".chunk");
  for (const near of [chunk?.previousElementSibling, chunk, chunk?.nextElementSibling]) near?.classList.add("laid-out");
}

/** Brings the marked line into view, or else the fact that is explained. */
export function reveal() {
  const element = markedRow() ?? first(pane, "[aria-pressed]");
  if (!element) return;
  layOutAround(element);
  if (!isInView(element)) element.scrollIntoView({ block: "center" });
}

/** What the reader is looking at: the marked line, or else the topmost. @returns {Anchor | undefined} */
export function anchor() {
  const { top } = pane.getBoundingClientRect();
  const reachesView = (/** @type {Element} */ element) => element.getBoundingClientRect().bottom > top;
  const chosen = markedRow();
  const chunk = [...pane.children].find((it) => it.firstElementChild?.matches(".row") && reachesView(it));
  const element = chosen && isInView(chosen) ? chosen : [...(chunk?.children ?? [])].find(reachesView);
  if (!element) return undefined;
  return { line: Number(element.firstElementChild?.textContent), top: element.getBoundingClientRect().top - top };
}

/** Puts a line back where it was. @param {Anchor} anchor */
export function restore({ line, top }) {
  const element = rows.get(line)?.element;
  if (!element) return;
  layOutAround(element);
  pane.scrollTop += element.getBoundingClientRect().top - pane.getBoundingClientRect().top - top;
}

/** Where the keyboard enters the code: at the fact that is explained, or the marked line, or the first in view. */
export function entrance() {
  const chosen = markedRow();
  const pressed = first(pane, "[aria-pressed]");
  if (pressed && (!chosen || pressed.dataset.line === `${marked?.line}`)) return pressed;
  const from = chosen ?? (pane.scrollTop > 0 ? rows.get(anchor()?.line ?? 0)?.element : undefined);
  if (!from) return first(pane, ".fact") ?? first(pane, ".item") ?? pane;
  from.tabIndex = -1;
  return first(from, ".item") ?? from;
}
