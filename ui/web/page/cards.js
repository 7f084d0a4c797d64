// Cards, where everyone may see them.

import { box, h } from "./dom.js";
import { body, picture, pictured, small, strong } from "./text.js";

/**
 * A card that is face up, with its back at hand for turning over.
 * @param {model.Card} name
 * @param {string | false} [mark] a drawing to pin on it
 */
export const card = (name, mark) =>
  h("div.card", {}, picture(`face-${name}`, "face"), picture("card-back", "back"), mark && picture(mark, "badge"));

/** @param {model.Card[] | null} cards */
export const faceUp = (cards) =>
  box(
    "div.hand",
    cards?.map((name) => card(name)),
  );

/** @param {model.CardEntry} e */
export const summary = (e) => pictured(picture(`emblem-${e.Card}`, "emblem"), strong(e.Name), small(e.Summary));

/** @param {model.CardEntry} e */
export const galleryEntry = (e) =>
  pictured(card(e.Card), strong(e.Name), box("p.small.lantern", e.Side), body(e.Summary), small(e.AtNight));
