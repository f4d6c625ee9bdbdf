/** Making elements. Text is always appended as text, so it can never become markup. */

/**
 * @typedef {Node | string | null | undefined | false} Child
 * @typedef {(event: any) => unknown} Listener
 * @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes
 */

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else setAttribute(node, name, value);
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * Set an attribute if it differs. `true` sets it empty; `false`, null and undefined remove it.
 * @param {Element} node
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value
 */
export function setAttribute(node, name, value) {
  const text = value === true ? "" : value === false ? null : (value?.toString() ?? null);
  if (text === null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Return the first match of a selector that is known to have one. @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuild an element's children only if `data` has changed, so that animations don't restart and
 * screen readers don't repeat themselves.
 * @param {Element} node
 * @param {unknown} data
 * @param {() => Child[]} build
 */
export function redraw(node, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  refill(node, build());
}

/** Replace an element's children. @param {Element} node @param {Child[]} children */
export function refill(node, children) {
  node.replaceChildren();
  fill(node, {}, children);
}
