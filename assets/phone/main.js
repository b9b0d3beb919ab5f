// The page: it shows what the host sends, and reports what is done. It knows no game.

import { allowZoomingBack, catchBack, remember, undoZoom } from "./browser.js";
import { keepDrawings } from "./drawings.js";
import { listenToFingers } from "./fingers.js";
import { Link } from "./link.js";
import { showPanel } from "./panels.js";
import { playSound, speak } from "./sounds.js";
import { Stage } from "./stage.js";
import { awaitAnswer, judgeTaps } from "./taps.js";

/** A hiccup that mends itself sooner is not shown. */
const HICCUP_MS = 1500;
const UNSENT_MS = 4000;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const sheet = /** @type {HTMLDialogElement} */ (element("sheet"));
const stage = new Stage(element("stage"), element("sprites"), element("spots"), element("status"));
const link = new Link(element("room"), hear, noteLoss);

/** @type {Words | undefined} */ let words;
/** @type {Keepsake | null} */ let keepsake = null;
/** The part of the keepsake that is on the screen, while the host is gone. @type {View | undefined} */ let view;
let [lossTimer, unsentTimer] = [0, 0];

/** @param {News} news */
function hear(news) {
  keepDrawings(news.drawings ?? {}, Boolean(news.afresh));
  if (news.words) useWords(news.words);
  if (news.remember) remember(news.remember);
  if (news.keepsake !== undefined) keepsake = news.keepsake;
  if (news.page !== undefined) showPage(news.page);
  if (news.sheet !== undefined) showSheet(news.sheet);
  if (news.corner) showPanel(element("corner"), news.corner, press);
  if (news.notice !== undefined) element("notice").textContent = news.notice;
  if (news.scene) stage.show(news.scene);
  if (news.sound) playSound(news.sound);
  if (news.speak && words && !speak(news.speak, words.language) && sheet.open) warn(words.voiceless);
  if (news.closed) goOnWithoutHost(keepsake ? news.closed : "");
  if (news.replaced && words) {
    keepsake = null;
    goOnWithoutHost("");
    showPage([
      { kind: "title", text: words.replaced },
      { kind: "main", text: words.resume, action: "reload" },
    ]);
  }
}

/** @param {Words} latest */
function useWords(latest) {
  words = latest;
  document.documentElement.lang = words.language;
  document.documentElement.style.setProperty("--text", `${words.scale}`);
  element("lost").textContent = words.lost;
  element("close").textContent = words.close;
  element("table").ariaLabel = words.table;
}

/** @param {Block[] | null} blocks Without any, the table is shown. */
function showPage(blocks) {
  if (!blocks && element("table").hidden) undoZoom();
  element("table").hidden = blocks !== null;
  element("page").hidden = blocks === null;
  document.body.classList.toggle("at-table", blocks === null);
  showPanel(element("page"), blocks ?? [], press);
}

/** @param {Block[] | null} blocks */
function showSheet(blocks) {
  showPanel(element("sheet-panel"), blocks ?? [], press);
  sheet.ariaLabel = blocks?.[0]?.text ?? null;
  if (!blocks) sheet.close();
  else if (!sheet.open) sheet.showModal();
}

/** @param {boolean} lost */
function noteLoss(lost) {
  if (lost) {
    lossTimer ||= setTimeout(() => {
      sheet.close(); // It would cover the words. The host sends it again.
      if (keepsake) goOnWithoutHost(words?.lost ?? "");
      else element("lost").hidden = false;
    }, HICCUP_MS);
    return;
  }
  clearTimeout(lossTimer);
  [lossTimer, view, element("lost").hidden] = [0, undefined, true];
  document.body.classList.remove("host-gone");
}

/** @param {string} notice */
function goOnWithoutHost(notice) {
  document.body.classList.add("host-gone");
  element("notice").textContent = notice;
  showSheet(null);
  showPanel(element("corner"), keepsake?.corner ?? [], press);
  showKeepsake("see-table");
}

/** Show the view that has this way out, and that suits how the phone is held. @param {string} wayOut */
function showKeepsake(wayOut) {
  const room = element("room");
  const suits = (/** @type {View} */ { scene: { frame } }) =>
    frame && frame.width > frame.height === room.clientWidth > room.clientHeight;
  const views = keepsake?.views.filter((each) => each.way_out === wayOut) ?? [];
  const next = views.find(suits) ?? views[0];
  if (next && next !== view) stage.show(next.scene);
  view = next;
}

/** @type {Send} */
async function send(request) {
  if (view) {
    const { gesture, spot } = request;
    const other = keepsake?.views.find((each) => each.way_out !== spot);
    if (gesture === "tap" && spot === view.way_out && other) showKeepsake(other.way_out);
    return true;
  }
  if (request.gesture === "carry") return link.send(request, 0); // The next one makes up for it.
  const arrived = await link.send(request);
  if (!arrived && words) warn(words.unsent);
  return arrived;
}

/** @param {string} text */
function warn(text) {
  const note = element("unsent");
  (sheet.open ? sheet : element("room")).append(Object.assign(note, { textContent: text }));
  clearTimeout(unsentTimer);
  unsentTimer = setTimeout(() => note.replaceChildren(), UNSENT_MS);
}

/** @type {Press} */
async function press(action, text = "") {
  if (action.startsWith("language ")) remember({ language: action.split(" ")[1] });
  if (action === "code") link.knockWith(text);
  else if (action === "reload") location.reload();
  else if (view) showSheet(action === "log" && keepsake ? keepsake.log : null);
  else return awaitAnswer(send({ type: "press", action, text }));
  return true;
}

element("close").addEventListener("click", () => press("open "));
sheet.addEventListener("cancel", () => press("open "));
sheet.addEventListener("close", undoZoom);
catchBack(() => sheet.open && press("open "));
allowZoomingBack(element("table"));
new ResizeObserver(() => {
  if (view) showKeepsake(view.way_out);
  stage.fit();
}).observe(element("table"));
judgeTaps(element("table"));
listenToFingers(element("table"), stage, send);
link.connect();
