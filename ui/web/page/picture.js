// A finished game as a picture, for a group's chat.

import { download } from "./files.js";
import { sources } from "./text.js";

const width = 800;
const margin = 32;
const tile = 184;
const cardHeight = 150;

/** @param {model.Picture} picture */
export async function savePicture({ Name, Recap }) {
  const faces = new Map(await Promise.all((Recap.Account.Cast ?? []).map((part) => loadFace(part.Dealt))));
  const canvas = Object.assign(document.createElement("canvas"), { width });
  canvas.height = paint(canvas, Recap, faces); // which also clears it
  paint(canvas, Recap, faces);
  canvas.toBlob((png) => png && download(Name, png));
}

/**
 * @param {model.Card} card
 * @returns {Promise<[model.Card, HTMLImageElement]>}
 */
async function loadFace(card) {
  const face = Object.assign(new Image(), { src: sources.get(`face-${card}`) });
  await face.decode();
  return [card, face];
}

/**
 * Returns the height that the picture needs.
 * @param {HTMLCanvasElement} canvas
 * @param {model.Recap} recap
 * @param {Map<model.Card, HTMLImageElement>} faces
 */
function paint(canvas, { Account, Camps }, faces) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(document.documentElement);
  const ink = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  let y = margin;
  /** @type {(text: string, size: number, colour: string) => void} */
  const write = (text, size, colour) => {
    Object.assign(context, { font: `${size}px ${style.fontFamily}`, fillStyle: ink(colour), textAlign: "left", textBaseline: "top" });
    for (const line of wrap(context, text)) {
      context.fillText(line, margin, y, width - 2 * margin);
      y += 1.35 * size;
    }
  };
  context.fillStyle = ink("night");
  context.fillRect(0, 0, width, canvas.height);
  write(Account.Title, 48, "lantern");
  for (const camp of Camps ?? []) {
    y += 16;
    write(camp.Title, 26, camp.Won ? "lantern" : "mist");
    camp.Parts?.forEach((part, i, all) => {
      const middle = margin + tile * ((i % 4) + 0.5);
      const face = /** @type {HTMLImageElement} */ (faces.get(part.Dealt));
      const cardWidth = (cardHeight * face.naturalWidth) / face.naturalHeight;
      context.drawImage(face, middle - cardWidth / 2, y, cardWidth, cardHeight);
      Object.assign(context, { font: `22px ${style.fontFamily}`, fillStyle: ink("moon"), textAlign: "center" });
      context.fillText(part.Name, middle, y + cardHeight + 8, tile - 8);
      context.fillStyle = ink("mist");
      context.fillText(part.Role, middle, y + cardHeight + 34, tile - 8);
      if (i % 4 === 3 || i === all.length - 1) y += cardHeight + 72;
    });
  }
  for (const chapter of Account.Story ?? []) {
    y += 16;
    write(chapter.Title, 26, "lantern");
    for (const line of chapter.Lines ?? []) write(line, 24, "moon");
  }
  y += 16;
  write(Account.BestGuesser, 24, "lantern");
  write(Account.Audit?.Judgement ?? "", 22, "mist");
  return Math.ceil(y + margin);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 */
function wrap(context, text) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width - 2 * margin) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
