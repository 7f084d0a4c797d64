// The page of a watcher on a display that a room can read.

import { card } from "./cards.js";
import { buttons, notice } from "./controls.js";
import { box, h } from "./dom.js";
import { tile } from "./end.js";
import { game } from "./game.js";
import { misdeal } from "./lobby.js";
import { ring } from "./ring.js";
import { announcement, aside, headline, paragraphs } from "./text.js";

/** @typedef {import("./page.js").Parts} Parts */

/**
 * @param {model.TableScreen} t
 * @returns {Parts}
 */
export function tableScreen(t) {
  const parts = (t.Invitation && invitation(t.Invitation)) ?? (t.Game && game(t.Game)) ?? (t.Finale && finale(t.Finale));
  return { ...parts, actions: [parts?.actions, aside(t.Code)] };
}

/**
 * @param {model.Invitation} i
 * @returns {Parts}
 */
const invitation = (i) => ({
  holdup: i.Holdup || undefined,
  centrepiece: ring(i.Ring),
  notes: [
    i.Notices?.map(notice),
    headline(i.Rehearsal),
    misdeal(i.Misdeal),
    box("p.centred", i.HowToJoin),
    i.Code && box("div.panel.gilt", aside(i.Code.Label), box("p.code.centred", i.Code.Text)),
    aside(i.Deck),
  ],
});

/**
 * @param {model.Finale} f
 * @returns {Parts}
 */
const finale = (f) => ({
  centrepiece: f.Players && h("ul.tiles.unmasked", { "data-crowd": f.Players.length > 12 }, f.Players.map(unmasked)),
  notes: [f.Notices?.map(notice), headline(f.Outcome), paragraphs(aside, f.LastBlow), box("div.panel", announcement(f.Verdict))],
  actions: buttons(f.Buttons),
});

/** @param {model.Unmasked} p */
const unmasked = (p) => tile(card(p.Card, p.Won && "crown"), p.Name, p.CardName, p.Won);
