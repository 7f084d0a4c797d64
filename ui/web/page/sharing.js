// A phone that several people play on.
//
// The engine may be seconds deep in a proof, so the page does not wait for it to take one
// person's screen away: when their time is up, or when they may have put the phone down.

import { button } from "./controls.js";
import { box, h } from "./dom.js";
import { act } from "./engine.js";
import { alarm, dial, picture } from "./text.js";

/** @type {model.Sharing | undefined} that of the latest screen, if someone has the phone */
let held;

/** Whether their time with it is over, for all that the engine's screens still say. */
let over = false;

let timer = 0;
let conceal = () => {};

/** @param {() => void} onOver covers any secret, and draws the screen again */
export function guardTurns(onOver) {
  conceal = onOver;
  for (const type of ["blur", "pagehide"]) addEventListener(type, putDown);
  document.addEventListener("visibilitychange", putDown);
}

function putDown() {
  if (!held || over) return;
  act(held.PutDown);
  over = true;
  conceal();
}

/**
 * Takes in the engine's next screen, or the lack of one, and returns whether the phone has changed hands.
 * @param {model.Screen} [next]
 */
export function followTurns(next) {
  const sharing = next?.Page.Game?.Sharing;
  const changed = (sharing?.Tenure ?? "") !== (held?.Tenure ?? "");
  held = sharing?.Tenure ? sharing : undefined;
  over &&= !changed;
  clearTimeout(timer);
  if (held?.CoversAt) timer = setTimeout(putDown, held.CoversAt - Date.now());
  return changed;
}

/**
 * Returns a screen as it is, or with nothing left on it of one whose time is over.
 * @param {model.Screen} s
 * @returns {model.Screen}
 */
export function stillTheirs(s) {
  const late = held?.CoversAt && Date.now() >= held.CoversAt;
  if (!over && !late) return s;
  const none = { ...s.Page.Menu, Glyph: "" };
  const Page = { ...s.Page, Title: "", Subtitle: "", Corner: none, Menu: none, Game: null };
  return { ...s, Page, SecretPanel: null, Sheet: null, Toast: null };
}

/** @param {model.Cover | null} c */
export const cover = (c) =>
  c &&
  h(
    "div.cover",
    {},
    picture("card-back"),
    box("p.title", c.Title),
    c.Dial.Gauged && [dial(c.Dial), h("div.hurry", {}, alarm(c.Warning))],
    button(c.Skip),
  );
