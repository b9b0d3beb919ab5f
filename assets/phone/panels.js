// Panels: lists of blocks, shown as ordinary HTML. All text goes in as text.

/** @typedef {(action: string, text?: string) => unknown} Press */

const TAGS = /** @type {Record<string, string>} */ ({ title: "h1", heading: "h2" });

/**
 * A block that was there before is left alone, so that typing is not disturbed.
 * @param {HTMLElement} parent @param {Block[]} blocks @param {Press} press
 */
export function showPanel(parent, blocks, press) {
  const old = /** @type {HTMLElement[]} */ ([...parent.children]);
  const nodes = blocks.map((block) => {
    const key = JSON.stringify(block);
    const index = old.findIndex((node) => node.dataset.block === key);
    const node = index < 0 ? build(block, press) : old.splice(index, 1)[0];
    node.dataset.block = key;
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
  if (kind === "picture") return make("img", { className: kind, src: picture, alt: "" });
  const node = make(action ? "button" : (TAGS[kind] ?? "p"), { className: kind });
  if (picture) node.append(make("img", { src: picture, alt: action ? text : "" }));
  if (!(picture && action)) node.append(make("bdi", { textContent: text }));
  if (detail) node.append(make("small", { textContent: detail }));
  if (action) node.addEventListener("click", () => press(action));
  return node;
}

/** @param {Block} block @param {Press} press */
function field({ text, detail, action = "", input: kind, limit }, press) {
  const input = Object.assign(document.createElement("input"), {
    type: kind === "password" ? "password" : "text",
    inputMode: kind === "numeric" ? "numeric" : "text",
    maxLength: limit,
    autocomplete: "off",
    enterKeyHint: "go",
  });
  const label = make("label", { textContent: text });
  const form = make("form", { className: "field" });
  label.append(input);
  form.append(label, make("button", { className: "main", textContent: detail }));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    press(action, input.value);
    input.value = "";
  });
  return form;
}

/** @param {string} tag @param {object} properties @returns {HTMLElement} */
function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
