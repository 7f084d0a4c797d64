// A page of the rules.

import { faceUp } from "./cards.js";
import { box, h } from "./dom.js";
import { ring } from "./ring.js";
import { aside, body, picture } from "./text.js";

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
