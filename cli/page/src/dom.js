// Makes elements. Every name and line of code goes in as a text node, never as markup.

/** @typedef {Node | string} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** An input or a select. @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {ParentNode} parent @param {string} selector */
export const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {ParentNode} parent @param {string} selector */
export const first = (parent, selector) => /** @type {HTMLElement | null} */ (parent.querySelector(selector));

/** @param {string} tag @param {string} className @param {Child[]} children */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} className @param {(event: MouseEvent) => unknown} action @param {Child[]} children */
export function button(className, action, ...children) {
  const element = make("button", className, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * Makes an element one that the arrow keys reach, so that Tab can skip its whole pane.
 * @param {HTMLElement} element
 */
export function item(element) {
  element.classList.add("item");
  element.tabIndex = -1;
  return element;
}

/** Whether a click came from Enter or Space. @param {MouseEvent} event */
export const isByKey = (event) => event.detail === 0;

/** Spreading a long list into arguments would overflow the stack. @param {Child[]} children */
export function fragment(children) {
  const nodes = document.createDocumentFragment();
  for (const child of children) nodes.append(child);
  return nodes;
}

/** @param {number} number */
export const count = (number) => number.toLocaleString("en");

/** @param {number} number @param {string} noun */
export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

/** Text in which what stands between backticks is code. @param {string} text */
export const prose = (text) => text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? make("code", "", part) : part));

/** A name that may wrap after each part of its path. @param {string} name */
export const breakable = (name) => name.split(/(?<=::|\()/).flatMap((part, at) => (at ? [make("wbr", ""), part] : [part]));
