// Dragging a seat to its place. Tapping it and then the place does the same.

import { all } from "./dom.js";
import { act } from "./engine.js";

/** A finger that moves less than this many pixels is tapping. */
const slop = 10;

/**
 * Returns what a ring does when a finger comes down on it.
 * @param {model.Action} move
 */
export const dragging = (move) => (/** @type {PointerEvent} */ down) => {
  const ring = /** @type {HTMLElement} */ (down.currentTarget);
  const seat = /** @type {HTMLElement | null} */ (/** @type {Element} */ (down.target).closest(".seat:enabled"));
  const place = seat?.parentElement;
  if (!seat || !place || !down.isPrimary) return;

  const gesture = new AbortController();
  /**
   * @param {"pointermove" | "pointerup" | "pointercancel"} type
   * @param {(event: PointerEvent) => void} handle
   */
  const on = (type, handle) => {
    /** @param {PointerEvent} event */
    const ifSameFinger = (event) => {
      if (event.pointerId === down.pointerId) handle(event);
    };
    document.addEventListener(type, ifSameFinger, { signal: gesture.signal });
  };
  const end = () => {
    gesture.abort();
    place.style.translate = "";
    delete place.dataset.carried;
  };

  on("pointermove", (e) => {
    const [dx, dy] = [e.clientX - down.clientX, e.clientY - down.clientY];
    if (!("carried" in place.dataset) && Math.hypot(dx, dy) < slop) return;
    place.dataset.carried = "";
    place.style.translate = `${dx}px ${dy}px`;
    ring.setPointerCapture(e.pointerId); // so that letting go is no click on the seat
  });
  on("pointercancel", end);
  on("pointerup", (e) => {
    const carried = "carried" in place.dataset;
    end();
    const target = carried && all(".seat:enabled", ring).find((other) => covers(other, e));
    if (target) act({ ...move, Seat: Number(seat.dataset.seat), To: Number(target.dataset.seat) });
  });
};

/**
 * @param {HTMLElement} seat
 * @param {PointerEvent} at
 */
function covers(seat, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = seat.getBoundingClientRect();
  return left - slop <= x && x <= right + slop && top - slop <= y && y <= bottom + slop;
}
