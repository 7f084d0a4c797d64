// Starts the engine in a worker, and talks to it.

import { onSite } from "./given.js";
import { openProxy } from "./proxy.js";
import { heard, unwatch, watch } from "./watchdog.js";

/** @typedef {{ name: string, rate: number, samples: ArrayBuffer }} Clip a chime or the drum's loop, in mono floats */

/** @type {Worker | undefined} */
let worker;
let ready = false;

/**
 * Starts an engine.
 * @param {import("./download.js").Program} program
 * @param {(report: model.Report) => void} hear
 * @param {(clip: Clip) => void} learn is called before the first view that plays the clip
 */
export function launch(program, hear, learn) {
  worker = new Worker(program.script);
  worker.onerror = (event) => {
    event.preventDefault(); // or it would be thrown again, as the page's own
    console.error(event.message);
    hear({ Failure: "stopped" });
  };
  worker.onmessage = (event) => {
    if (typeof event.data !== "string") return learn(event.data);
    /** @type {model.Report} */
    const report = JSON.parse(event.data);
    ready ||= Boolean(report.Ready);
    heard(report);
    hear(report);
  };
  worker.postMessage(program.module, onSite ? [openProxy()] : []);
  watch(() => hear({ Failure: "stopped" }));
}

/** Ends the engine, if there is one. Nothing more is heard from it. */
export function halt() {
  unwatch();
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = undefined;
  ready = false;
}

/**
 * Gives the engine an order, unless it has yet to load.
 * @param {model.Order} what
 */
export function order(what) {
  if (ready) worker?.postMessage(JSON.stringify(what));
}

/** @type {(action: model.Action) => boolean} */
let takenElsewhere = () => false;

/**
 * Offers each action to a function first, which returns whether it has carried that out.
 * @param {typeof takenElsewhere} take
 */
export function divert(take) {
  takenElsewhere = take;
}

/**
 * Carries out an action, if it is offered.
 * @param {model.Action} action
 */
export function act(action) {
  if (action.Verb && !takenElsewhere(action)) order({ Do: action });
}
