// The blocks that sheets and plain pages are made of.

import { entry, faceUp } from "./cards.js";
import { button, buttons, field, item, options, stepper, tiles, toggle } from "./controls.js";
import { box } from "./dom.js";
import { retelling, tally } from "./end.js";
import { invite } from "./invite.js";
import { keypad } from "./keypad.js";
import { lesson } from "./lesson.js";
import { aside, body, headline, label, paragraphs, phrase, progress, small, strong, warning } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {model.Block[] | null} all */
export const blocks = (all) => all?.map(block);

/**
 * @param {model.Block} b
 * @returns {Child}
 */
function block(b) {
  if (b.Text) return styled(b.Text);
  if (b.Panel) return box(b.Panel.Bad ? "div.panel.bad" : "div.panel", b.Panel.Texts?.map(styled));
  if (b.Item) return item(b.Item);
  if (b.Buttons) return b.Buttons.length === 1 ? button(b.Buttons[0]) : buttons(b.Buttons);
  if (b.Toggle) return toggle(b.Toggle);
  if (b.Tiles) return tiles(b.Tiles);
  if (b.Options) return options(b.Options);
  if (b.Stepper) return stepper(b.Stepper);
  if (b.Field) return field(b.Field, "span.small");
  if (b.Keypad) return keypad(b.Keypad);
  if (b.Progress) return progress(b.Progress);
  if (b.Entry) return entry(b.Entry);
  if (b.Code) return box("div.panel.item", small(b.Code.Label), box("p.strong.lantern", b.Code.Text));
  if (b.Hand) return faceUp(b.Hand);
  if (b.Lesson) return lesson(b.Lesson);
  if (b.Invite) return invite(b.Invite);
  if (b.Tally) return tally(b.Tally);
  if (b.Recap) return retelling(b.Recap);
  return null;
}

/**
 * How a line of each style of text looks.
 * @type {Record<model.Style, (line: string) => Child>}
 */
const styles = {
  body,
  small,
  strong,
  label,
  headline,
  centred: (line) => box("p.centred", line),
  aside,
  caption: (line) => box("p.aside.caption", line),
  warning,
  phrase,
  heading: strong,
  detail: body,
  reason: small,
  licence: (line) => box("p.small.licence", line),
  transcript: (line) => box("p.small.licence.transcript", line),
};

/** @param {model.Text} t */
const styled = ({ Style, Lines }) => (Lines?.length === 1 ? styles[Style](Lines[0]) : paragraphs(styles[Style], Lines));
