// What makes the page behave like an app: Back stays in the game, a zoom can be undone, and it remembers.

/** Back calls this, and does not leave. @param {() => void} goBack */
export function catchBack(goBack) {
  // Browsers skip an entry in the history that was not made during a touch.
  const addEntry = () => history.state || history.pushState(true, "");
  addEventListener("pointerup", addEntry);
  addEventListener("keyup", addEntry);
  addEventListener("popstate", () => {
    addEntry();
    goBack();
  });
}

/** The table takes no pinch, unless the page is zoomed already and must be pinched back. @param {HTMLElement} table */
export function allowZoomingBack(table) {
  const isZoomed = () => (visualViewport?.scale ?? 1) > 1.01;
  visualViewport?.addEventListener("resize", () => table.classList.toggle("zoomed", isZoomed()));
  // Safari's pinch takes no notice of touch-action.
  table.addEventListener("gesturestart", (event) => isZoomed() || event.preventDefault());
}

export function undoZoom() {
  const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=viewport]"));
  const usual = viewport.content.replace(", maximum-scale=1", "");
  viewport.content = `${usual}, maximum-scale=1`;
  setTimeout(() => Object.assign(viewport, { content: usual }), 300);
}

/** @type {Record<string, string | boolean>} */
export const remembered = {};
try {
  Object.assign(remembered, { language: localStorage.language ?? "" }, JSON.parse(localStorage.player ?? "{}"));
} catch {
  // Storage is switched off, so the page remembers only while it is open.
}

/** @param {Record<string, string | boolean>} facts */
export function remember(facts) {
  Object.assign(remembered, facts);
  try {
    localStorage.player = JSON.stringify(remembered);
  } catch {
    // As above.
  }
}
