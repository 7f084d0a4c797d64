// Judges when an engine has frozen, and whether another is worth starting.

/** Seconds of silence that mean a frozen engine. Even a slow phone takes only half as many over one proof. */
const firstPatience = 40;
const lastPatience = 320;

/** So many engines in a row may fail before the page leaves it to its person. */
const mostRestarts = 3;

/** An engine that has sent this many pulses, a minute's worth, did not fail in a row with the one before. */
const provenPulses = 30;

let patience = firstPatience;
let silence = 0; // in seconds
let pulses = 0; // from this engine
let restarts = 0; // in a row
let timer = 0;

/**
 * Watches a new engine. Only a second through which this page itself ran, in view,
 * counts against it: whatever stops or slows the page does the same to its worker.
 * @param {() => void} onFrozen
 */
export function watch(onFrozen) {
  silence = 0;
  pulses = 0;
  let last = Date.now();
  timer = setInterval(() => {
    const onTime = Date.now() - last < 1500;
    last = Date.now();
    if (document.hidden) silence = 0;
    else if (onTime) silence++;
    if (silence < patience) return;
    patience = Math.min(2 * patience, lastPatience); // in case the phone is only slower than was thought
    onFrozen();
  }, 1000);
}

export const unwatch = () => clearInterval(timer);

/** @param {model.Report} report */
export function heard(report) {
  silence = 0;
  if (!report.Pulse) return;
  pulses++;
  if (pulses === provenPulses) forgive();
}

/** Allows the full number of restarts again. */
export function forgive() {
  restarts = 0;
}

export const mayRestart = () => restarts < mostRestarts;

/** Counts a restart, and returns how many milliseconds it should wait. */
export function countRestart() {
  restarts++;
  return 500 * (restarts - 1);
}
