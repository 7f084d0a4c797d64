// The page from the deal to the ending.

import { button, buttons, item, notice, pressable } from "./controls.js";
import { box, h } from "./dom.js";
import { ring } from "./ring.js";
import { scene } from "./scene.js";
import { holdButtons } from "./secret.js";
import { cover } from "./sharing.js";
import { alarm, announcement, aside, badge, body, dial, headline, label, paragraphs, phrase, picture, pictured } from "./text.js";

/**
 * @param {model.Game} g
 * @returns {import("./page.js").Parts}
 */
export function game(g) {
  const s = g.Content;
  const notes = [notices(g.Notices), contentNotes(s)];
  return {
    prompt: g.Prompt,
    holdup: g.Holdup || undefined,
    sharing: g.Sharing?.Stage,
    centrepiece: scene(s) ?? cover(s.Cover) ?? table(s),
    notes: g.Holdups ? notes.reverse() : notes, // why the game stands still comes first
    actions: [buttons(s.Buttons), aside(s.Footnote), watcher(g.Watcher)],
    holdButtons: holdButtons(g.HoldButtons, [look(g.Sharing?.Look), button(g.History)]),
  };
}

/**
 * Returns the ring, or the dock that stands in for it.
 * @param {model.Content} s
 */
export const table = (s) => ring(s.Ring) ?? (s.Dock && dock(s.Dock));

/** @param {model.Content} s */
const contentNotes = (s) => [
  s.Narration && pictured(badge("wise", "mark"), label(s.Narration.Label), body(s.Narration.Words)),
  s.Phrase && box("div.lines", aside(s.Phrase.About), phrase(s.Phrase.Words), alarm(s.Phrase.Warning)),
  announcement(s.Announcement),
  box("div.lines", s.Keys?.map(key)),
  headline(s.Cue),
  aside(s.Aside),
  box("div.panel.bad", s.Alarm?.map(body)),
  s.Coaching && box("div.panel.gilt", announcement(s.Coaching)),
];

/** @param {model.Button | null | undefined} b */
const look = (b) => b && pressable("button.secondary", b.Action, { key: "look", "data-look": true }, b.Label);

/** @param {model.Key} k */
const key = (k) => h("p.aside.key", {}, badge(k.Mark), k.Meaning);

/** @param {model.Notices} n */
const notices = (n) => [
  n.Table?.map(notice),
  n.Going && notice(n.Going),
  n.Requests?.map(request),
  n.Warnings?.map(alarm),
  item(n.Abandon),
];

/** @param {model.Request} r */
function request(r) {
  const status = [paragraphs(aside, r.Status), button(r.Cancel)];
  return r.Phrase ? box("div.panel", phrase(r.Phrase), status) : [status, item(r.Review)];
}

/** @param {model.Watcher | null} w */
const watcher = (w) => w && [aside(w.Status), button(w.TakeSeat)];

/** @param {model.Dock} d */
const dock = (d) => h("div.dock", {}, dial(d.Dial), h("div.suspects", {}, d.Suspects.map(suspect)));

/**
 * @param {model.Suspect} s
 * @param {number} i
 */
const suspect = (s, i) =>
  pressable(
    "panel.suspect",
    s.Tap,
    { key: i, "data-suspect": i, "data-lit": s.Lit, "aria-pressed": s.Tap.Verb ? s.Lit : undefined },
    picture(s.Evidence),
    box("span.title", s.Name),
    box("span.evidence", s.EvidenceName),
    box("span.aside", s.Why),
  );
