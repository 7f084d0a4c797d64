// How to play.

import { faceUp } from "./cards.js";
import { item } from "./controls.js";
import { box, h } from "./dom.js";
import { ring } from "./ring.js";
import { aside, badge, body, picture, pictured, small, strong } from "./text.js";

/** @param {model.Learn} l */
export const learn = (l) => [faceUp(l.Cards), l.Items?.map(item)];

/** @param {model.Lesson} l */
export const lesson = (l) => h("div.column.roomy.lesson", {}, h("div.plate", {}, plate(l.Plate)), l.Paragraphs?.map(body));

/** @param {model.Plate} p */
const plate = (p) => [
  p.Village && picture("village"),
  p.FaceDown && [picture("card-back"), aside(p.FaceDown)],
  ring(p.Ring),
  box(
    "div.suspects",
    p.Evidence?.map((k) => box("div.panel.suspect", picture(k.Mark), aside(k.Meaning))),
  ),
  faceUp(p.Cards),
];

/** @param {model.MarkEntry} e */
export const legendEntry = (e) => pictured(badge(e.Mark, "mark"), strong(e.Name), small(e.About));
