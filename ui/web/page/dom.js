// Descriptions of elements, and a patch that brings the document up to date with
// them. An element lives for as long as it is described, and so do its focus, its
// scroll position, a syllable half typed into it and a finger held on it.
//
// A string only ever becomes a text node or an attribute's value, never markup.

/**
 * Attributes, `on…` handlers and `--…` style properties, and a `key` that tells like siblings apart.
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Props
 */
/** @typedef {{ tag: string, name: string, props: Props, children: (Shape | string)[] }} Shape */
/** @typedef {Shape | string | null | undefined | false | Child[]} Child what is empty is left out */

/**
 * Describes an element.
 * @param {string} selector such as "p.aside.alert"
 * @param {Props} props
 * @param {...Child} children
 * @returns {Shape}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key, ...rest } = props;
  return { tag, name: `${selector}#${key}`, props: { class: classes.join(" ") || undefined, ...rest }, children: flatten(children) };
}

/**
 * Describes an element that is left out if nothing is in it.
 * @param {string} selector
 * @param {...Child} children
 */
export function box(selector, ...children) {
  const shape = h(selector, {}, children);
  return shape.children.length > 0 && shape;
}

/**
 * @param {Child} child
 * @returns {(Shape | string)[]}
 */
const flatten = (child) => (Array.isArray(child) ? child.flatMap(flatten) : child ? [child] : []);

/** @type {WeakMap<Node, Shape>} */
const drawn = new WeakMap();

/**
 * Makes an element's children as described.
 * @param {Element} parent
 * @param {Child} content
 */
export function patch(parent, content) {
  const unclaimed = [...parent.childNodes];
  const nodes = flatten(content).map((child) => {
    const i = unclaimed.findIndex((node) => (typeof child === "string" ? node instanceof Text : drawn.get(node)?.name === child.name));
    const node = i < 0 ? undefined : unclaimed.splice(i, 1)[0];
    return typeof child === "string" ? write(/** @type {Text=} */ (node), child) : update(/** @type {HTMLElement=} */ (node), child);
  });
  // First, so that those that stay need not move.
  for (const node of unclaimed) node.remove();
  nodes.forEach((node, i) => {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
  });
}

/**
 * @param {Text | undefined} node
 * @param {string} text
 */
function write(node = new Text(), text) {
  if (node.data !== text) node.data = text;
  return node;
}

/**
 * @param {HTMLElement | undefined} old
 * @param {Shape} shape
 */
function update(old, shape) {
  const element = old ?? document.createElement(shape.tag);
  const before = drawn.get(element)?.props ?? {};
  for (const name of Object.keys({ ...before, ...shape.props })) {
    if (before[name] !== shape.props[name]) set(element, name, shape.props[name]);
  }
  drawn.set(element, shape);
  patch(element, shape.children);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Props[string]} value
 */
function set(element, name, value) {
  if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
  else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
  else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  // Once someone has typed in a field, this attribute no longer touches what it holds.
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
}

/**
 * Returns every element that matches.
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Returns the first element that matches, if any.
 * @param {string} selector
 * @param {ParentNode} within
 */
export const first = (selector, within = document) => /** @type {HTMLElement | null} */ (within.querySelector(selector));

/**
 * Returns an element that is known to be there.
 * @param {string} selector
 * @param {ParentNode} within
 */
export const the = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** Returns the size of the reader's text, in pixels. */
export const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
