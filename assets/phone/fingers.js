// Taps and drags on the table. What is dragged follows the finger here, without waiting for the host.
import { awaitAnswer, tapOf } from "./taps.js";

/** @typedef {import("./stage.js").Stage} Stage */
/** @typedef {{scene: number, layout: string, spot?: Spot, start: Point, at: Point, movedAt: number}} Finger */

const DRAG_PIXELS = 8;
const SAME_TAP_MS = 50;
/** A finger that has been still for this long gives way to another: it may only be holding the phone. */
const RESTING_MS = 400;

/** @param {HTMLElement} table @param {Stage} stage @param {Send} send */
export function listenToFingers(table, stage, send) {
  /** @type {Map<number, Finger>} */
  const fingers = new Map();
  /** @type {Finger | undefined} */
  let dragging;
  let carrying = false;
  let liftedAt = -Infinity;

  const layout = () => `${table.clientWidth} ${table.clientHeight} ${stage.layouts}`;

  /** @param {Event} event */
  const spotOf = ({ target }) => stage.spots.get(/** @type {HTMLElement} */ (target).dataset.spot ?? "")?.spot;

  /** @param {string} gesture @param {Finger} finger */
  const report = (gesture, { scene, spot, start, at }, again = false) =>
    send({ type: "touch", gesture, scene, spot: spot?.key, start, at, again });

  /** One report is under way at a time, and the last place is always sent. */
  async function reportCarrying() {
    if (carrying) return;
    carrying = true;
    for (let sent; dragging && dragging.at !== sent; ) {
      sent = dragging.at;
      await Promise.all([report("carry", dragging), new Promise((done) => setTimeout(done, 50))]);
    }
    carrying = false;
  }

  /** @param {"drop" | "let-go"} gesture */
  async function endDrag(gesture) {
    const finger = dragging;
    if (!finger) return;
    dragging = undefined;
    for (const [pointer, each] of fingers) if (each === finger) fingers.delete(pointer);
    await report(gesture, finger);
    setTimeout(() => dragging || stage.release(), 60); // The host's answer comes by another road.
  }

  /** Whether a finger may act now. Those that were down before it then only hold the phone. */
  function takeTurn(/** @type {Finger} */ finger, /** @type {number} */ now) {
    if (finger.layout !== layout() || (dragging && now - dragging.movedAt < RESTING_MS)) return false;
    endDrag("let-go");
    for (const [pointer, each] of fingers) {
      if (each === finger) break;
      fingers.delete(pointer);
    }
    return true;
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    liftedAt = event.timeStamp;
    const tap = tapOf(event);
    if (finger === dragging) endDrag(event.type === "pointerup" && finger.layout === layout() ? "drop" : "let-go");
    else if (tap?.onTable && takeTurn(finger, event.timeStamp)) awaitAnswer(report("tap", finger, tap.again));
    fingers.delete(event.pointerId);
  }

  table.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const start = stage.pointOf(event);
    const finger = { scene: stage.number, layout: layout(), spot: spotOf(event), start, at: start, movedAt: 0 };
    fingers.delete(event.pointerId);
    fingers.set(event.pointerId, finger);
  });
  addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger?.spot?.drags) return;
    const { spot, start } = finger;
    const at = stage.pointOf(event);
    if (finger !== dragging) {
      const far = Math.hypot(at[0] - start[0], at[1] - start[1]) * stage.scale >= DRAG_PIXELS;
      if (!(far && takeTurn(finger, event.timeStamp))) return;
      stage.release();
    } else if (finger.layout !== layout()) {
      endDrag("let-go");
      return;
    }
    dragging = Object.assign(finger, { at, movedAt: event.timeStamp });
    if (spot.carries) stage.hold(spot.carries, carriedTo(spot, start, at));
    reportCarrying();
  });
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  addEventListener("resize", () => dragging?.layout === layout() || endDrag("let-go"));

  // A keyboard or a screen reader clicks without a pointer, and needs no preview. Some readers fake a pointer too.
  table.addEventListener("click", (event) => {
    if (event.detail || event.timeStamp - liftedAt < SAME_TAP_MS) return;
    send({ type: "touch", gesture: "tap", scene: stage.number, spot: spotOf(event)?.key });
  });
  table.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** The centre of a dragged spot. @param {Spot} spot @param {Point} start @param {Point} at @returns {Point} */
function carriedTo({ box, track }, start, at) {
  const along = (/** @type {number} */ axis) => {
    const centre = box[axis] + box[axis + 2] / 2 + at[axis] - start[axis];
    return track ? Math.min(track[axis] + track[axis + 2], Math.max(track[axis], centre)) : centre;
  };
  return [along(0), along(1)];
}
