// The page of a watcher on a display that a room can read.

import { buttons, notice } from "./controls.js";
import { box } from "./dom.js";
import { finale } from "./finale.js";
import { game } from "./game.js";
import { misdeal } from "./lobby.js";
import { ring } from "./ring.js";
import { aside, headline } from "./text.js";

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
  actions: buttons(i.Buttons),
});
