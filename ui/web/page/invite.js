// The way in for other guests.

import { renderSVG } from "../uqr/index.mjs";
import { button } from "./controls.js";
import { box, h } from "./dom.js";
import { aside, paragraphs } from "./text.js";

/** The light margin that a scanner needs, in modules. */
const quiet = 4;

/**
 * Each code's picture, since a screen is drawn far more often than its code changes.
 * @type {Map<string, string>}
 */
const pictures = new Map();

/** @param {string} text */
function qrCode(text) {
  if (!pictures.has(text)) pictures.set(text, `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: quiet }))}`);
  return h("img.qr", { src: pictures.get(text), alt: "", draggable: "false" });
}

/** @param {model.Poster | null} p */
export const poster = (p) => p && h("div.lines.poster", {}, aside(p.Label), qrCode(p.Code), box("p.strong.centred.lantern", p.Text));

/** @param {model.Invite} i */
export const invite = (i) => [poster(i.WiFi), poster(i.Table), paragraphs(aside, [i.Warning, i.Advice, i.Elsewhere]), button(i.Site)];
