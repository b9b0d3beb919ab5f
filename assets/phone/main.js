// The page: it shows what the host sends, and reports what is done. It knows no game.

import { listenToFingers } from "./fingers.js";
import { Link } from "./link.js";
import { showPanel } from "./panels.js";
import { playSound } from "./sounds.js";
import { Stage } from "./stage.js";
import { awaitAnswer, judgeTaps } from "./taps.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const sheet = /** @type {HTMLDialogElement} */ (element("sheet"));
const stage = new Stage(element("stage"), element("sprites"), element("spots"), element("status"));
const link = new Link(element("room"), hear, (lost) => {
  element("lost").hidden = !lost;
  if (lost) sheet.close(); // It would cover the words. The host sends it again.
});

/** Scenes wait for their pictures, and all news keeps its order. */
let shown = Promise.resolve();

/** @param {News} news */
function hear(news) {
  const loaded = news.scene && stage.load(news.scene);
  shown = shown
    .then(() => loaded)
    .then(() => show(news))
    .catch(reportError);
}

/** @param {News} news */
function show({ words, page, sheet: panel, corner, notice, scene, sound }) {
  if (words) {
    document.documentElement.lang = words.language;
    element("lost").textContent = words.lost;
    element("close").textContent = words.close;
    element("table").ariaLabel = words.table;
  }
  if (page !== undefined) {
    element("table").hidden = page !== null;
    element("page").hidden = page === null;
    showPanel(element("page"), page ?? [], press);
  }
  if (panel !== undefined) {
    showPanel(element("sheet-panel"), panel ?? [], press);
    sheet.ariaLabel = panel?.[0]?.text ?? null;
    if (!panel) sheet.close();
    else if (!sheet.open) sheet.showModal();
  }
  if (corner) showPanel(element("corner"), corner, press);
  if (notice !== undefined) element("notice").textContent = notice;
  if (scene) stage.show(scene);
  if (sound) playSound(sound);
}

/** @param {string} action @param {string} text */
function press(action, text = "") {
  if (action === "code") return link.knockWith(text);
  if (action.startsWith("language ")) link.preferLanguage(action.split(" ")[1]);
  return awaitAnswer(link.send({ type: "press", action, text }));
}

element("close").addEventListener("click", () => press("open "));
sheet.addEventListener("cancel", () => press("open "));
judgeTaps(element("table"));
listenToFingers(element("table"), stage, (request) => link.send(request));
link.connect();
