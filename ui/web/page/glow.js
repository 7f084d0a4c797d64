// A secret's panel has the same mean brightness whatever is written on it: its ground
// darkens by as much as the words add. On a large card, which is all in one ink, it is
// the portrait that gives way. The fonts are the system's, so their ink is weighed
// here and now.

import { all, first, the } from "./dom.js";
import { sources } from "./text.js";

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
  const written = all("p", panel).reduce((sum, line) => sum + lightOf(line, ground), 0);
  const excess = first(".portrait", panel) ? fitPortrait(panel, written, ground) : written;
  panel.style.backgroundColor = `rgb(${darken(ground, excess / (panel.clientWidth * panel.clientHeight))})`;
}

/** The ink of a card that says little, as a part of the portrait's room. */
const fewestWords = 0.05;

/**
 * Makes a portrait as large as the words leave ink for. Returns the brightness by
 * which the card is still off, summed over its pixels.
 * @param {HTMLElement} panel
 * @param {number} written the brightness that its words add
 * @param {number[]} ground
 */
function fitPortrait(panel, written, ground) {
  const [room, portrait] = [the(".portrait-room", panel), the(".portrait", panel)];
  const lights = new Map([...portraits].map(([name, { cover, brightness }]) => [name, brightness - cover * luma(ground)]));
  const light = lights.get(portrait.dataset.art ?? "");
  if (!light) return written;

  const most = Math.min(room.clientWidth, room.clientHeight);
  const ink = luma(channels(getComputedStyle(the("p", panel)).color)) - luma(ground);
  const budget = most ** 2 * (Math.min(...lights.values()) + fewestWords * ink);
  const side = Math.round(Math.min(Math.sqrt(Math.max(budget - written, 0) / light), most));
  portrait.style.width = `${side}px`;
  return written + side ** 2 * light - budget;
}

/**
 * Each portrait's mean opacity, and its mean brightness on black. The image is kept,
 * so that the browser has it at hand.
 * @type {Map<string, { image: HTMLImageElement, cover: number, brightness: number }>}
 */
const portraits = new Map();

/** Every portrait is loaded and weighed ahead, so that no card takes longer to uncover than another. */
export const portraitsWeighed = Promise.allSettled([...sources.keys()].filter((name) => name.startsWith("portrait-")).map(weigh));

/** @param {string} name */
async function weigh(name) {
  const image = new Image();
  // Not decode(), which a hidden tab may put off.
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: sources.get(name) }));
  const side = 128;
  const context = blankCanvas(side, side);
  context.drawImage(image, 0, 0, side, side);
  const { data } = context.getImageData(0, 0, side, side);
  const weight = { image, cover: 0, brightness: 0 };
  for (let i = 0; i < data.length; i += 4) {
    const share = data[i + 3] / 255 / side ** 2;
    weight.cover += share;
    weight.brightness += share * luma([data[i], data[i + 1], data[i + 2]]);
  }
  portraits.set(name, weight);
}

/**
 * @param {number} width
 * @param {number} height
 */
function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @type {WeakMap<HTMLElement, string>} */
const evened = new WeakMap();

/**
 * Nobody can scroll under a held finger, so large type gives way.
 * @param {HTMLElement} panel
 */
function shrink(panel) {
  const writing = the(".writing", panel);
  const room = first(".writing-room", panel) ?? panel;
  for (let percent = 100; percent >= 30; percent -= 5) {
    writing.style.fontSize = `${percent}%`;
    if (writing.offsetHeight <= room.clientHeight) return;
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

  const context = blankCanvas(width, height * words.length);
  Object.assign(context, { font: `${fontWeight} ${size * scale}px ${fontFamily}`, fillStyle: color, textBaseline: "middle" });
  for (const [i, word] of words.entries()) context.fillText(word, size, (i + 0.5) * height);

  const { data } = context.getImageData(0, 0, width, height * words.length);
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
