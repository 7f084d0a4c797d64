// A double tap presses one thing, even if the first tap has put another in its place.

/** The second tap of a pair comes within this many milliseconds, and pixels, of the first. */
const doubleTap = { time: 500, reach: 40 };

/** @type {{ control: Element, box: DOMRect, event: MouseEvent } | undefined} */
let lastTap;

/**
 * Swallows the second tap of a pair, if something else has appeared in the place of what the first pressed.
 * @param {MouseEvent} event
 */
function guardTap(event) {
  const target = /** @type {Element} */ (event.target);
  const control = target.matches(".shade") ? target : target.closest("button, [data-grip]");
  if (!control || (event.type === "click" && event.detail === 0)) return; // a key
  if (lastTap && control !== lastTap.control && repeats(event, lastTap)) event.stopPropagation();
  else if (event.type === "click") lastTap = { control, box: control.getBoundingClientRect(), event };
}

/**
 * @param {MouseEvent} second
 * @param {NonNullable<typeof lastTap>} first
 */
function repeats({ clientX: x, clientY: y, timeStamp }, { box, event }) {
  const near = Math.hypot(x - event.clientX, y - event.clientY) < doubleTap.reach;
  return near && timeStamp - event.timeStamp < doubleTap.time && box.left < x && x < box.right && box.top < y && y < box.bottom;
}

addEventListener("click", guardTap, true);
addEventListener("pointerdown", guardTap, true); // by which a hold button uncovers its secret
