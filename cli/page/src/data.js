// Unpacks what `cli/src/explain/page/data.rs` wrote, where these types are explained.

import { byId } from "#dom";

/**
 * @typedef {"holds" | "fails" | "broken" | "unknown" | "proved" | "unreachable"} Tone
 * @typedef {{line: number, column?: number}} Spot
 * @typedef {[start: number, end: number]} Span
 * @typedef {{id: number, name: string, short: string, symbol: string, place: string, dead: number,
 *   kinds: Record<string, [holds: number, fails: number]>}} Summary
 * @typedef {{title: string, notes: string[], warnings: string[], start: number | null, isChecked: boolean,
 *   functions: Summary[]}} Index
 * @typedef {{function: number, key: string, spot: Spot | null, kind: string, tone: Tone, count: number, file: string,
 *   place: string, text: string}} Finding
 * @typedef {{to: [id: number, spot: Spot] | null, place: string, text: string}} Link
 * @typedef {{heading: string, tone: Tone, links: Link[]}} Section
 * @typedef {{key: string, kind: string, tone: Tone, spot: Spot | null, subject: string, text: string,
 *   isSignature: boolean, isMinor: boolean, isAssumed: boolean, isDeadCode: boolean, verdict: string,
 *   sections: Section[], remedy: string | null}} Fact
 * @typedef {{line: number, span: Span, isShared: boolean}} DeadPart
 * @typedef {{line: number, span: Span | null, target: number}} Call
 * @typedef {{first: number, rows: string[], notice: string | null, deadLines: number[], deadParts: DeadPart[],
 *   facts: Fact[], calls: Call[], callers: Link[], hasOtherCallers: boolean}} Code
 */

/** How many functions stay unpacked. */
const MOST_KEPT = 16;

/** @param {string | number} name @returns {Promise<unknown>} */
function unpack(name) {
  const text = atob(byId(`data-${name}`).textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

export const index = /** @type {Index} */ (await unpack("index"));

/** The worst come first. */
export const findings = /** @type {Finding[]} */ (await unpack("findings"));

/** Whether an obligation needs attention. @param {{tone: Tone}} it */
export const isOpen = ({ tone }) => tone === "broken" || tone === "unknown";

const byNumber = new Map(index.functions.map((it) => [it.id, it]));
const bySymbol = new Map(index.functions.map((it) => [it.symbol, it]));

/** @param {number} id */
export const functionWithId = (id) => /** @type {Summary} */ (byNumber.get(id));

/** @param {string} symbol */
export const functionNamed = (symbol) => bySymbol.get(symbol);

/** @type {Map<Summary, Promise<unknown>>} */
const kept = new Map();

/** @param {Summary} summary */
export function codeOf(summary) {
  const code = kept.get(summary) ?? unpack(summary.id);
  kept.delete(summary);
  kept.set(summary, code);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return /** @type {Promise<Code>} */ (code);
}

/**
 * How many facts of a function hold, or fail: those of one kind, or of all.
 * @param {Summary} summary @param {string} tone @param {string} [kind]
 */
export function tally(summary, tone, kind) {
  const pairs = kind ? [summary.kinds[kind] ?? []] : Object.values(summary.kinds);
  return pairs.reduce((total, pair) => total + (pair[tone === "fails" ? 1 : 0] ?? 0), 0);
}
