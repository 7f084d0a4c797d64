// A question, a list or a page to read, laid over the page.

import { blocks } from "./block.js";
import { buttons, icon } from "./controls.js";
import { box, h } from "./dom.js";
import { act } from "./engine.js";
import { aside } from "./text.js";

/** @param {model.Sheet | null} s */
export function sheet(s) {
  if (!s) return null;
  /** @param {Event} event */
  const closeIfOutside = (event) => {
    if (event.target === event.currentTarget) act(s.Close.Action);
  };
  return h(
    "div.shade",
    { onclick: closeIfOutside },
    h(
      "div.sheet",
      { role: "dialog", "aria-modal": true, "aria-labelledby": "sheet-title", tabindex: -1, "data-sheet": s.Kind },
      h("div.bar", {}, icon(s.Back), h("h1", { id: "sheet-title" }, s.Title), icon(s.Close)),
      h("div.column.leaf", { "data-id": s.Title }, blocks(s.Blocks)),
      box("div.column.foot", blocks(s.Foot), s.Place ? box("div.numbered", aside(s.Place), buttons(s.Buttons)) : buttons(s.Buttons)),
    ),
  );
}
