// Sets each ring's seats round an oval. Where they would be too small to press or
// to hold their names, the ring stays a grid in the same order.

import { all, first, rem } from "./dom.js";

/** @typedef {{ x: number, y: number }} Point */

// In sixteenths of the reader's text size, which are pixels to most readers.
const smallestSeat = 44;
const largestSeat = 104;
const smallestType = 11;
const seatGap = 4;
const rim = 7; // for badges

/**
 * What each place's position was worked out from.
 * @type {WeakMap<HTMLElement, string>}
 */
const seated = new WeakMap();

export function seatEveryone() {
  for (const ring of all(".ring")) {
    seat(ring);
    seat(ring); // seats that were set for a larger ring stuck out, and so made the room seem smaller
  }
}

/** @param {HTMLElement} ring */
function seat(ring) {
  const unit = rem() / 16;
  const places = all(".place", ring);
  const [width, height] = [ring.offsetWidth / unit, room(ring) / unit];
  const facts = JSON.stringify([width, height, places.map((place) => first(".name", place)?.textContent)]);
  if (places.every((place, i) => seated.get(place) === i + facts)) return;
  for (const [i, place] of places.entries()) seated.set(place, i + facts);

  const oval = plan(width - 4, height - 2 * rim, places.length);
  const types = oval ? places.map((place) => typeFor(place, oval.across)) : [];
  const round = oval && !types.includes(0);
  ring.dataset.shape = round ? "round" : "grid";
  if (!round) return;

  measure(ring, { across: oval.across, hub: oval.hub });
  places.forEach((place, i) => {
    const { x, y } = oval.points[i];
    const far = Math.hypot(x, y);
    measure(place, { x, y, type: types[i] });
    // Tokens lie towards the middle, and badges on the outer rim.
    direct(place, { "in-x": -x / far, "in-y": -y / far, "out-x": x < -0.1 * far ? -1 : 1, "out-y": y > 0.1 * far ? 1 : -1 });
  });
  if (!clearNames(places, unit)) ring.dataset.shape = "grid";
}

/**
 * Tells each round seat how far its name reaches from the middle, so that badges keep off it.
 * It reports whether they are then all within the rim.
 * @param {HTMLElement[]} places
 * @param {number} unit
 */
function clearNames(places, unit) {
  const reaches = places.map((place) => (first(".name", place)?.offsetHeight ?? 0) / unit / 2);
  const across = places[0].offsetHeight / unit;
  for (const [i, place] of places.entries()) measure(place, { "name-reach": reaches[i] });
  return Math.max(...reaches) + Math.max(16, across / 4) <= across / 2 + rim;
}

/**
 * Returns the height that a ring can have with nothing scrolled, whichever shape it has now.
 * @param {HTMLElement} ring
 */
function room(ring) {
  let height = ring.offsetHeight;
  for (const selector of [".centrepiece", ".body", ".page"]) {
    const around = ring.closest(selector);
    if (around && getComputedStyle(around).overflowY === "auto") height -= around.scrollHeight - around.clientHeight;
  }
  return height;
}

/**
 * Finds the largest seats that fit round an oval.
 * @param {number} width
 * @param {number} height
 * @param {number} seats
 */
function plan(width, height, seats) {
  const side = Math.min(width, height);
  const [w, h] = [Math.min(width, 1.45 * side), Math.min(height, 1.2 * side)];
  for (let across = Math.floor(Math.min(side / 4.2, largestSeat)); across >= smallestSeat; across -= 2) {
    const points = spread((w - across) / 2, (h - across) / 2, seats);
    const apart = Math.min(...points.map((p, i) => distance(p, points[(i + 1) % seats])));
    const air = Math.min((across - smallestSeat) / 2, 8); // which large seats can afford
    if (apart >= across + seatGap + air) return { across, points, hub: Math.min(w, h) - 2 * across };
  }
  return null;
}

/**
 * @param {Point} p
 * @param {Point} q
 */
const distance = (p, q) => Math.hypot(p.x - q.x, p.y - q.y);

/**
 * Returns points at equal steps along an ellipse, clockwise from the bottom.
 * @param {number} rx
 * @param {number} ry
 * @param {number} count
 */
function spread(rx, ry, count) {
  const slices = 360;
  /** @param {number} slice */
  const at = (slice) => ({ x: -rx * Math.sin((2 * Math.PI * slice) / slices), y: ry * Math.cos((2 * Math.PI * slice) / slices) });
  const along = [0];
  for (let i = 0; i < slices; i++) along.push(along[i] + distance(at(i), at(i + 1)));
  return Array.from({ length: count }, (_, i) => {
    const wanted = (along[slices] * i) / count;
    const slice = along.findIndex((length) => length > wanted) - 1;
    return at(slice + (wanted - along[slice]) / (along[slice + 1] - along[slice]));
  });
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * Returns the size of type at which a round seat holds its whole name, or 0. It
 * measures the name in bold, so that choosing a seat cannot change the layout.
 * @param {HTMLElement} place
 * @param {number} across
 */
function typeFor(place, across) {
  const usual = Math.min(Math.max(across / 5, 13), 20);
  const name = first(".name", place);
  if (!name) return usual;
  ruler.font = `600 100px ${getComputedStyle(name).fontFamily}`;
  /** @param {string} text */
  const ems = (text) => ruler.measureText(text).width / 100;
  const text = name.textContent ?? "";

  const oneLine = Math.min(usual, (across - 9) / ems(text));
  if (oneLine >= smallestType) return oneLine;
  const lines = across >= 58 ? 3 : 2;
  return ems(text) * smallestType <= lines * 0.62 * across ? smallestType : 0;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
function measure(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${length / 16}rem`);
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} factors
 */
function direct(element, factors) {
  for (const [name, factor] of Object.entries(factors)) element.style.setProperty(`--${name}`, String(factor));
}
