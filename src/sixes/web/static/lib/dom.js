// Panels are functions from state to elements. `patch` brings the page in line with them while keeping the
// elements that are already there, and with those the focus, the caret and the scroll position.
import { asset } from "./site.js";
/** @import { Child } from "../types.js" */

const SVG_TAGS = new Set(["svg", "g", "path", "rect", "circle", "text"]);
const isProperty = (/** @type {string} */ name) => name.startsWith("on") || name === "value" || name === "checked";

/** @type {WeakMap<Node, Record<string, unknown>>} */
const properties = new WeakMap();

/**
 * Builds an element. Strings become text, never markup. `key` tells siblings apart from one drawing to the next.
 * @param {string} selector a tag and its classes, as in `button.chip.small`
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = /** @type {HTMLElement} */ (
    SVG_TAGS.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag)
  );
  element.classList.add(...classes);
  /** @type {Record<string, unknown>} */
  const own = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (isProperty(name)) own[name] = value;
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, String(value));
    else if (value != null && value !== false) {
      element.setAttribute(name === "key" ? "data-key" : name, value === true ? "" : String(value));
    }
  }
  element.append(...nodes(children));
  properties.set(Object.assign(element, own), own);
  return element;
}

/** @param {Child} child @returns {Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  return child == null || child === false || child === "" ? [] : [document.createTextNode(String(child))];
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.tagName}.${node.classList[0]}#${node.getAttribute("data-key")}` : "text";
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // Whether a <details> is open is the reader's choice.
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const own = properties.get(fresh) ?? {};
  for (const name of Object.keys({ ...properties.get(old), ...own })) {
    if (Reflect.get(old, name) !== own[name]) Reflect.set(old, name, own[name] ?? null);
  }
  properties.set(old, own);
  patch(old, [...fresh.childNodes]);
}

/** Makes `parent` hold `children`, reusing what it can. @param {Element} parent @param {Child} children */
export function patch(parent, children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const id = identity(node);
    if (!spare.get(id)?.push(node)) spare.set(id, [node]);
  }
  const wanted = nodes(children).map((fresh) => {
    const old = spare.get(identity(fresh))?.shift();
    if (old) update(old, fresh);
    return old ?? fresh;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {Map<Element, () => void>} */
const painters = new Map();

/** Calls `paint` on every redraw, for as long as `root` is on the page. @param {Element} root @param {() => void} paint */
export function onRedraw(root, paint) {
  painters.set(root, paint);
}

/** Keeps `root` filled with whatever `draw` returns. @param {HTMLElement} root @param {() => Child} draw */
export function panel(root, draw) {
  patch(root, draw());
  onRedraw(root, () => patch(root, draw()));
  return root;
}

const LONGEST_PRESS_MS = 3000;
/** On a touch screen the click comes a moment after the finger has lifted. */
const CLICK_WITHIN_MS = 150;
let pressed = false;
let owed = false;
let release = 0;

/** The page holds still during a press, so that a tap lands on what was there when it began. @param {number} ms */
function holdStill(ms) {
  clearTimeout(release);
  pressed = ms > 0;
  if (pressed) release = setTimeout(holdStill, ms, 0);
  else if (owed) redrawSoon();
}

addEventListener("pointerdown", () => holdStill(LONGEST_PRESS_MS), true);
addEventListener("pointerup", () => holdStill(CLICK_WITHIN_MS), true);
for (const end of ["click", "pointercancel"]) addEventListener(end, () => holdStill(0), true);

export function redraw() {
  owed = pressed;
  if (pressed) return;
  for (const [root, paint] of painters) {
    if (root.isConnected) paint();
    else painters.delete(root);
  }
}

let due = 0;

/** For news, which can come faster than a slow device can draw: a burst of it costs one drawing. */
export function redrawSoon() {
  due ||= setTimeout(() => {
    due = 0;
    redraw();
  });
}

/** Replaces the whole page. @param {HTMLElement[]} parts */
export function showPage(...parts) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.getElementById("page")?.replaceChildren(...parts);
}

/** Adds a stylesheet, once. @param {string} path */
export function loadStyle(path) {
  const href = asset(path);
  return new Promise((done) => {
    if (document.querySelector(`link[href="${href}"]`)) done(null);
    else document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}

/** A name that someone typed, kept from reordering the words around it. @param {string} text */
export const named = (text) => h("bdi.name", {}, text);

/** @param {Child} label @param {() => unknown} onclick @param {string} [look] classes, as in `.primary` */
export const button = (label, onclick, look = "") => h(`button.button${look}`, { type: "button", onclick }, label);

/** A tick box, or a radio button if it is one of a group. @param {string} label @param {boolean} checked @param {(event: Event) => unknown} onclick @param {string} [group] */
export const tickChip = (label, checked, onclick, group) =>
  h("label.chip", { key: label, "data-on": checked },
    h("input", { type: group ? "radio" : "checkbox", name: group, checked, onclick }), h("bdi.chip-label", {}, label));

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) => h("section.part", { key: title }, h("h2", {}, title), children);

/** @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;
