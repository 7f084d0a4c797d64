// The pad on which a sharer types their code.

import { pressable } from "./controls.js";
import { h } from "./dom.js";
import { act } from "./engine.js";

/** @param {model.Keypad} k */
export function keypad(k) {
  /** @param {number} digit */
  const key = (digit) => pressable("digit", k.Digits[digit].Action, { key: digit, "data-digit": digit }, k.Digits[digit].Label);
  const dots = Array.from({ length: k.Length }, (_, i) => h("span.dot", { "data-typed": i < k.Typed }));
  return h(
    "div.keypad",
    {},
    h("div.dots", { role: "status", "aria-label": k.Status }, dots),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(key),
    pressable("button.link", k.Erase.Action, {}, k.Erase.Label),
  );
}

/**
 * Lets a keyboard press the keypad of a screen, if that has one.
 * @param {model.Screen | undefined} shown
 * @param {KeyboardEvent} event
 */
export function typeOnKeypad(shown, event) {
  const pad = shown?.Sheet?.Blocks?.find((b) => b.Keypad)?.Keypad;
  if (!pad || event.repeat) return;
  if (event.key === "Backspace") act(pad.Erase.Action);
  else if (/^\d$/.test(event.key)) act(pad.Digits[Number(event.key)].Action);
}
