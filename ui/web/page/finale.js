// The end of a game on the table screen.

import { card, emblem } from "./cards.js";
import { button, notice, pressable } from "./controls.js";
import { box, h } from "./dom.js";
import { score, tile } from "./end.js";
import { aside, failure, headline, paragraphs, picture } from "./text.js";

/**
 * @param {model.Finale} f
 * @returns {import("./page.js").Parts}
 */
export const finale = (f) => ({
  broad: true,
  notes: h(
    "div.column.finale",
    { "--scale": scale(f), "data-long": namesIn(f).some((name) => name.length > 10) },
    f.Notices?.map(notice),
    f.Audit.Alarm && failure({ Headline: f.Audit.Alarm[0], Lines: f.Audit.Alarm.slice(1) }),
    headline(f.Outcome),
    f.Players && h("div.unmasked", { "data-rows": f.Players.length, "--columns": f.Players[0]?.length }, f.Players.map(row)),
    box("ol.replay", f.Replay?.map(deed)),
    f.Honours && box("div.honours", guessers(f.Honours.Guessers), evening(f.Honours.Tally)),
  ),
  actions: box("div.row.finale-foot", mark(f.Audit), f.Buttons?.map(button)),
});

/**
 * Returns how far the cards shrink, to make room for what stands above them.
 * @param {model.Finale} f
 */
const scale = (f) => 1 - (f.Audit.Alarm ? 0.26 : 0) - (f.Notices ? 0.25 : 0) - (f.Outcome ? 0.08 : 0);

/** @param {model.Finale} f */
const namesIn = (f) =>
  [f.Players?.flat().map((p) => p?.Name), f.Replay?.map((d) => d.Target.Name), f.Honours?.Tally.Scores?.map((s) => s.Name)].flatMap(
    (names) => names?.map((name) => name ?? "") ?? [],
  );

/** @param {model.Unmasked[] | null} players */
const row = (players) =>
  box(
    "ul",
    players?.map((p) => tile(card(p.Card, p.Won && "crown"), p.Name, p.CardName, p.Won)),
  );

/** @param {model.Deed} d */
function deed(d) {
  if (d.Untold) return h("li.deed", { "aria-hidden": true }, h("div.doer", {}), h("div.card", {}, picture("card-back", "face")));
  return h(
    "li.deed",
    { "data-fatal": d.Fatal, "data-turning": Boolean(d.News) },
    h(
      "div.doer",
      {},
      d.Actor ? emblem(d.Actor) : picture(`scene-${d.Occasion}`, "emblem"),
      h("p.who", { "data-long": d.Who.length > 15 }, d.Who),
      box("p.what", d.What),
    ),
    d.Instead ? h("div.card", {}, picture(`scene-${d.Instead}`, "face")) : card(d.Target.Card, d.Fatal && "ghost"),
    headline(d.Target.Name),
    box("p.aside.role", d.Target.CardName),
  );
}

/** @param {model.Guessers | null} g */
const guessers = (g) =>
  g &&
  box(
    "section.column.guessers",
    picture("crown"),
    headline(g.Label),
    h("p.title.lantern", { "data-long": g.Names.length > 20 }, g.Names),
    paragraphs(aside, g.Lines),
  );

/** @param {model.Tally} t */
function evening(t) {
  const count = t.Scores?.length ?? 0;
  const columns = Math.ceil(count / 8);
  return box(
    "section.column",
    t.Unkept && failure(t.Unkept),
    t.Scores && [
      h("div", {}, headline(t.Title), aside(t.About)),
      h("ul.scores", { "data-columns": columns, "--rows": Math.ceil(count / columns) }, t.Scores.map(score)),
      aside(t.Praise),
    ],
  );
}

/** @param {model.AuditMark} a */
const mark = (a) => (a.Verdict ? pressable("button.audit", a.Action, { "data-verdict": a.Verdict }, a.Label) : aside(a.Label));
