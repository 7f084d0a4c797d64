// The page of a watcher on a display that a room can read.

import { buttons, notice } from "./controls.js";
import { box } from "./dom.js";
import { finale } from "./finale.js";
import { game, table } from "./game.js";
import { misdeal } from "./lobby.js";
import { ring } from "./ring.js";
import { captions, scene } from "./scene.js";
import { aside, headline } from "./text.js";

/** @typedef {import("./page.js").Parts} Parts */

/**
 * @param {model.TableScreen} t
 * @returns {Parts}
 */
export function tableScreen(t) {
  const parts = (t.Invitation && invitation(t.Invitation)) ?? (t.Game && gameForRoom(t.Game)) ?? (t.Finale && finale(t.Finale));
  return { ...parts, actions: [parts?.actions, aside(t.Code)] };
}

/**
 * A scene stands beside the ring. Outside one, the voice's line comes first.
 * @param {model.Game} g
 * @returns {Parts}
 */
function gameForRoom(g) {
  const c = g.Content;
  const parts = game(g);
  return { ...parts, centrepiece: table(c), scene: scene(c), notes: [!c.Scene && captions(c.Captions), parts.notes] };
}

/**
 * @param {model.Invitation} i
 * @returns {Parts}
 */
const invitation = (i) => ({
  holdup: i.Holdup || undefined,
  centrepiece: i.Ring.Seats && ring(i.Ring),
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
