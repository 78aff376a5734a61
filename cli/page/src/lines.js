// One line of code, with its dead parts, its calls and the facts beside it.

import { go, link, marking, opening, state } from "#address";
import { functionWithId, index } from "#data";
import { button, isByKey, item, make } from "#dom";

/**
 * @typedef {import("#data").Fact} Fact
 * @typedef {import("#data").Call} Call
 * @typedef {import("#data").Span} Span
 * @typedef {{line: number, text: string, isDead: boolean, parts: import("#data").DeadPart[], calls: Call[],
 *   facts: Fact[]}} Line
 */

/** What a column points at: a word, or a run of signs. */
const TOKEN = /^(?:[\p{L}\p{N}_]+|[-+*/%<>=!&|^]+|.)/u;

/** Beside findings, facts that merely failed would look like faults. */
export const showsFailed = () => (state.failed ? state.failed === "yes" : !index.isChecked);

/** The kind that the chart has chosen is shown in any case. @param {Fact} fact */
export function isShown(fact) {
  if (fact.kind === state.kind && fact.tone === state.tone) return true;
  return (fact.tone !== "fails" || showsFailed()) && (!fact.isMinor || state.minor === "yes");
}

/** The change that explains a fact of a function. @param {string} symbol @param {Fact} fact */
export const explaining = (symbol, fact) => ({ function: symbol, ...marking(fact.spot), fact: fact.key, of: "" });

/** @param {string} symbol @param {Fact} fact */
export function chip(symbol, fact) {
  const choose = (/** @type {MouseEvent} */ event) =>
    go(explaining(symbol, fact), { reveals: false, focus: isByKey(event) ? "explanation" : undefined });
  const subject = fact.subject && !fact.isSignature ? [make("span", "subject", fact.subject), " "] : [];
  const element = item(button(`fact ${fact.tone}`, choose, ...subject, fact.text, fact.isAssumed ? "*" : ""));
  element.dataset.key = fact.key;
  element.dataset.line = `${fact.spot?.line}`;
  if (fact.isAssumed) element.title = "This would not be found without the assumptions.";
  return element;
}

/** @param {Call} call @param {string} className @param {import("#dom").Child[]} children */
function callLink({ target }, className, ...children) {
  const element = link(className, () => opening(target), "code", ...children);
  element.title = functionWithId(target).name;
  return element;
}

/** The text, cut wherever a dead part, a link or the mark starts or ends. @param {Line} line @param {number} [column] */
export function lineText({ text, parts, calls }, column) {
  if (!parts.length && !calls.length && column === undefined) return make("code", "", text);
  const characters = [...text];
  const token = column === undefined ? undefined : TOKEN.exec(characters.slice(column).join(""))?.[0];
  /** @type {Span | null} */
  const mark = column !== undefined && token ? [column, column + [...token].length] : null;
  const spans = [mark, ...parts.map((it) => it.span), ...calls.map((it) => it.span)];
  const cuts = [...new Set([0, characters.length, ...spans.flatMap((span) => span ?? [])])].sort((a, b) => a - b);
  const code = make("code", "");
  const holders = new Map(parts.map((part) => [part, make("span", part.isShared ? "shared" : "dead")]));
  for (const [at, end] of cuts.slice(1).entries()) {
    const covers = (/** @type {Span | null} */ span) => span && span[0] < end && end <= span[1];
    const [part, call] = [parts.find((it) => covers(it.span)), calls.find((it) => covers(it.span))];
    /** @type {import("#dom").Child} */
    let piece = characters.slice(cuts[at], end).join("");
    if (covers(mark)) piece = make("mark", "", piece);
    if (call) piece = callLink(call, "call", piece);
    const holder = part && holders.get(part);
    holder?.append(piece);
    code.append(holder ?? piece);
  }
  return code;
}

/** @param {string} symbol @param {Line} line */
export function row(symbol, line) {
  const unnamed = line.calls.filter((call) => !call.span);
  const beside = [
    ...line.facts.map((fact) => chip(symbol, fact)),
    ...unnamed.map((call) => callLink(call, "call aside", `→ ${functionWithId(call.target).short}`)),
  ];
  const element = make("div", `row group${line.isDead ? " dead" : ""}`, make("span", "number", `${line.line}`), lineText(line));
  if (beside.length) element.append(make("span", "facts", ...beside));
  return element;
}
