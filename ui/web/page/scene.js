// The village behind a page, and the scenes that are told in front of it.

import { box, h } from "./dom.js";
import { picture } from "./text.js";

/**
 * The skies that fade away as a scene opens.
 * @type {Record<string, model.Sky | undefined>}
 */
const skiesBefore = { nightfall: "dusk", dawn: "night" };

/**
 * A phone's page lies on its sky only for a scene: between those it stays dark.
 * @param {model.Page} p
 */
export const isOutdoors = (p) => Boolean(p.Sky && (p.TableScreen ?? p.Game?.Content.Scene));

/** @param {model.Page} p */
export function backdrop(p) {
  const before = skiesBefore[(p.Game ?? p.TableScreen?.Game)?.Content.Scene?.Kind ?? ""];
  return isOutdoors(p) && h("div.backdrop", {}, sky("div.sky", p.Sky), before && sky("div.sky.before", before));
}

/**
 * @param {string} selector
 * @param {model.Sky} name
 */
const sky = (selector, name) =>
  h(selector, { "data-sky": name }, picture(`heavens-${name}`, "heavens"), picture(`village-${name}`, "village"));

/** A title of more letters than this is set smaller, to leave the picture its room. */
const longestLarge = 14;

/**
 * A picture against the sky, and its words on a pane below.
 * @param {model.Content} content
 */
export function scene({ Scene: s, Captions }) {
  if (!s) return null;
  const card = s.Card && s.Card.Name !== s.Title && box("p.role", s.Card.Name);
  return h(
    "div.scene",
    { "data-scene": s.Kind, "data-long": s.Title.length > longestLarge },
    box("p.glass.title.yours", s.Yours),
    h("div.showpiece", { key: s.ID, "data-card": Boolean(s.Card) }, showpiece(s)),
    box("div.glass", box("div", box("p.title", s.Title), card), counts(s.Counts ?? []), captions(Captions)),
  );
}

/**
 * Returns a scene's card, or the vote that turns over, or else its kind's picture.
 * @param {model.Scene} s
 */
function showpiece(s) {
  const vote = s.Kind === "votes" && s.Counts?.find((count) => count.Latest)?.Evidence;
  if (s.Card) return [picture(`face-${s.Card.Card}`, "face"), picture("card-back", "back")];
  if (vote) return [picture(`vote-${vote}`, "face"), picture("vote-back", "back")];
  return picture(`scene-${s.Kind}`, "face");
}

/** @param {model.Count[]} all */
const counts = (all) => all.length > 0 && h("ul.counts", { "data-many": all.length > 2 }, all.map(count));

/** @param {model.Count} c */
const count = (c) =>
  h("li", { "data-latest": c.Latest }, h("p.votes", {}, c.Evidence && picture(c.Evidence), String(c.Votes)), box("p", c.Name));

/**
 * The voice's line, in each of its languages.
 * @param {string[] | null} lines
 */
export const captions = (lines) =>
  box(
    "div.captions",
    lines?.map((line) => box("p", line)),
  );
