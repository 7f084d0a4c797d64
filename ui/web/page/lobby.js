// The table before the deal.

import { buttons, item, notice } from "./controls.js";
import { box } from "./dom.js";
import { ring } from "./ring.js";
import { alarm, announcement, aside, paragraphs, small } from "./text.js";

/**
 * @param {model.Lobby} l
 * @returns {import("./page.js").Parts}
 */
export const lobby = (l) => ({
  prompt: l.Prompt,
  holdup: l.Holdup || undefined,
  centrepiece: ring(l.Ring),
  notes: [l.Notices?.map(notice), l.Offer && offer(l.Offer), announcement(l.Moving)],
  actions: buttons(l.Buttons),
});

/** @param {model.Offer} o */
const offer = (o) => [misdeal(o.Misdeal), item(o.Deck), paragraphs(alarm, o.Warnings), paragraphs(aside, [...(o.Notes ?? []), o.Timers])];

/** @param {string[] | null} why */
export const misdeal = (why) => box("div.panel.bad", why?.map(small));
