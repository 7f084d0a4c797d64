// Cards, where everyone may see them.

import { box, h } from "./dom.js";
import { badge, body, picture, pictured, small, strong } from "./text.js";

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

/**
 * Explains a card or a mark, beside its picture.
 * @param {model.Entry} e
 */
export function entry(e) {
  if (e.Mark) return pictured(badge(e.Mark, "mark"), strong(e.Name), small(e.Summary));
  if (!e.Side) return pictured(emblem(e.Card), strong(e.Name), small(e.Summary));
  return pictured(card(e.Card), strong(e.Name), box("p.small.lantern", e.Side), body(e.Summary), small(e.AtNight));
}

/** @param {model.Card} name */
export const emblem = (name) => picture(`emblem-${name}`, "emblem");
