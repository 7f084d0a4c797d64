// All that can be pressed or typed in.

import "./doubletap.js";
import { emblem } from "./cards.js";
import { box, h, the } from "./dom.js";
import { act } from "./engine.js";
import { picture } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * A button for an action. One with another verb is another element, so a finger
 * that came down on the old one presses nothing.
 * @param {string} kind its class
 * @param {model.Action} action
 * @param {import("./dom.js").Props} props
 * @param {...Child} content
 */
export const pressable = (kind, action, props, ...content) =>
  h(
    `button.${kind}`,
    { key: action.Verb, type: "button", disabled: !action.Verb, "data-verb": action.Verb, onclick: () => act(action), ...props },
    content,
  );

/** @param {model.Button | null} b */
export const button = (b) => b && pressable(`button.${b.Weight}`, b.Action, { "data-watch": b.Action.Watch }, b.Label);

/** @param {model.Notice} n */
export const notice = (n) =>
  h(
    "div.panel.gilt.item.notice",
    { role: "status" },
    h("div.lines", {}, box("p.strong", n.Text), box("p.small", n.Advice)),
    button(n.Offer),
  );

/** @param {model.Button[] | null} row */
export const buttons = (row) => box("div.row", row?.map(button));

/** @param {model.Icon} i */
export const icon = (i) => i.Glyph && pressable("icon", i.Action, { "aria-label": i.Label }, picture(i.Glyph));

/**
 * @param {string} title
 * @param {...Child} more
 */
const titled = (title, ...more) => h("span.lines", {}, box("span.strong", title), more);

/** @param {model.Item | null} i */
export function item(i) {
  if (!i) return null;
  const content = [titled(i.Title, box("span.small", i.Detail)), box("span.verb", i.Verb)];
  return i.Action.Verb ? pressable("panel.item", i.Action, {}, content) : h("div.panel.item", {}, content);
}

/** @param {model.Toggle} t */
export const toggle = (t) =>
  pressable(
    "panel.item",
    t.Action,
    { role: "switch", "aria-checked": t.On },
    titled(t.Label, box("span.small", t.About)),
    h("span.switch", {}),
  );

/** @param {model.Tile[]} all */
export const tiles = (all) =>
  box(
    "div.card-tiles",
    all.map((t) => pressable("card-tile", t.Action, { key: t.Card, "aria-pressed": t.On }, emblem(t.Card), t.Label)),
  );

/** @param {model.Option[] | null} row */
export const options = (row) =>
  box(
    "div.row",
    row?.map((o) => pressable("button.option", o.Action, { "aria-pressed": o.Chosen }, o.Label)),
  );

/** @param {model.Stepper} s */
export function stepper(s) {
  /** @param {string} style of the value */
  const steps = (style) => [icon(s.Less), h(style, { "aria-live": "polite" }, s.Value), icon(s.More)];
  if (!s.Label) return h("div.panel.stepper", {}, steps("p.title"));
  return h(
    "div.panel.setting",
    { role: "group", "aria-label": s.Label },
    box("p.strong", s.Label),
    h("div.stepper", {}, steps("p.strong")),
  );
}

/**
 * A line to type in. As a form, it knows an Enter that ends a Hangul syllable from one that submits.
 * @param {model.Field} f
 * @param {string} labelStyle
 */
export function field(f, labelStyle) {
  /** @param {Event} event */
  const edit = (event) => {
    const input = /** @type {HTMLInputElement} */ (the("input", /** @type {HTMLElement} */ (event.currentTarget)));
    act({ ...f.Edit, Text: input.value });
  };
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    edit(event);
    act(f.Submit);
  };
  const input = h("input", {
    name: f.Name,
    value: f.Text,
    placeholder: f.Hint,
    autocomplete: "off",
    autocapitalize: f.Name === "code" ? "characters" : "words",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: f.Line ? "enter" : "go",
    "data-line": f.Line,
  });
  return h("form", { key: f.Name, oninput: edit, onsubmit: submit }, h("label.column", {}, box(labelStyle, f.Label || f.Hint), input));
}
