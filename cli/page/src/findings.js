// The list of findings, its filters, and the table of verdicts.

import { adjust, link, marking, state } from "#address";
import { findings, functionWithId, isOpen } from "#data";
import { all, button, byId, count, counted, field, item, make, prose } from "#dom";
import { fillList } from "#list";

/** @typedef {import("#data").Finding} Finding */

/** What each verdict is called, the best first. */
const VERDICTS = { proved: "proved", unreachable: "unreachable", unknown: "unknown", broken: "fails" };

/** @param {Finding} finding */
const verdictOf = (finding) => VERDICTS[/** @type {keyof VERDICTS} */ (finding.tone)];

function found() {
  const words = state.search.toLowerCase().split(/\s+/).filter(Boolean);
  const hasWords = (/** @type {Finding} */ it) => {
    const text = `${it.kind}\n${it.text}\n${it.place}\n${functionWithId(it.function).name}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return findings.filter(
    (it) =>
      (state.verdict ? ["all", verdictOf(it)].includes(state.verdict) : isOpen(it)) &&
      (!state.check || it.kind === state.check) &&
      (!state.file || it.file === state.file) &&
      (!words.length || hasWords(it)),
  );
}

/** @param {Finding} finding */
function entry(finding) {
  const { symbol, short } = functionWithId(finding.function);
  const change = () => ({ function: symbol, ...marking(finding.spot), fact: finding.key, of: "" });
  const element = link(
    "entry finding",
    change,
    "explanation",
    make("span", `fact ${finding.tone}`, finding.count > 1 ? `${finding.kind} ×${finding.count}` : finding.kind),
    make("code", "place", `${finding.place} in ${short}`),
    make("span", "text", ...prose(finding.text)),
  );
  element.dataset.key = finding.key;
  return element;
}

export function drawFindings() {
  const listed = found();
  byId("matches").replaceChildren(counted(listed.length, "finding"));
  if (state.verdict || state.check || state.file) {
    byId("matches").append(" ", button("tool", () => adjust({ verdict: "", check: "", file: "" }), "Clear"));
  } else if (!listed.length && !state.search) {
    byId("matches").replaceChildren("Nothing fails, and nothing is unknown.");
  }
  fillList(listed, entry);
}

/** @param {"verdict" | "check" | "file"} name @param {string} blank what choosing none is called @param {string[]} choices */
function offer(name, blank, choices) {
  field(name).replaceChildren(new Option(blank, ""), ...choices.map((choice) => new Option(choice, choice)));
  field(name).addEventListener("change", () => adjust({ [name]: field(name).value }));
}

/** @param {string} check @param {Finding[]} own */
function tableRow(check, own) {
  const cells = Object.entries(VERDICTS).map(([tone, verdict]) => {
    const number = own.reduce((sum, it) => sum + (it.tone === tone ? it.count : 0), 0);
    if (!number) return make("span", "aside", "0");
    const cell = item(button(tone, () => adjust({ list: "", verdict, check, file: "" }), count(number)));
    cell.dataset.key = `${check} ${verdict}`;
    cell.setAttribute("aria-label", `${check} ${verdict}: ${count(number)}`);
    return cell;
  });
  return make("div", "group", make("span", "", check), ...cells);
}

/** Draws what stays the same whatever is chosen. */
export function drawVerdicts() {
  const kinds = [...Map.groupBy(findings, (it) => it.kind)].sort(([a], [b]) => a.localeCompare(b, "en"));
  offer("verdict", "fails or unknown", [...Object.values(VERDICTS).reverse(), "all"]);
  offer("check", "any kind", kinds.map(([kind]) => kind));
  offer("file", "any file", [...new Set(findings.map((it) => it.file))].filter(Boolean).sort());
  const heading = make("div", "heading", make("h2", "", "Obligations"), ...Object.values(VERDICTS).map((it) => make("span", "aside", it)));
  byId("verdicts").replaceChildren(heading, ...kinds.map(([kind, own]) => tableRow(kind, own)));
  byId("verdicts").hidden = byId("tabs").hidden = false;
  byId("list-findings").addEventListener("click", () => adjust({ list: "", search: "" }));
  byId("list-functions").addEventListener("click", () => adjust({ list: "functions", search: "" }));
  const total = (/** @type {string} */ tone) => count(findings.reduce((sum, it) => sum + (it.tone === tone ? it.count : 0), 0));
  byId("totals").textContent = `${total("broken")} failing, ${total("unknown")} unknown, ${total("proved")} proved`;
}

/** @param {boolean} isListed whether the findings are, rather than the functions */
export function markFilters(isListed) {
  byId("list-findings").setAttribute("aria-pressed", `${isListed}`);
  byId("list-functions").setAttribute("aria-pressed", `${!isListed}`);
  [byId("filters").hidden, byId("order").hidden] = [!isListed, isListed];
  for (const name of /** @type {const} */ (["verdict", "check", "file"])) field(name).value = state[name];
  for (const cell of all(byId("verdicts"), "button")) {
    cell.setAttribute("aria-pressed", `${isListed && cell.dataset.key === `${state.check} ${state.verdict}`}`);
  }
}
