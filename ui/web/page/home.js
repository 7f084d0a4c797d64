// The pages before a table.

import { button, buttons, field, item, notice } from "./controls.js";
import { box, h } from "./dom.js";
import { announcement, aside, downloaded, label, paragraphs, picture, small, strong } from "./text.js";

/**
 * @param {model.Banner | null} b
 * @param {string} [drawing]
 */
export const banner = (b, drawing = "village") => b && h("div.banner", {}, picture(drawing), h("h1", {}, b.Name), aside(b.Tagline));

/**
 * @param {model.Home} home
 * @returns {import("./page.js").Parts}
 */
export const home = (home) => ({
  corner: button(home.Language),
  notes: [
    home.Notices?.map(notice),
    home.Finder && finder(home.Finder),
    home.Download && box("div.column", downloaded(home.Download)),
    announcement(home.Waiting),
    detour(home.Detour),
    aside(home.Advice),
  ],
  actions: home.Buttons?.map(buttons),
});

/** @param {model.Detour | null} d */
const detour = (d) => d && h("div.column", {}, h("a.button.secondary", { href: d.URL }, d.Label), aside(d.Cost));

/** @param {model.Finder} f */
const finder = (f) => [
  field(f.Name, "span.label"),
  label(f.TablesLabel),
  h(
    "div.column",
    { "aria-live": "polite" },
    f.Tables?.map((l) => h("div.listing", {}, item(l.Join), button(l.Watch))),
    box("div.panel", strong(f.Searching.Headline), paragraphs(small, f.Searching.Lines)),
    item(f.Help),
  ),
];
