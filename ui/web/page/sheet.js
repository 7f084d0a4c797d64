// A question, a list or a page to read, laid over the page.

import { galleryEntry, summary } from "./cards.js";
import { button, buttons, field, icon, item, options, toggle } from "./controls.js";
import { box, h } from "./dom.js";
import { pastGames, record } from "./end.js";
import { act } from "./engine.js";
import { history, watcher } from "./game.js";
import { learn, legendEntry, lesson } from "./learn.js";
import { deckEditor, houseRules } from "./lobby.js";
import { aside, body, dial, label, paragraphs, phrase, small, strong, warning } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Returns a sheet's kind, its body, and what stays in view with its buttons.
 * @param {model.Sheet} s
 * @returns {[string, Child, Child?]}
 */
function partsOf(s) {
  if (s.Question) return ["question", question(s.Question)];
  if (s.Menu) return ["menu", menu(s.Menu)];
  if (s.Practice) return ["practice", practice(s.Practice)];
  if (s.ByCode) return ["by-code", s.ByCode.Causes?.map(cause), field("code", box("span.small", s.ByCode.Where), s.ByCode.Code)];
  if (s.Joining) return ["joining", [small(s.Joining.Text), dial(s.Joining.Progress)]];
  if (s.DeckEditor) return ["deck-editor", deckEditor(s.DeckEditor), warning(s.DeckEditor.Refusal)];
  if (s.HouseRules) return ["house-rules", houseRules(s.HouseRules), warning(s.HouseRules.Refusal)];
  if (s.CardsInPlay) return ["cards-in-play", [paragraphs(small, s.CardsInPlay.Variants), s.CardsInPlay.Cards?.map(summary)]];
  if (s.SpareSeats) return ["spare-seats", [small(s.SpareSeats.About), s.SpareSeats.Seats?.map(item)]];
  if (s.Rename) return ["rename", field("name", box("span.small", s.Rename.Hint), s.Rename)];
  if (s.History) return ["history", history(s.History)];
  if (s.Share) return ["share", box("p.small.licence", s.Share.Text)];
  if (s.Learn) return ["learn", learn(s.Learn)];
  if (s.Lesson) return ["lesson", lesson(s.Lesson), aside(s.Lesson.Place)];
  if (s.Gallery) return ["gallery", s.Gallery.map(galleryEntry)];
  if (s.Legend) return ["legend", s.Legend.map(legendEntry)];
  if (s.PastGames) return ["past-games", pastGames(s.PastGames)];
  if (s.Record) return ["record", record(s.Record)];
  if (s.About) return ["about", about(s.About)];
  return ["licence", box("p.small.licence", s.Licence)];
}

/** @param {model.Sheet | null} s */
export function sheet(s) {
  if (!s) return null;
  const [kind, content, foot] = partsOf(s);
  /** @param {Event} event */
  const outside = (event) => event.target === event.currentTarget && act(s.Close.Action);
  return h(
    "div.shade",
    { onclick: outside },
    h(
      "div.sheet",
      { role: "dialog", "aria-modal": true, "aria-labelledby": "sheet-title", tabindex: -1, "data-sheet": kind },
      h("div.bar", {}, icon(s.Back), h("h1", { id: "sheet-title" }, s.Title), icon(s.Close)),
      h("div.column.leaf", { "data-id": s.Title }, content),
      box("div.column.foot", foot, buttons(s.Buttons)),
    ),
  );
}

/** @param {model.Question} q */
const question = (q) => [box("div.panel", phrase(q.Phrase), aside(q.Asker)), body(q.Text), small(q.Detail)];

/** @param {string} text */
const cause = (text) => box("div.panel", body(text));

/** @param {model.Practice} p */
const practice = (p) => [
  small(p.About),
  h("div.panel.stepper", {}, icon(p.Fewer), h("p.title", { "aria-live": "polite" }, p.Players), icon(p.More)),
  box("p.aside.deck", p.Deck),
];

/** @param {model.Menu} m */
const menu = (m) => [
  item(m.Cards),
  m.Code && box("div.panel.item", small(m.Code.Label), box("p.strong.lantern", m.Code.Text)),
  m.Items?.map(item),
  aside(m.Sound.None),
  toggle(m.Sound.Switch),
  button(m.Sound.TakeOver),
  options(m.Languages),
  m.Toggles?.map((t) => toggle(t)),
  watcher(m.Watcher),
  button(m.Reconnect),
  buttons(m.Links),
];

/** @param {model.About} a */
const about = (a) => [strong(a.Release), body(a.Disclaimer), label(a.LicencesLabel), a.Licences?.map(button)];
