// Joins the engine to the document.

import { allowVideo, keepAwake } from "./awake.js";
import { launch, order } from "./engine.js";
import { copy, pickRecord, save } from "./files.js";
import { listenToKeys } from "./focus.js";
import { announce } from "./herald.js";
import { hurdleAhead, showHurdle, showProgress } from "./hurdle.js";
import { savePicture } from "./picture.js";
import { guardSecrets } from "./secret.js";
import { remember, settings } from "./settings.js";
import { learnClip, offerSound, play } from "./sound.js";
import { draw } from "./stage.js";

/** @type {model.Frame | undefined} */
let frame;

function redraw() {
  if (frame) draw(frame);
}

/** @returns {model.Display} */
const display = () => ({
  Short: innerHeight < 680,
  Large: innerWidth > innerHeight && innerWidth >= 760 && innerHeight >= 470,
  CanFill: Boolean(document.fullscreenEnabled) && matchMedia("(pointer: fine)").matches,
  Filled: Boolean(document.fullscreenElement),
});

/** @param {model.Report} r */
function hear(r) {
  if (r.Loaded) showProgress(r.Loaded);
  if (r.Ready) order({ Start: settings, Path: location.pathname, Display: display() });
  if (r.Failure) fail(r.Failure);
  if (r.Frame) show(r.Frame);
  if (r.Settings) remember(r.Settings);
  if (r.Save) save(r.Save);
  if (r.Copy) copy(r.Copy);
  if (r.Picture) savePicture(r.Picture);
  if (r.PickRecord) pickRecord();
  if (r.Fill !== undefined) (r.Fill ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(console.error);
}

/** @param {model.Frame} next */
function show(next) {
  frame = next;
  redraw();
  announce(next.Screen.Page);
  play(next.Screen.Sound);
  keepAwake(next.Screen.Awake);
}

/** @param {import("./hurdle.js").Hurdle} hurdle */
function fail(hurdle) {
  frame = undefined;
  play({ Chime: "", Drum: false });
  keepAwake(false);
  showHurdle(hurdle, start);
}

function start() {
  showProgress(0);
  launch(hear, learnClip);
}

function resized() {
  redraw();
  order({ Display: display() });
}

/** What a browser allows only during a tap or a key. */
function touched() {
  if (!frame) return;
  offerSound();
  allowVideo();
}

guardSecrets(redraw, () => settings.Timed);
listenToKeys(() => frame?.Screen);
addEventListener("resize", resized);
document.addEventListener("fullscreenchange", resized);
for (const type of ["click", "submit", "pointerup"]) addEventListener(type, touched, true);
document.addEventListener("visibilitychange", () => order(document.hidden ? { Background: true } : { Foreground: true }));
addEventListener("online", () => order({ Foreground: true }));
// A phone's browser adds scripts of its own, whose errors are no concern of the page's.
addEventListener("error", (event) => event.filename.startsWith(new URL(".", import.meta.url).href) && fail("crashed"));

const hurdle = hurdleAhead();
if (hurdle) fail(hurdle);
else start();
