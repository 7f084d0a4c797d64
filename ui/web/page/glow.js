// A secret's panel has the same mean brightness whatever is written on it: its ground
// darkens by as much as the words add. The fonts are the system's, so their ink
// is weighed here and now.

import { all, first, the } from "./dom.js";

/** What red, green and blue add to brightness. */
const lumas = [0.2126, 0.7152, 0.0722];

/** Fits an uncovered secret on its panel, and evens the glow. */
export function evenGlow() {
  const panel = first(".secret-panel");
  if (!panel) return;
  const veil = the(".veil");
  veil.style.setProperty("--foot", `${innerHeight - the(".hold-buttons").getBoundingClientRect().top}px`);

  const state = `${panel.textContent} ${panel.offsetWidth} ${panel.offsetHeight}`;
  if (evened.get(panel) === state) return;
  evened.set(panel, state);
  shrink(panel);

  panel.style.backgroundColor = "";
  const ground = channels(getComputedStyle(panel).backgroundColor);
  const light = all("p", panel).reduce((sum, line) => sum + lightOf(line, ground), 0);
  panel.style.backgroundColor = `rgb(${darken(ground, light / (panel.clientWidth * panel.clientHeight))})`;
}

/** @type {WeakMap<HTMLElement, string>} */
const evened = new WeakMap();

/**
 * Nobody can scroll under a held finger, so large type gives way.
 * @param {HTMLElement} panel
 */
function shrink(panel) {
  const writing = the(".writing", panel);
  for (let percent = 100; percent >= 30; percent -= 5) {
    writing.style.fontSize = `${percent}%`;
    if (writing.offsetHeight <= panel.clientHeight) return;
  }
}

/** @param {string} colour as "rgb(1, 2, 3)" */
const channels = (colour) => (colour.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);

/** @param {number[]} colour */
const luma = (colour) => colour.reduce((sum, channel, i) => sum + channel * lumas[i], 0);

/**
 * Returns the brightness that a paragraph adds to a ground, summed over its pixels.
 * @param {HTMLElement} line
 * @param {number[]} ground
 */
function lightOf(line, ground) {
  const { fontWeight, fontSize, fontFamily, color } = getComputedStyle(line);
  const [size, scale] = [Number.parseFloat(fontSize), devicePixelRatio];
  const words = (line.textContent ?? "").split(" ");
  const [width, height] = [Math.ceil(line.offsetWidth * 2 * scale), Math.ceil(2 * size * scale)];

  const canvas = Object.assign(document.createElement("canvas"), { width, height: height * words.length });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  Object.assign(context, { font: `${fontWeight} ${size * scale}px ${fontFamily}`, fillStyle: color, textBaseline: "middle" });
  for (const [i, word] of words.entries()) context.fillText(word, size, (i + 0.5) * height);

  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  let ink = 0;
  for (let alpha = 3; alpha < data.length; alpha += 4) ink += data[alpha];
  return (ink / 255 / scale ** 2) * (luma(channels(color)) - luma(ground));
}

/**
 * Takes some luma from a colour. A step of green is coarse, so red makes up the difference.
 * @param {number[]} colour
 * @param {number} by
 */
function darken([red, green, blue], by) {
  const step = Math.round(by);
  return [red - step - Math.round((by - step) / lumas[0]), green - step, blue - step].map((channel) => Math.max(channel, 0));
}
