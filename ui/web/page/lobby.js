// The table before the deal.

import { summary } from "./cards.js";
import { buttons, item, notice, options, stepper, toggle } from "./controls.js";
import { box } from "./dom.js";
import { ring } from "./ring.js";
import { alarm, announcement, aside, label, paragraphs, picture, small } from "./text.js";

/**
 * @param {model.Lobby} l
 * @returns {import("./page.js").Parts}
 */
export const lobby = (l) => ({
  prompt: l.Prompt,
  holdup: l.Holdup || undefined,
  scene: ring(l.Ring),
  notes: [l.Notices?.map(notice), l.Offer && offer(l.Offer), announcement(l.Moving)],
  actions: buttons(l.Buttons),
});

/** @param {model.Offer} o */
const offer = (o) => [misdeal(o.Misdeal), item(o.Deck), paragraphs(alarm, o.Warnings), paragraphs(aside, [...(o.Notes ?? []), o.Timers])];

/** @param {string[] | null} why */
export const misdeal = (why) => box("div.panel.bad", why?.map(small));

/** @param {model.DeckEditor} e */
export const deckEditor = (e) => [
  small(e.Locked),
  options(e.SetUps),
  paragraphs(small, [e.SetUp, e.Lean]),
  label(e.PaceLabel),
  options(e.Paces),
  small(e.Timers),
  item(e.House),
  e.Rules?.map((rule) => toggle(rule)),
  label(e.DeckLabel),
  toggle(e.Suggested),
  e.Specials?.map((s) => toggle(s.Toggle, picture(`emblem-${s.Card}`, "emblem"))),
  label(e.AlwaysLabel),
  e.Always?.map(summary),
];

/** @param {model.HouseRules} r */
export const houseRules = (r) => [
  stepper(r.Wolves),
  small(r.Lean),
  r.Rules?.map((rule) => toggle(rule)),
  label(r.TimersLabel),
  r.Timers?.map(stepper),
];
