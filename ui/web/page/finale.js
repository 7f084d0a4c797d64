// The end of a game on the table screen.

import { card } from "./cards.js";
import { buttons, notice } from "./controls.js";
import { box, h } from "./dom.js";
import { tile } from "./end.js";
import { announcement, aside, headline, paragraphs } from "./text.js";

/** @typedef {import("./page.js").Parts} Parts */

/**
 * @param {model.Finale} f
 * @returns {Parts}
 */
export const finale = (f) => ({
  centrepiece: f.Players && h("ul.tiles.unmasked", { "data-crowd": f.Players.length > 12 }, f.Players.map(unmasked)),
  notes: [f.Notices?.map(notice), headline(f.Outcome), paragraphs(aside, f.LastBlow), box("div.panel", announcement(f.Verdict))],
  actions: buttons(f.Buttons),
});

/** @param {model.Unmasked} p */
const unmasked = (p) => tile(card(p.Card, p.Won && "crown"), p.Name, p.CardName, p.Won);
