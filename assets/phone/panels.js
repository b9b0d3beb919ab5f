// Panels: lists of blocks, shown as ordinary HTML. All text goes in as text.

import { drawing } from "./drawings.js";

/** A question that comes unasked cannot be answered for this long, as a tap may be on its way. */
const CAREFUL_MS = 800;
const TAGS = /** @type {Record<string, string>} */ ({ title: "h1", heading: "h2" });

/**
 * A block that was there before is left alone, so that typing is not disturbed.
 * @param {HTMLElement} parent @param {Block[]} blocks @param {Press} press
 */
export function showPanel(parent, blocks, press) {
  const old = /** @type {HTMLElement[]} */ ([...parent.children]);
  const nodes = blocks.map((block) => {
    const key = block.kind === "field" ? `field ${block.action}` : JSON.stringify(block);
    const index = old.findIndex((node) => node.dataset.block === key);
    const node = index < 0 ? build(block, press) : old.splice(index, 1)[0];
    node.dataset.block = key;
    if (block.kind === "field") nameField(node, block);
    return node;
  });
  if (old[0] === parent.firstElementChild) parent.scrollTop = 0;
  for (const node of old) node.remove();
  placeInOrder(parent, nodes);
  parent.tabIndex = blocks.length && !parent.querySelector("button") ? 0 : -1;
}

/** Moves only what is out of place, as moving an element takes its focus. @param {Element} parent @param {Element[]} nodes */
export function placeInOrder(parent, nodes) {
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

/** @param {Block} block @param {Press} press @returns {HTMLElement} */
function build(block, press) {
  const { kind, text = "", detail, action, picture } = block;
  if (kind === "field") return field(block, press);
  const node = make(action ? "button" : (TAGS[kind] ?? "p"), { className: kind });
  if (picture) node.append(drawing(picture));
  node.classList.toggle("pictured", Boolean(picture));
  if (kind === "face" || kind === "icon") node.ariaLabel = text;
  else if (text) node.append(make("bdi", { textContent: text }));
  if (detail) node.append(make("small", { textContent: detail }));
  if (action) node.addEventListener("click", () => press(action, node.parentElement?.querySelector("input")?.value));
  if (kind === "careful") {
    Object.assign(node, { disabled: true });
    setTimeout(() => Object.assign(node, { disabled: false }), CAREFUL_MS);
  }
  return node;
}

/** @param {Block} block @param {Press} press */
function field({ action = "", input: kind, limit }, press) {
  const input = Object.assign(document.createElement("input"), {
    type: "text",
    inputMode: kind === "numeric" ? "numeric" : "text",
    maxLength: limit,
    autocomplete: "off",
    enterKeyHint: "go",
  });
  const label = make("label", {});
  const form = make("form", { className: "field" });
  label.append(make("span", {}), input);
  form.append(label, make("button", { className: "main" }));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value;
    input.value = "";
    if (!(await press(action, text))) input.value = `${text} ${input.value}`.trim();
  });
  return form;
}

/** @param {HTMLElement} form @param {Block} block */
function nameField(form, { text = "", detail = "" }) {
  const [label, button] = form.querySelectorAll("span, button");
  label.textContent = text;
  button.textContent = detail;
}

/** @param {string} tag @param {object} properties @returns {HTMLElement} */
function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
