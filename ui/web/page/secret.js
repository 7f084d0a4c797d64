// The buttons that uncover a secret, and the panel that it is on.
//
// The engine may be seconds deep in a proof, so covering never waits for it: a
// panel is drawn only while this file, too, knows that it is wanted.

import { box, h, patch, the } from "./dom.js";
import { act, order } from "./engine.js";
import { aside, headline, picture, say } from "./text.js";

/** How long a tap shows a secret, in milliseconds. */
const glimpse = 5000;

/**
 * @typedef {object} Wish
 * @property {model.HoldButton} holdButton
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
  redraw = draw;
  timed = tapToReveal;
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, letGo, true);
  for (const type of ["blur", "pagehide"]) addEventListener(type, cover);
  document.addEventListener("visibilitychange", cover);
  addEventListener(
    "pointerdown",
    (event) => {
      const secondFinger = !event.isPrimary || wish?.how === "hold";
      if (!wish || !secondFinger) return;
      event.stopPropagation(); // a second finger on the other button uncovers nothing
      cover();
    },
    true,
  );
}

/** Ends a hold, and leaves a glimpse alone. */
function letGo() {
  if (wish?.how === "hold") cover();
}

/** Covers the secret, if one is showing or has been asked for. */
export function cover() {
  if (!wish) return;
  clearTimeout(wish.timer);
  wish = null;
  patch(the("#whisper"), null);
  redraw();
  order({ Cover: true });
}

/**
 * @param {model.HoldButton} holdButton
 * @param {Wish["how"]} how
 */
function uncover(holdButton, how) {
  cover();
  wish = { holdButton, how };
  act(holdButton.Press);
}

/**
 * @param {model.HoldButton[] | null} all
 * @param {import("./dom.js").Child} beside
 */
export const holdButtons = (all, beside) => box("div.hold-buttons", all?.map(holdButton), beside);

/** @param {model.HoldButton} g */
function holdButton(g) {
  const common = { type: "button", "data-grip": g.Secret, oncontextmenu: (/** @type {Event} */ e) => e.preventDefault() };
  const aloud = { type: "button", "data-aloud": g.Secret, onclick: () => uncover(g, "aloud") };
  return h(
    "div.hold",
    { key: `${g.Secret} ${g.Press.Tenure}` },
    h("button.hold-button", { ...common, ...(timed() ? tapped(g) : held(g)) }, g.Label),
    h("button.aloud", aloud, say(`page.aloud.${g.Secret}`)),
  );
}

/** @param {model.HoldButton} g */
const tapped = (g) => ({ onclick: () => (wish?.holdButton.Secret === g.Secret ? cover() : uncover(g, "tap")) });

/** @param {model.HoldButton} g */
const held = (g) => ({
  /** @param {PointerEvent} event */
  onpointerdown: (event) => {
    if (event.button !== 0) return;
    // A touch would otherwise stay with the button wherever it wandered.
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
  onpointerleave: letGo,
});

/**
 * Returns the panel, if it is still wanted. One that was asked for aloud goes to
 * the screen reader alone, since its owner cannot see who is looking.
 * @param {model.SecretPanel | null} p
 */
export function secretPanel(p) {
  if (!p || p.Secret !== wish?.holdButton.Secret || p.Tenure !== (wish.holdButton.Press.Tenure ?? "")) return null;
  if (wish.how !== "hold") wish.timer ??= setTimeout(cover, glimpse);
  if (wish.how === "aloud") {
    const everyone = p.Everyone?.map((u) => `${u.Name}: ${u.Role}`);
    patch(the("#whisper"), [p.Pretence, p.Title, everyone, p.Lines, p.Learned, p.Tip].flat().filter(Boolean).join("\n"));
    return null;
  }
  return h(
    "div.veil",
    { "aria-hidden": true, "data-large": Boolean(p.Portrait), onclick: cover },
    box("div.panel.gilt", headline(p.Pretence)),
    box("p.title.clock", p.Clock),
    p.Portrait ? largeCard(p, p.Portrait) : h("div.secret-panel", { "data-paper": p.Secret, "data-dense": p.Dense }, writing(p)),
  );
}

/** @param {model.SecretPanel} p */
const writing = (p) =>
  h(
    "div.writing",
    {},
    headline(p.Title),
    box("div.everyone", p.Everyone?.map(seatCard)),
    p.Lines?.map(aside),
    aside(p.Tip),
    box("div.learned", p.Learned?.map(aside)),
  );

/** @param {model.SeatCard} u */
const seatCard = (u) => h("div", {}, headline(u.Name), aside(u.Role));

/**
 * @param {model.SecretPanel} p
 * @param {model.Card} card
 */
const largeCard = (p, card) =>
  h(
    "div.secret-panel.large-card",
    { "data-paper": p.Secret },
    box("div.portrait-room", picture(`portrait-${card}`, "portrait")),
    box("div.writing-room", writing(p)),
  );
