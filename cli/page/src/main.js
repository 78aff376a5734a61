// Draws what the address says, and only the parts of that which have changed.

import { drawAbout } from "#about";
import { adjust, follow, state } from "#address";
import { drawChart, markChart } from "#chart";
import { anchor, drawCode, markFact, markLine, restore, reveal } from "#code";
import { codeOf, functionNamed, functionWithId, index } from "#data";
import { byId, field, make } from "#dom";
import { drawExplanation, markSteps } from "#explanation";
import { drawFindings, drawVerdicts, markFilters } from "#findings";
import { drawFunctions } from "#functions";
import { focusOn, listenToKeys } from "#keys";
import { showsFailed } from "#lines";
import { markEntry } from "#list";
import { drawStops, markStops } from "#stops";

/** What each part was last drawn from. @type {Map<string, string>} */
const drawn = new Map();
/** Counts the drawings, so that one which had to wait gives way to a later one. */
let drawings = 0;

/** @param {string} part @param {unknown[]} inputs */
function hasChanged(part, ...inputs) {
  const [before, now] = [drawn.get(part), JSON.stringify(inputs)];
  drawn.set(part, now);
  return before !== now;
}

const opened = () => functionNamed(state.function) ?? (index.start === null ? undefined : functionWithId(index.start));

function drawList() {
  const listsFindings = index.isChecked && state.list !== "functions";
  field("search").value = state.search;
  field("order").value = state.order;
  field("failed").checked = showsFailed();
  field("minor").checked = state.minor === "yes";
  const filters = listsFindings ? [state.verdict, state.check, state.file] : [state.kind, state.tone, state.order];
  if (hasChanged("list", listsFindings, state.search, filters)) (listsFindings ? drawFindings : drawFunctions)();
  markEntry(listsFindings ? state.fact : opened()?.symbol);
  markFilters(listsFindings);
  markChart();
}

/** @param {import("#address").Arrival} arrival */
async function draw(arrival) {
  const [drawing, summary] = [++drawings, opened()];
  drawList();
  if (!summary) return byId("code").replaceChildren(make("p", "aside", "The module defines no function."));
  byId("code").ariaBusy = "true";
  const owner = functionNamed(state.of) ?? summary;
  const [code, owners] = await Promise.all([codeOf(summary), codeOf(owner)]);
  if (drawing !== drawings) return;

  const fact = owners.facts.find((it) => it.key === state.fact);
  const hadFocus = byId("code").contains(document.activeElement);
  if (hasChanged("explanation", owner.id, fact?.key)) drawExplanation(owner.symbol, fact);
  if (hasChanged("code", summary.id, state.minor, state.failed, state.kind, state.tone)) {
    drawCode(summary, code);
    drawStops(summary, code);
    byId("code").scrollTop = 0;
  }
  markLine(Number(state.line), Number(state.column) > 0 ? Number(state.column) - 1 : undefined);
  markFact(owner === summary ? fact?.key : undefined);
  markStops();
  markSteps();
  if (arrival.anchor) restore(arrival.anchor);
  else if (arrival.reveals) reveal();
  // In a small window, the explanation may have opened over the fact.
  else if (hadFocus) document.activeElement?.scrollIntoView({ block: "nearest" });
  if (arrival.focus) focusOn(arrival.focus);
  else if (hadFocus && !byId("code").contains(document.activeElement)) byId("code").focus({ preventScroll: true });
  document.title = `${summary.short} · ${index.title} · Tarski`;
  byId("code").ariaBusy = "false";
}

function listenToControls() {
  field("search").addEventListener("input", () => adjust({ search: field("search").value }));
  field("order").addEventListener("change", () => adjust({ order: field("order").value }));
  field("failed").addEventListener("change", () => adjust({ failed: field("failed").checked ? "yes" : "no" }));
  field("minor").addEventListener("change", () => adjust({ minor: field("minor").checked ? "yes" : "" }));
  byId("show-chart").addEventListener("click", () => {
    if (document.body.classList.toggle("charts")) byId("kinds").scrollIntoView();
  });
  byId("close").addEventListener("click", () => {
    document.body.classList.remove("charts");
    adjust({ fact: "", of: "" });
  });
}

drawAbout();
drawChart();
if (index.isChecked) drawVerdicts();
listenToControls();
listenToKeys();
follow({ draw, anchor });
