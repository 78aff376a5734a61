// The list of functions, as the search and the chart narrow it.

import { adjust, link, opening, state } from "#address";
import { index, tally } from "#data";
import { breakable, button, byId, count, counted, make } from "#dom";
import { fillList } from "#list";

/** @typedef {import("#data").Summary} Summary */

/** The number beside a function, which is also what orders it. @param {Summary} summary */
function measure(summary) {
  if (state.order === "dead") return summary.dead;
  const tone = { facts: "holds", failed: "fails" }[state.order] ?? state.tone;
  return tally(summary, tone, state.kind);
}

function found() {
  const words = state.search.toLowerCase().split(/\s+/);
  const functions = index.functions.filter((it) => {
    const text = `${it.name}\n${it.symbol}\n${it.place}`.toLowerCase();
    return words.every((word) => text.includes(word)) && (!state.kind || tally(it, state.tone, state.kind) > 0);
  });
  if (state.order === "name") return functions.sort((a, b) => a.name.localeCompare(b.name, "en"));
  if (state.order || state.kind) return functions.sort((a, b) => measure(b) - measure(a));
  const isExact = (/** @type {Summary} */ it) => Number(it.short.toLowerCase() === words.join(" "));
  return functions.sort((a, b) => isExact(b) - isExact(a));
}

/** The whole name, since overloads differ only at its end, with its last part stressed. @param {Summary} summary */
function name({ name, short }) {
  const at = name.includes(`${short}(`) ? name.indexOf(`${short}(`) : name.lastIndexOf(short);
  if (at < 0 || name === short) return make("code", "", ...breakable(name));
  const before = breakable(name.slice(0, at));
  return make("code", "path", ...before, make("wbr", ""), make("em", "", short), ...breakable(name.slice(at + short.length)));
}

/** @param {Summary} summary */
function entry(summary) {
  const element = link("entry", () => opening(summary.id), "code", name(summary), make("span", "aside", count(measure(summary))));
  element.dataset.key = summary.symbol;
  element.title = summary.place;
  return element;
}

export function drawFunctions() {
  byId("order").children[0].textContent = state.kind ? "most first" : "in order";
  const functions = found();
  byId("matches").replaceChildren(counted(functions.length, "function"));
  if (state.kind) {
    const clear = button("tool", () => adjust({ kind: "", tone: "" }), "Clear");
    byId("matches").append(` where ${state.kind} ${state.tone === "fails" ? "fails" : "holds"} `, clear);
  }
  fillList(functions, entry);
}
