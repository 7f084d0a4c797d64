// A game that is over: on its own page, among the past games, or from its record.

import { card } from "./cards.js";
import { buttons, notice } from "./controls.js";
import { box, h } from "./dom.js";
import { alarm, aside, body, failure, headline, label, paragraphs, picture, pictured, progress, small, strong } from "./text.js";

/**
 * @param {model.End} e
 * @returns {import("./page.js").Parts}
 */
export function end(e) {
  const account = e.Recap.Account;
  return {
    centrepiece: box(
      "div.column.roomy.summary",
      e.Notices?.map(notice),
      !account.Won && headline(account.Ending),
      account.Fate && fate(account.Fate),
      paragraphs(aside, account.LastBlow),
      alarm(e.TooLate),
      cast(e.Recap),
    ),
    notes: box("div.column.roomy", e.Checking && progress(e.Checking), verdict(account.Audit), tally(e.Tally), story(account)),
    actions: e.Buttons?.map(buttons),
  };
}

/** @param {model.Fate} f */
const fate = (f) => h("div.panel.pictured.fate", { "data-won": f.Won }, card(f.Dealt), box("div.lines", strong(f.Headline), body(f.Why)));

/** @param {model.Recap} r */
const cast = (r) =>
  r.Camps?.map((camp) =>
    h(
      "section.column.camp",
      { "data-won": camp.Won },
      label(camp.Title),
      box(
        "ul.tiles",
        camp.Parts?.map((part) =>
          tile(card(part.Dealt, part.Alive ? part.Bot && "bot" : "ghost"), part.Name, part.Role, part.Seat === r.Mine),
        ),
      ),
    ),
  );

/**
 * A player under their card.
 * @param {import("./dom.js").Shape} face
 * @param {string} name
 * @param {string} role
 * @param {boolean} lit
 */
export const tile = (face, name, role, lit) => h("li.tile", { "data-lit": lit }, face, headline(name), box("p.aside.role", role));

/** @param {model.Audit | null} a */
const verdict = (a) => a && h("div.panel.verdict", { "data-verdict": a.Verdict }, strong(a.Judgement), paragraphs(small, a.Details));

/** @param {model.Account} a */
const story = (a) => [box("ol.story", a.Story?.map(chapter)), a.BestGuesser && pictured(picture("crown", "mark"), body(a.BestGuesser))];

/** @param {model.Chapter} c */
function chapter(c) {
  const lines = c.Lines ?? [];
  return box("li.lines", label(c.Title), lines.slice(0, -1).map(small), lines.slice(-1).map(body));
}

/** @param {model.Tally} t */
export const tally = (t) => [
  t.Unkept && failure(t.Unkept),
  t.Scores && box("div.panel", strong(t.Title), small(t.About), box("ul.scores", t.Scores.map(score)), small(t.Praise)),
];

/** @param {model.Score} s */
export const score = (s) => h("li", { "data-lit": s.Leads }, box("span.strong", s.Wins), box("span", s.Name));

/** @param {model.Recap} r */
export function retelling(r) {
  const a = r.Account;
  return box("div.column.roomy", box("p.title.lantern", a.Title), !a.Won && aside(a.Ending), verdict(a.Audit), cast(r), story(a));
}
