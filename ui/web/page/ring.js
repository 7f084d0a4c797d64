// The table seen from above. This is what is on it; seating.js says where.

import { pressable } from "./controls.js";
import { box, h } from "./dom.js";
import { dragging } from "./drag.js";
import { badge, dial, picture, say } from "./text.js";

/** More tokens than this are only counted. */
const tallestPile = 4;

/**
 * @param {model.Ring | null} r
 * @param {import("./dom.js").Child} [besideDial]
 */
export function ring(r, besideDial) {
  if (!r) return null;
  const seats = r.Seats ?? [];
  const mine = Math.max(
    seats.findIndex((s) => s.Mine),
    0,
  );
  const fromMine = [...seats.slice(mine), ...seats.slice(0, mine)];
  return h(
    "div.ring",
    { "data-movable": Boolean(r.Move.Verb), onpointerdown: r.Move.Verb ? dragging(r.Move) : undefined },
    dial(r.Dial, besideDial),
    h("ol.seats", {}, fromMine.map(place)),
  );
}

/** @param {model.Seat} s */
function place(s) {
  const face = pressable(
    "seat",
    s.Tap,
    {
      key: "seat",
      "data-seat": s.Number,
      "data-mine": s.Mine,
      "data-empty": s.Empty,
      "data-called": s.Called,
      "data-shown": Boolean(s.Card),
      "data-touched": s.Touched,
      "data-marks": s.Marks?.join(" "),
      "aria-label": describe(s),
      "aria-pressed": s.Tap.Verb || s.Chosen ? s.Chosen : undefined,
    },
    s.Card && picture(`emblem-${s.Card.Card}`, "shown"),
    box("span.name", s.Name),
  );
  const marks = s.Marks?.map((mark) => badge(mark));
  return h(
    "li.place",
    { key: s.Number, "data-place": s.Number },
    face,
    box("span.badges", marks),
    pile(s.Tokens),
    s.Vote && badge(s.Vote, "vote"),
  );
}

/** @param {number} tokens */
function pile(tokens) {
  const shown = Math.min(tokens, tallestPile);
  const token = (/** @type {number} */ nth) => h("span.token", { "--nth": nth, "aria-hidden": true }, nth === shown - 1 && String(tokens));
  return Array.from({ length: shown }, (_, nth) => token(nth));
}

/** @type {Record<string, string>} */
const markNames = { deck: "page.seat.deck", footprint: "app.trial.footprint", fur: "app.trial.fur" };

/** @param {model.Mark} mark */
const markName = (mark) => say(markNames[mark] ?? `learn.marks.${mark}.name`);

/**
 * Says what the eye gets from a seat's colour and badges.
 * @param {model.Seat} s
 */
const describe = (s) =>
  [
    s.Empty ? say("page.seat.empty") : s.Name,
    s.Mine && say("page.seat.mine"),
    s.Called && say("page.seat.called"),
    ...(s.Marks ?? []).map(markName),
    s.Card?.Name,
    s.Tokens > 0 && `${say("page.seat.tokens")} ${s.Tokens}`,
    s.Vote && `${say("page.seat.vote")} ${markName(s.Vote)}`,
  ]
    .filter(Boolean)
    .join(", ");
