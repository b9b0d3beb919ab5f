// The host's drawings, by name. They are SVG in the document, so they are sharp and use the page's font.

/** @type {Map<string, string | Element>} */
const drawings = new Map();
let lastId = 0;

/** @param {Record<string, string>} markups @param {boolean} afresh Whether to forget all others. */
export function keepDrawings(markups, afresh) {
  if (afresh) drawings.clear();
  for (const [name, markup] of Object.entries(markups)) drawings.set(name, markup);
}

/** A new copy, whose gradients and clips have ids of their own. @param {string} name */
export function drawing(name) {
  const kept = drawings.get(name) ?? '<svg xmlns="http://www.w3.org/2000/svg"/>';
  const original = typeof kept === "string" ? parse(kept) : kept;
  drawings.set(name, original);
  const copy = /** @type {SVGSVGElement} */ (original.cloneNode(true));
  for (const definition of copy.querySelectorAll("[id]")) {
    const [old, kind] = [`url(#${definition.id})`, definition.localName === "clipPath" ? "clip-path" : "fill"];
    definition.id = `d${++lastId}`;
    for (const user of copy.querySelectorAll(`[${kind}="${old}"]`)) user.setAttribute(kind, `url(#${definition.id})`);
  }
  return copy;
}

/** @param {string} markup */
function parse(markup) {
  const svg = document.adoptNode(new DOMParser().parseFromString(markup, "image/svg+xml").documentElement);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}
