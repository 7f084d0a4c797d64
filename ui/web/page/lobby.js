// The table before the deal.

import { emblem } from "./cards.js";
import { button, buttons, item, notice, pressable } from "./controls.js";
import { box, h } from "./dom.js";
import { ring } from "./ring.js";
import { alarm, announcement, aside, small } from "./text.js";

/**
 * @param {model.Lobby} l
 * @returns {import("./page.js").Parts}
 */
export const lobby = (l) => ({
  prompt: l.Prompt,
  holdup: l.Holdup || undefined,
  centrepiece: ring(l.Ring, button(l.ShowInvite)),
  notes: [l.Notices?.map(notice), h("div.overlaid", {}, offer(l.Offer, Boolean(l.Moving.Headline)), announcement(l.Moving))],
  actions: buttons(l.Buttons),
});

/**
 * @param {model.Offer} o
 * @param {boolean} covered it then only keeps its room
 */
const offer = (o, covered) =>
  h(
    "div.offer",
    { "data-covered": covered },
    misdeal(o.Misdeal),
    alarm(o.Fault),
    aside(o.Missed),
    o.Crowded ? item(o.Deck) : deck(o),
    pressable("lead", o.FairPlay.Action, { "data-tone": o.FairPlay.Tone }, box("span", o.FairPlay.Text)),
  );

/** @param {model.Offer} o */
const deck = ({ Deck, Piles, Changed }) =>
  pressable(
    Changed ? "panel.item.deck.gilt" : "panel.item.deck",
    Deck.Action,
    {},
    h("span.lines", {}, box("span.strong", Deck.Title)),
    box("span.verb", Deck.Verb),
    h("span.piles", { role: "img", "aria-label": Deck.Detail }, Piles?.map(pile)),
  );

/** @param {model.Pile} p */
const pile = (p) => [emblem(p.Card), p.Count > 1 && box("span.small", `×${p.Count}`)];

/** @param {string[] | null} why */
export const misdeal = (why) => box("div.panel.bad", why?.map(small));
