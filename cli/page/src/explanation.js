// What a fact rests on, or what lost it, as steps that lead into the code.

import { link, marking, state } from "#address";
import { functionWithId, index } from "#data";
import { all, byId, fragment, make, prose } from "#dom";

/** @typedef {import("#data").Link} Link */

const HINT = index.isChecked
  ? "Click a finding, or a mark beside the code, to see what lies behind it."
  : "Click a fact to see what it rests on, or what lost it.";

const pane = byId("explanation");

/** The change that goes to a step, and keeps its explanation open. @param {string} owner @param {Link["to"] & {}} to */
function following(owner, [id, spot]) {
  const { symbol } = functionWithId(id);
  return { function: symbol, ...marking(spot), of: symbol === owner ? "" : owner };
}

/** @param {string} owner @param {Link} step */
function step(owner, { to, place, text }) {
  const children = [make("span", "place", place), ...prose(text)];
  if (!to) return make("li", "", make("span", "step", ...children));
  const element = link("step", () => following(owner, to), undefined, ...children);
  const { function: symbol, line, column } = following(owner, to);
  element.dataset.key = `${symbol} ${line} ${column}`;
  return make("li", "", element);
}

/** @param {string} owner the symbol of the fact's function @param {import("#data").Fact} [fact] */
export function drawExplanation(owner, fact) {
  document.body.classList.toggle("explains", fact !== undefined);
  if (!fact) return pane.replaceChildren(make("p", "aside", HINT));
  const sections = fact.sections.flatMap(({ heading, tone, links }) => [
    make("h2", "", heading),
    make("ol", tone, fragment(links.map((it) => step(owner, it)))),
  ]);
  pane.replaceChildren(
    make("h3", fact.tone, ...prose(fact.verdict)),
    ...(fact.isAssumed ? [make("p", "remedy", "* This would not be found without the assumptions.")] : []),
    ...sections,
    ...(fact.remedy ? [make("p", "remedy", "Help: ", ...prose(fact.remedy))] : []),
  );
  pane.parentElement?.scrollTo(0, 0);
}

/** Marks the steps that lead to what is marked in the code. */
export function markSteps() {
  for (const element of all(pane, "a")) {
    element.setAttribute("aria-current", `${element.dataset.key === `${state.function} ${state.line} ${state.column}`}`);
  }
}
