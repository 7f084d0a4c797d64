// Words and pictures, in the styles that the screens share.

import { box, h } from "./dom.js";
import { given } from "./given.js";

/**
 * Returns one of the page's own few messages. All others come with the screen.
 * @param {string} id
 */
export const say = (id) => given.Phrases[document.documentElement.lang][id];

/** @param {string} selector */
const style = (selector) => (/** @type {string} */ text) => box(selector, text);

export const body = style("p");
export const small = style("p.small");
export const strong = style("p.strong");
export const label = style("h2.label");
export const headline = style("p.strong.centred");
export const aside = style("p.aside");
export const warning = style("p.small.ember");
export const alarm = style("p.aside.ember");

/** Sets words that are to be compared with another screen's. */
export const phrase = style("p.phrase");

/**
 * Sets each line in a style, one under the other.
 * @param {(line: string) => import("./dom.js").Child} set
 * @param {string[] | null} lines
 */
export const paragraphs = (set, lines) => box("div.lines", lines?.map(set));

/** @param {model.Announcement} a */
export const announcement = (a) => box("div.lines", headline(a.Headline), a.Lines?.map(aside));

/** @param {model.Announcement} a */
export const failure = (a) => box("div.panel.bad", strong(a.Headline), paragraphs(small, a.Lines));

export const sources = new Map(
  Object.entries(given.Drawings).map(([name, svg]) => [name, `data:image/svg+xml,${encodeURIComponent(svg)}`]),
);

/**
 * A drawing, which never says more than the words beside it.
 * @param {string} name
 * @param {string} [kind] its class
 */
export const picture = (name, kind = "picture") =>
  h(`img.${kind}`, { src: sources.get(name), alt: "", draggable: "false", "data-art": name });

/** @type {Record<string, string>} */
const badges = { wise: "wise-old-man", deck: "card-back", footprint: "vote-footprint", fur: "vote-fur" };

/**
 * A mark as a seat wears it.
 * @param {model.Mark} mark
 * @param {string} [kind]
 */
export const badge = (mark, kind = "badge") => picture(badges[mark] ?? mark, kind);

/**
 * Sets a picture before some words.
 * @param {import("./dom.js").Child} art
 * @param {...import("./dom.js").Child} words
 */
export const pictured = (art, ...words) => h("div.panel.pictured", {}, art, box("div.lines", words));

/**
 * @param {model.Dial} d
 * @param {import("./dom.js").Child} [beside]
 */
export const dial = (d, beside) =>
  h(
    "div.dial",
    { "data-gauged": d.Gauged, "data-dim": d.Dim, "data-code": d.Code },
    box("p.figure", d.Figure),
    aside(d.Caption),
    d.Gauged && h("div.gauge", { "--full": d.Full }),
    beside,
  );

/**
 * How much of the engine has come.
 * @param {model.Dial} d
 */
export const downloaded = (d) => [
  h("div", { role: "progressbar", "aria-label": d.Caption, "aria-valuenow": Math.round(100 * d.Full) }, dial({ ...d, Caption: "" })),
  aside(d.Caption),
];

/** @param {model.Progress} p */
export const progress = (p) => (p.Headline || p.Text ? box("div.panel", strong(p.Headline), small(p.Text), dial(p.Dial)) : dial(p.Dial));
