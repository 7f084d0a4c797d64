// Lays out whichever kind of page a screen has.

import { blocks } from "./block.js";
import { icon } from "./controls.js";
import { box, h } from "./dom.js";
import { end } from "./end.js";
import { game } from "./game.js";
import { banner, home } from "./home.js";
import { lobby } from "./lobby.js";
import { isOutdoors } from "./scene.js";
import { secretPanel } from "./secret.js";
import { tableScreen } from "./tablescreen.js";
import { aside } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @typedef {object} Parts
 * @property {model.Prompt} [prompt]
 * @property {model.Holdup} [holdup]
 * @property {model.Stage} [sharing]
 * @property {boolean} [broad] the notes have the whole width
 * @property {Child} [corner] in place of the page's icon
 * @property {Child} [centrepiece] what there is to look at; it takes the room that is left
 * @property {Child} [scene] above the notes, where the centrepiece keeps its place
 * @property {Child} [notes] what there is to read
 * @property {Child} [actions]
 * @property {Child} [holdButtons] always at the foot, where a thumb finds them unseen
 */

/**
 * @param {model.Trouble} t
 * @returns {Parts}
 */
const trouble = (t) => ({ notes: h("div.column", { role: "alert" }, blocks(t.Notes)), actions: blocks(t.Foot) });

/**
 * Returns a page's kind, and its parts.
 * @param {model.Page} p
 * @returns {[string, Parts]}
 */
function partsOf(p) {
  if (p.Trouble) return ["trouble", trouble(p.Trouble)];
  if (p.Home) return [p.Home.Download ? "loading" : "home", home(p.Home)];
  if (p.Lobby) return ["lobby", lobby(p.Lobby)];
  if (p.Game) return ["game", game(p.Game)];
  if (p.End) return ["end", end(p.End)];
  if (p.TableScreen) return ["table-screen", tableScreen(p.TableScreen)];
  return ["splash", {}];
}

/** @param {model.Screen} s */
export function page(s) {
  const p = s.Page;
  const [kind, parts] = partsOf(p);
  const centrepiece = parts.centrepiece || banner(p.Banner, p.Sky ? "scene-nightfall" : "village");
  const notes = isOutdoors(p) ? box("div.glass", parts.notes) : parts.notes;
  const shape = h(
    "main.page",
    {
      key: p.Home ? "home" : kind, // the foyer's elements live on in the engine's Home
      inert: Boolean(s.Sheet),
      "data-prompt": parts.prompt,
      "data-holdup": parts.holdup,
      "data-sharing": parts.sharing,
      "data-scenic": Boolean(centrepiece),
      "data-broad": parts.broad,
    },
    h(
      "header",
      {},
      h("div.corner", {}, parts.corner ?? icon(p.Corner)),
      h("div.heading", { "data-daylight": p.Daylight }, box("h1.title", p.Title), aside(p.Subtitle)),
      h("div.corner", {}, icon(p.Menu)),
    ),
    h("div.body", { "data-id": p.ID }, box("div.centrepiece", centrepiece), box("div.notes", parts.scene, notes)),
    h("footer.column", {}, parts.actions),
    parts.holdButtons,
    secretPanel(s.SecretPanel),
  );
  return { kind, shape };
}
