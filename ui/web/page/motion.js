// Cards and tokens move only to explain a public change. The screen already shows
// its outcome, so each motion only brings something to where it lies.

import { all, first, patch, the } from "./dom.js";
import { picture } from "./text.js";

// The lengths of motions, in milliseconds.
const breath = 500; // to look up before something turns over
const hop = 600;
const turnOver = 600;
const flick = 300; // of one vote among many
const twilight = 2000; // from one sky to the next
const lap = 1200; // for something to go round every seat

/** News of this age is no longer explained. */
const stale = 1000;

/** The news that was last explained. */
let told = "";

/** @type {string | undefined} the scene that was last shown */
let staged;

/** @param {model.Page} page */
export function explain(page) {
  const game = page.Game ?? page.TableScreen?.Game;
  const news = game?.Content.Ring?.News ?? page.End?.News ?? page.TableScreen?.Finale?.News;
  const latest = news ? `${news.Event} ${news.From} ${news.To}` : "";
  const fresh = news && latest !== told && news.Age / 1e6 < stale;
  told = latest;
  const scene = game?.Content.Scene;
  const opens = scene && scene.ID !== staged && !scene.Still;
  staged = scene?.ID;
  if (!(fresh || opens) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  if (fresh) motions[news.Event](news);
  if (opens) open(scene);
}

/**
 * Plays what is left of a scene's opening.
 * @param {model.Scene} scene
 */
function open(scene) {
  const delay = -scene.Age / 1e6;
  first(".sky.before")?.animate({ opacity: [1, 0], visibility: "visible" }, timing(delay, twilight));
  const piece = the(".showpiece");
  if (first(".back", piece)) flip(piece, timing(delay, scene.Card ? turnOver : flick));
  else if (scene.Kind !== "votes") piece.animate({ opacity: [0, 1], translate: ["0 20%", "0 0"] }, timing(delay, hop));
  first(".scene .role")?.animate({ opacity: [0, 0, 1] }, timing(delay, turnOver));
}

/** @param {number} seat */
const placeOf = (seat) => first(`.page [data-place="${seat}"]`);
const hub = () => first(".page .ring .dial");

/** @type {Record<string, (news: model.News) => void>} */
const motions = {
  "deck-passed": (news) => fly(first('.badge[data-art="card-back"]'), placeOf(news.From), 0, hop),
  "token-cast": (news) => fly(all(`[data-place="${news.To}"] .token`).pop(), placeOf(news.From), 0, hop),
  "cards-dealt": () => inTurn(all(".page .place"), deal),
  "game-ended": () => inTurn(all(".page .card"), turn),
};

/**
 * @param {number} delay
 * @param {number} duration
 * @returns {KeyframeAnimationOptions}
 */
const timing = (delay, duration) => ({ delay, duration, easing: "ease-in-out", fill: "backwards" });

/**
 * @param {HTMLElement[]} elements
 * @param {(element: HTMLElement, delay: number) => void} move
 */
function inTurn(elements, move) {
  for (const [i, element] of elements.entries()) move(element, (lap * i) / elements.length);
}

/**
 * Brings something to its place from the middle of another.
 * @param {HTMLElement | null | undefined} thing
 * @param {HTMLElement | null} from
 * @param {number} delay
 * @param {number} length
 */
function fly(thing, from, delay, length) {
  if (!thing || !from) return undefined;
  const [a, b] = [from.getBoundingClientRect(), thing.getBoundingClientRect()];
  const away = `${(a.left + a.right - b.left - b.right) / 2}px ${(a.top + a.bottom - b.top - b.bottom) / 2}px`;
  return thing.animate(
    { translate: [away, away, "0 0"], scale: [1.8, 1.8, 1], opacity: [0, 1, 1], offset: [0, 0.1, 1] },
    timing(delay, length),
  );
}

/**
 * Deals a card that is no part of the screen, and so lies outside the stage.
 * @param {HTMLElement} place
 * @param {number} delay
 */
function deal(place, delay) {
  const card = document.body.appendChild(document.createElement("div"));
  const { left, top, width, height } = place.getBoundingClientRect();
  card.className = "dealt";
  Object.assign(card.style, { left: `${left + width / 2}px`, top: `${top + height / 2}px` });
  patch(card, picture("card-back"));
  Promise.allSettled([fly(card, hub(), delay, hop)?.finished]).then(() => card.remove());
}

/**
 * @param {HTMLElement} card
 * @param {number} delay
 */
function turn(card, delay) {
  const when = timing(breath + delay, turnOver);
  flip(card, when);
  first(".role", card.parentElement ?? card)?.animate({ opacity: [0, 0, 1] }, when);
}

/**
 * @param {HTMLElement} thing with a back and a face
 * @param {KeyframeAnimationOptions} when
 */
function flip(thing, when) {
  the(".back", thing).animate({ scale: ["1 1", "0 1", "0 1"], visibility: "visible" }, when);
  the(".face", thing).animate({ scale: ["0 1", "0 1", "1 1"] }, when);
}
