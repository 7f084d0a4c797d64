// Joins the engine to the document.

import { announce } from "./announcer.js";
import { allowVideo, keepAwake } from "./awake.js";
import { watchBarrier } from "./barrier.js";
import { download } from "./download.js";
import { divert, halt, launch, order } from "./engine.js";
import { copy, pickRecord, save } from "./files.js";
import { listenToKeys } from "./focus.js";
import { actInFoyer, closeFoyer, giveWay, inFoyer, openFoyer, withFoyer } from "./foyer.js";
import { onSite } from "./given.js";
import { portraitsWeighed } from "./glow.js";
import { hurdleAhead, showHurdle, showProgress } from "./hurdle.js";
import { savePicture } from "./picture.js";
import { spendScan, takeScan } from "./scan.js";
import { cover, guardSecrets } from "./secret.js";
import { remember, settings } from "./settings.js";
import { followTurns, guardTurns, stillTheirs } from "./sharing.js";
import { bidForSound, learnClip, offerSound, play, resumeSound } from "./sound.js";
import { draw } from "./stage.js";
import { avoidKeyboard } from "./viewport.js";
import { countRestart, forgive, mayRestart } from "./watchdog.js";

/** @type {model.View | undefined} */
let view;

/** @type {import("./download.js").Program | undefined} */
let program;

/** How much of the engine has come. */
let percent = 0;

/** The foyer opens if the engine has not come in this many milliseconds. From the cache it has, as for a player who reloads. */
const briefDownload = 400;

/** Whether a reload would find no device to serve the page. It outlasts an engine. */
let stranded = false;

/** Two short pulses, in milliseconds, which can be felt through a table. */
const buzz = [150, 80, 150];

const shown = () => withFoyer(view, percent);

function redraw() {
  const now = shown();
  if (now) draw({ ...now, Screen: stillTheirs(now.Screen) });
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
  if (r.Ready) begin();
  if (r.Failure) recover(r.Failure);
  if (r.View) show(r.View);
  if (r.Settings) remember(r.Settings);
  if (r.Stranded !== undefined) stranded = r.Stranded;
  if (r.Save) save(r.Save);
  if (r.Copy) copy(r.Copy);
  if (r.Picture) savePicture(r.Picture);
  if (r.PickRecord) pickRecord();
  if (r.Fill !== undefined) fill(r.Fill);
}

/** @param {boolean} on */
function fill(on) {
  const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(console.error);
}

/** Tells a new engine all that it has missed. */
function begin() {
  const Site = onSite ? { Origin: location.origin, Fragment: takeScan() } : undefined;
  order({ Start: settings, Path: location.pathname, Site, Display: display() });
  if (onSite) watchBarrier((Barrier) => order({ Barrier }));
  if (document.hidden) order({ Background: true });
  bidForSound();
}

/** @param {model.View} next */
function show(next) {
  for (const Do of giveWay(next.Screen.Page)) order({ Do });
  if (inFoyer()) return;
  view = next;
  if (followTurns(next.Screen)) cover();
  redraw();
  spendScan(next.Screen.Page);
  announce(next.Screen.Page);
  play(next.Screen.Sound);
  if (next.Screen.Buzz) navigator.vibrate?.(buzz); // Safari has none
  keepAwake(next.Screen.Awake);
}

/** Forgets the engine's last screen. A finger that is still down must uncover nothing on the next. */
function blank() {
  view = undefined;
  closeFoyer();
  followTurns();
  cover();
  play({ Chime: "", Drum: false, Speech: null });
}

/** @param {import("./hurdle.js").Hurdle} hurdle */
function fail(hurdle) {
  halt();
  blank();
  keepAwake(false);
  showHurdle(hurdle, start);
}

/** @param {model.Failure} failure */
function recover(failure) {
  if (failure === "blocked") {
    blank();
    showHurdle(failure, start);
  } else if (mayRestart()) {
    restart();
  } else if (failure !== "no-storage") {
    fail(failure); // of storage, the engine's own screen says more
  }
}

/** The new engine waits until the page is in view, since it takes the seat from any other tab. */
function restart() {
  halt();
  blank();
  showProgress(100);
  const whenShown = () => (document.hidden ? document.addEventListener("visibilitychange", whenShown, { once: true }) : start());
  setTimeout(whenShown, countRestart());
}

async function start() {
  showProgress(program ? 100 : 0);
  await portraitsWeighed;
  const outcome = program ?? (await downloadInFoyer());
  if (typeof outcome === "string") return fail(outcome);
  program = outcome;
  launch(program, hear, learnClip);
}

async function downloadInFoyer() {
  percent = 0;
  const opening = setTimeout(() => {
    openFoyer();
    redraw();
    keepAwake(true); // a phone that locked would stop downloading
  }, briefDownload);
  const outcome = await download((received) => {
    percent = received;
    if (percent === 100) clearTimeout(opening);
    if (inFoyer()) redraw();
    else showProgress(percent);
  });
  clearTimeout(opening);
  return outcome;
}

/** A browser that already has the site open may show a scan in that tab, and load nothing. */
function scannedAgain() {
  if (!onSite || !view || !location.hash) return;
  halt();
  blank();
  start();
}

function shownOrHidden() {
  if (document.hidden) return order({ Background: true });
  order({ Foreground: true });
  resumeSound();
}

function resized() {
  redraw();
  order({ Display: display() });
}

/** What a browser allows only during a tap or a key. */
function touched() {
  forgive(); // restarts that a person asks for are no loop
  if (!view && !inFoyer()) return;
  offerSound();
  allowVideo();
}

guardSecrets(redraw, () => settings.Timed);
guardTurns(() => {
  cover();
  redraw();
});
divert((action) => {
  const taken = actInFoyer(action);
  if (taken) redraw();
  return taken;
});
listenToKeys(() => shown()?.Screen);
addEventListener("resize", resized);
avoidKeyboard(redraw);
document.addEventListener("fullscreenchange", resized);
for (const type of ["click", "submit", "pointerup"]) addEventListener(type, touched, true);
document.addEventListener("visibilitychange", shownOrHidden);
addEventListener("beforeunload", (event) => {
  if (!stranded || onSite) return;
  event.preventDefault();
  event.returnValue = true; // which is what Chrome heeded before 119
});
addEventListener("hashchange", scannedAgain);
addEventListener("online", () => order({ Foreground: true }));
// A phone's browser adds scripts of its own, whose errors are no concern of the page's.
addEventListener("error", (event) => {
  if (event.filename === import.meta.url) fail("crashed");
});

const hurdle = hurdleAhead();
if (hurdle) fail(hurdle);
else start();
