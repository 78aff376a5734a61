// Draws the report. Every name and line of code goes in as a text node, never as markup.

/**
 * @typedef {{id: number, name: string, symbol: string, place: string,
 *   kinds: Record<string, [holds: number, fails: number]>}} Summary
 * @typedef {[fn: number | null, row: number | null, place: string, text: string]} Link
 * @typedef {{row: number | null, subject: string, text: string, kind: string, position: string,
 *   holds: boolean, minor: boolean, assumed: boolean, verdict: string, support: Link[], chain: Link[],
 *   cause: string | null, remedy: string | null}} Fact
 * @typedef {{rows: [line: number, text: string, dead: boolean][], facts: Fact[]}} Code
 */

/** The list shows no more functions than this at a time. */
const MOST_LISTED = 300;

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} className @param {() => unknown} action @param {(Node | string)[]} children */
function button(className, action, ...children) {
  const element = make("button", className, ...children);
  element.addEventListener("click", action);
  return element;
}

/** @param {Node[]} nodes */
function fragment(nodes) {
  const all = document.createDocumentFragment();
  nodes.forEach((node) => all.append(node));
  return all;
}

/** @param {string | number} id @returns {Promise<unknown>} */
function unpack(id) {
  const bytes = Uint8Array.from(atob(byId(`data-${id}`).textContent), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @param {number} number */
const count = (number) => number.toLocaleString("en");

/** @param {number[][]} pairs @param {0 | 1} side */
const sum = (pairs, side) => pairs.reduce((total, pair) => total + pair[side], 0);

/** Text in which what stands between backticks is code. @param {string} text */
const prose = (text) => text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? make("code", "", part) : part));

const { title, functions } = /** @type {{title: string, functions: Summary[]}} */ (await unpack("index"));
/** @type {{opened?: Summary, kind?: string}} */
const state = {};

function drawList() {
  const query = byId("search").value.trim().toLowerCase();
  const { kind } = state;
  const found = functions.filter(
    (it) => `${it.name}\n${it.symbol}\n${it.place}`.toLowerCase().includes(query) && (!kind || kind in it.kinds),
  );
  const entry = (/** @type {Summary} */ it) => {
    const facts = make("span", "aside", count(sum(Object.values(it.kinds), 0)));
    const element = button(it === state.opened ? "chosen" : "", () => show(it), make("code", "", it.name), facts);
    element.title = it.name;
    return element;
  };
  const first = found.length > MOST_LISTED ? `first ${MOST_LISTED} of ` : "";
  const noun = found.length === 1 ? "function" : "functions";
  byId("matches").textContent = `${first}${count(found.length)} ${noun}${kind ? ` with ${kind}` : ""}`;
  byId("functions").replaceChildren(...found.slice(0, MOST_LISTED).map(entry));
}

function drawChart() {
  const kinds = [...new Set(functions.flatMap((it) => Object.keys(it.kinds)))].map((kind) => {
    const pairs = functions.map((it) => it.kinds[kind] ?? [0, 0]);
    return { kind, holds: sum(pairs, 0), fails: sum(pairs, 1) };
  });
  const widest = Math.max(...kinds.map((it) => it.holds + it.fails));
  const part = (/** @type {string} */ className, /** @type {number} */ size) => {
    const element = make("span", className);
    element.style.width = size ? `max(2px, ${(100 * size) / widest}%)` : "0";
    return element;
  };
  const bars = kinds.sort((a, b) => b.holds - a.holds).map(({ kind, holds, fails }) => {
    const choose = () => {
      state.kind = state.kind === kind ? undefined : kind;
      drawChart();
      drawList();
    };
    const bar = make("span", "bar", part("holds", holds), part("fails", fails));
    const numbers = make("span", "aside", count(holds) + (fails ? ` / ${count(fails)}` : ""));
    return button(kind === state.kind ? "chosen" : "", choose, make("span", "", kind), bar, numbers);
  });
  byId("chart").replaceChildren(...bars);
}

/** @param {Fact} fact */
function explain(fact) {
  const step = (/** @type {Link} */ [id, row, place, text]) => {
    const target = functions.find((it) => it.id === id);
    const where = target ? button("", () => show(target, row), place) : make("span", "", place);
    return make("li", "", where, ...prose(text));
  };
  /** @type {(heading: string, className: string, links: Link[]) => Node[]} */
  const list = (heading, className, links) =>
    links.length ? [make("h2", "", heading), make("ol", className, ...links.map(step))] : [];
  byId("explanation").replaceChildren(
    make("h3", fact.holds ? "holds" : "fails", ...prose(fact.verdict)),
    make("code", "aside", `${fact.position} ${fact.kind}`),
    ...(fact.assumed ? [make("p", "remedy", "This would not be found without the assumptions.")] : []),
    ...list("It rests on", "holds", fact.support),
    ...list(`${fact.holds ? "No more is known" : "What lost it"} (${fact.cause})`, "fails", fact.chain),
    ...(fact.remedy ? [make("p", "remedy", `Help: ${fact.remedy}`)] : []),
  );
  byId("explanation").scrollIntoView({ block: "nearest" });
}

/** @param {Fact} fact @param {string} text */
function chip(fact, text) {
  const choose = () => {
    document.querySelector("[aria-pressed]")?.removeAttribute("aria-pressed");
    element.setAttribute("aria-pressed", "true");
    explain(fact);
  };
  const element = button(`fact ${fact.holds ? "holds" : "fails"}`, choose, fact.assumed ? `${text}*` : text);
  return element;
}

/** @param {Summary} summary @param {number | null} [marked] the row to go to */
async function show(summary, marked) {
  state.opened = summary;
  const code = /** @type {Code} */ (await unpack(summary.id));
  if (state.opened !== summary) return;
  const facts = code.facts.filter((it) => (it.holds || byId("failed").checked) && (!it.minor || byId("minor").checked));
  const byRow = Map.groupBy(facts, (fact) => fact.row);
  const signature = [...Map.groupBy(byRow.get(null) ?? [], (fact) => fact.subject)].flatMap(([subject, group]) => [
    subject ? make("code", "", subject) : make("span", "aside", "function"),
    make("span", "facts", ...group.map((fact) => chip(fact, fact.text))),
  ]);
  const rows = code.rows.map(([line, text, dead], row) => {
    const chips = (byRow.get(row) ?? []).map((fact) => chip(fact, `${fact.subject} ${fact.text}`.trim()));
    const beside = chips.length ? [make("span", "facts", ...chips)] : [];
    const className = `row ${dead ? "dead" : ""} ${row === marked ? "chosen" : ""}`;
    return make("div", className, make("span", "aside", `${line || ""}`), make("code", "", text), ...beside);
  });
  const heading = [make("h1", "", summary.name), make("p", "aside", summary.place)];
  byId("code").replaceChildren(...heading, make("div", "signature", fragment(signature)), fragment(rows));
  byId("code").scrollTop = 0;
  rows[marked ?? -1]?.scrollIntoView({ block: "center" });
  drawList();
}

const pairs = functions.flatMap((it) => Object.values(it.kinds));
document.title = `${title} · Tarski`;
byId("title").textContent = title;
byId("totals").textContent = `${count(sum(pairs, 0))} new facts, ${count(sum(pairs, 1))} failed`;
byId("explanation").append(make("p", "aside", "Click a fact to see what it rests on, or what lost it."));
byId("search").addEventListener("input", drawList);
for (const id of ["failed", "minor"]) byId(id).addEventListener("change", () => state.opened && show(state.opened));
drawChart();
drawList();
if (functions.length) await show(functions.find((it) => it.symbol === "main") ?? functions[0]);
