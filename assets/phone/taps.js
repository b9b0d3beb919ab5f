// What counts as a tap. A finger that holds the phone does not, and the second half of a double tap never
// presses a button: by then that may be another one, or mean the opposite.

const LONGEST_TAP_MS = 900;
const DOUBLE_TAP_MS = 500;
const SAME_PLACE_PIXELS = 40;
const SLIP_PIXELS = 24;

/** @typedef {{onTable: boolean, again: boolean}} Tap */
/** @type {Map<number, PointerEvent>} */
const presses = new Map();
/** @type {WeakMap<Event, Tap>} */
const taps = new WeakMap();
let last = { x: 0, y: 0, time: -Infinity, onTable: false };
let clickIsWanted = false;

/** The tap that a lifted finger has made, if it has made one. @param {PointerEvent} lift */
export const tapOf = (lift) => taps.get(lift);

/** A tap whose answer comes late can still be followed by its second half. @param {Promise<boolean>} answer */
export function awaitAnswer(answer) {
  const tap = last;
  answer.then(() => {
    tap.time = Math.max(tap.time, performance.now() - DOUBLE_TAP_MS / 2);
  });
  return answer;
}

/** @param {PointerEvent} lift @param {HTMLElement} table */
function judge(lift, table) {
  const press = presses.get(lift.pointerId);
  presses.delete(lift.pointerId);
  clickIsWanted = false;
  if (!press) return;
  const { clientX: x, clientY: y } = press;
  const target = /** @type {Element} */ (press.target);
  const slipped = Math.hypot(lift.clientX - x, lift.clientY - y) > SLIP_PIXELS;
  if (slipped || lift.timeStamp - press.timeStamp > LONGEST_TAP_MS) return;

  const again =
    Math.abs(press.timeStamp - last.time) < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PIXELS;
  const onTable = table.contains(target) && (!again || last.onTable);
  last = { x, y, time: lift.timeStamp, onTable };
  taps.set(lift, { onTable, again });
  if (onTable || again) return;
  // A browser makes no click of a tap while another finger is down.
  if (presses.size || !lift.isPrimary) target.closest("button")?.click();
  else clickIsWanted = true;
}

/** @param {HTMLElement} table It reports its own taps, and the host decides about their second halves. */
export function judgeTaps(table) {
  const first = { capture: true };
  addEventListener(
    "pointerdown",
    (press) => {
      if (press.isPrimary) presses.clear();
      if (!press.button) presses.set(press.pointerId, press);
    },
    first,
  );
  addEventListener("pointercancel", (event) => presses.delete(event.pointerId), first);
  addEventListener("pointerup", (lift) => judge(lift, table), first);
  addEventListener(
    "click",
    (click) => {
      const button = /** @type {Element} */ (click.target).closest("button");
      if (!(click.detail && button) || clickIsWanted) return;
      click.preventDefault();
      click.stopPropagation();
    },
    first,
  );
}
