// The pads that uncover a secret, and the paper that it is on.
//
// The engine may be seconds deep in a proof, so covering never waits for it: a
// paper is drawn only while this file, too, knows that it is wanted.

import { box, h, patch, the } from "./dom.js";
import { act, order } from "./engine.js";
import { aside, headline, say } from "./text.js";

/** How long a tap shows a secret, in milliseconds. */
const glimpse = 5000;

/**
 * @typedef {object} Wish
 * @property {model.Grip} grip
 * @property {"hold" | "tap" | "aloud"} how
 * @property {number} [timer] of a glimpse that has begun
 */

/** @type {Wish | null} */
let wish = null;
let redraw = () => {};
let timed = () => false;

/**
 * Covers the secret whenever its reader may have stopped shielding it.
 * @param {() => void} draw
 * @param {() => boolean} tapToReveal
 */
export function guardSecrets(draw, tapToReveal) {
  [redraw, timed] = [draw, tapToReveal];
  const letGo = () => wish?.how === "hold" && cover();
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, letGo, true);
  for (const type of ["blur", "pagehide"]) addEventListener(type, cover);
  document.addEventListener("visibilitychange", cover);
  addEventListener(
    "pointerdown",
    (event) => {
      if (!wish || (event.isPrimary && wish.how !== "hold")) return;
      event.stopPropagation(); // a second finger on the other pad uncovers nothing
      cover();
    },
    true,
  );
}

/** Covers the secret, if one is showing or has been asked for. */
export function cover() {
  if (!wish) return;
  clearTimeout(wish.timer);
  wish = null;
  patch(the("#whisper"), null);
  redraw();
  order({ Background: document.hidden });
}

/**
 * @param {model.Grip} grip
 * @param {Wish["how"]} how
 */
function uncover(grip, how) {
  cover();
  wish = { grip, how };
  act(grip.Press);
}

/**
 * @param {model.Grip[] | null} pads
 * @param {import("./dom.js").Child} beside
 */
export const grips = (pads, beside) => box("div.grips", pads?.map(grip), beside);

/** @param {model.Grip} g */
function grip(g) {
  const pad = { type: "button", "data-grip": g.Secret, oncontextmenu: (/** @type {Event} */ e) => e.preventDefault() };
  const aloud = { type: "button", "data-aloud": g.Secret, onclick: () => uncover(g, "aloud") };
  return h(
    "div.pad",
    { key: g.Secret },
    h("button.grip", { ...pad, ...(timed() ? tapped(g) : held(g)) }, g.Label),
    h("button.aloud", aloud, say(`page.aloud.${g.Secret}`)),
  );
}

/** @param {model.Grip} g */
const tapped = (g) => ({ onclick: () => (wish?.grip.Secret === g.Secret ? cover() : uncover(g, "tap")) });

/** @param {model.Grip} g */
const held = (g) => ({
  /** @param {PointerEvent} event */
  onpointerdown: (event) => {
    if (event.button !== 0) return;
    // A touch would otherwise stay with the pad wherever it wandered.
    /** @type {Element} */ (event.target).releasePointerCapture(event.pointerId);
    uncover(g, "hold");
  },
  // Or iOS takes a second press for the start of a selection, and raises its loupe over the secret.
  ontouchstart: (/** @type {Event} */ event) => event.preventDefault(),
  /** @param {KeyboardEvent} event */
  onkeydown: (event) => {
    if (!event.repeat && (event.key === " " || event.key === "Enter")) uncover(g, "hold");
    else if (event.key === "Tab") cover();
  },
  onpointerleave: () => wish?.how === "hold" && cover(),
});

/**
 * Returns the paper, if it is still wanted. One that was asked for aloud goes to
 * the screen reader alone, since its owner cannot see who is looking.
 * @param {model.Paper | null} p
 */
export function paper(p) {
  if (!p || p.Secret !== wish?.grip.Secret) return null;
  if (wish.how !== "hold") wish.timer ??= setTimeout(cover, glimpse);
  if (wish.how === "aloud") {
    patch(the("#whisper"), [p.Pretence, p.Title, ...(p.Lines ?? []), ...(p.Learned ?? []), p.Tip].filter(Boolean).join("\n"));
    return null;
  }
  return h(
    "div.veil",
    { "aria-hidden": true, onclick: cover },
    box("div.panel.gilt", headline(p.Pretence)),
    box("p.title.clock", p.Clock),
    h(
      "div.paper",
      { "data-paper": p.Secret, "data-dense": p.Dense },
      h("div.writing", {}, headline(p.Title), p.Lines?.map(aside), aside(p.Tip), box("div.learned", p.Learned?.map(aside))),
    ),
  );
}
