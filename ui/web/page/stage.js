// Puts a screen in the document.

import { pressable } from "./controls.js";
import { all, box, h, patch, rem, the } from "./dom.js";
import { keepFocus } from "./focus.js";
import { evenGlow } from "./glow.js";
import { explain } from "./motion.js";
import { page } from "./page.js";
import { backdrop } from "./scene.js";
import { seatEveryone } from "./seating.js";
import { sheet } from "./sheet.js";
import { dial } from "./text.js";
import { clearHeight } from "./viewport.js";

const root = document.documentElement;

/** Under this many lines of the reader's text, a fixed head and foot would leave the rest no room. */
const fewestLines = 24;

/**
 * @param {string} kind of the page
 * @param {import("./dom.js").Child} content
 */
export function present(kind, content) {
  root.dataset.page = kind;
  const wide = innerWidth >= 37.5 * rem() && innerWidth > innerHeight;
  const upright = clearHeight() < fewestLines * rem() ? "tight" : "tall";
  root.dataset.layout = wide ? "wide" : upright;
  patch(the("#stage"), content);
}

/** @param {model.View} view */
export function draw({ Screen: s, Language }) {
  if (root.lang !== Language) root.lang = Language; // even the same one would restyle every element
  const { kind, shape } = page(s);
  const top = h("div.top", {}, s.Busy && box("div.panel.busy", dial(s.Busy)), toast(s.Toast));
  keepFocus(() => {
    present(kind, [backdrop(s.Page), shape, sheet(s.Sheet), top]);
    seatEveryone();
    tendScrolling();
  });
  evenGlow();
  explain(s.Page);
}

/** @param {model.Toast | null} t */
const toast = (t) => h("div", { role: "alert" }, t && pressable(t.Bad ? "panel.toast.bad" : "panel.toast", t.Clear, {}, t.Text));

/** @type {WeakMap<HTMLElement, string | undefined>} */
const shown = new WeakMap();

/** Starts something new at its top, and lets a keyboard reach whatever scrolls. */
function tendScrolling() {
  for (const pane of all(".page, .body, .centrepiece, .notes, .leaf, .shade")) {
    const id = (pane.closest("[data-id]") ?? the("[data-id]", pane)).getAttribute("data-id") ?? undefined;
    if (shown.get(pane) !== id) pane.scrollTop = 0;
    shown.set(pane, id);
    if (pane.scrollHeight > pane.clientHeight && getComputedStyle(pane).overflowY === "auto") pane.tabIndex = 0;
    else pane.removeAttribute("tabindex");
  }
}
