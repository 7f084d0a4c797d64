// The keyboard, and a phone's back key.

import { all, first } from "./dom.js";
import { act } from "./engine.js";
import { typeOnKeypad } from "./keypad.js";

/** Whether the person plays by keys, so that the focus should follow the game. */
let keyed = false;

/** @type {Element | null} what had the focus when a sheet opened */
let opener = null;

/** @type {Record<string, number>} */
const arrows = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {() => model.Screen | undefined} shown */
export function listenToKeys(shown) {
  addEventListener("pointerdown", () => (keyed = false), true);
  addEventListener("keydown", (event) => {
    const onButton = event.target instanceof HTMLButtonElement;
    keyed ||= event.key === "Tab";
    typeOnKeypad(shown(), event);
    if (event.key === "Escape" && !event.isComposing) act(shown()?.Escape ?? {});
    else if (onButton && event.repeat && event.key === "Enter") event.preventDefault();
    else if (onButton && event.key in arrows) step(event, arrows[event.key]);
  });

  // A spare entry in the history catches the back key, which would otherwise drop
  // the seat. Browsers honour only one that a tap has made.
  addEventListener("click", () => {
    if (!history.state) history.pushState("spare", "");
  });
  addEventListener("popstate", () => {
    if (location.hash) return; // a scan, and not the key
    const back = shown()?.Back;
    if (back?.Verb) act(back);
    else if (!history.state) history.back();
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {number} by
 */
function step(event, by) {
  const reachable = all("button:enabled:not(.aloud), input", first(".sheet") ?? document);
  const at = reachable.indexOf(/** @type {HTMLElement} */ (event.target));
  reachable.at((at + by) % reachable.length)?.focus();
  keyed = true;
  event.preventDefault();
}

/**
 * Redraws, and then moves the focus into a sheet that has opened, back out of one
 * that has closed, or on from a button that has gone.
 * @param {() => void} redraw
 */
export function keepFocus(redraw) {
  const had = document.activeElement;
  const sheetBefore = first(".sheet");
  const goldBefore = gold();
  const fieldBefore = first("input");
  const lineBefore = first("[data-line]")?.dataset.line;
  redraw();
  beginLine(lineBefore);
  const sheet = first(".sheet");
  const lost = !document.activeElement || document.activeElement.matches("body, :disabled, [inert] *");
  if (sheet && !sheetBefore) opener = had;
  const newField = !fieldBefore && first("input");
  const newGold = gold() !== goldBefore && !had?.matches("input, .hold-button");

  if (sheet) {
    if (lost) ((keyed && gold()) || sheet).focus();
  } else if (sheetBefore && opener instanceof HTMLButtonElement && opener.isConnected) {
    opener.focus({ preventScroll: true });
  } else if (newField && matchMedia("(pointer: fine)").matches) {
    first("input")?.focus();
  } else if (keyed && (lost || newGold)) {
    (gold() ?? (lost ? first(".seat:enabled, .suspect:enabled") : null))?.focus();
  }
}

/**
 * Empties a field that has moved on to its next line, and gives it the keyboard.
 * @param {string | undefined} before
 */
function beginLine(before) {
  const input = first("[data-line]");
  if (!(input instanceof HTMLInputElement) || input.dataset.line === before) return;
  input.value = "";
  input.focus();
}

/** Returns the one thing to do, if it can be pressed. */
const gold = () => first(".primary:enabled", first(".sheet") ?? document);
