// The line to the engine, which runs in a worker.

/** @typedef {{ name: string, rate: number, samples: ArrayBuffer }} Clip a chime or the drum's loop, in mono floats */

/** @type {Worker | undefined} */
let worker;
let ready = false;

/**
 * Starts the engine.
 * @param {(report: model.Report) => void} hear
 * @param {(clip: Clip) => void} learn is called before the first frame that plays the clip
 */
export function launch(hear, learn) {
  worker = new Worker(new URL("worker.js", import.meta.url));
  worker.onerror = () => hear({ Failure: ready ? "crashed" : "gone" });
  worker.onmessage = (event) => {
    if (typeof event.data !== "string") return learn(event.data);
    /** @type {model.Report} */
    const report = JSON.parse(event.data);
    ready ||= Boolean(report.Ready);
    hear(report);
  };
}

/**
 * Gives the engine an order, unless it has yet to load.
 * @param {model.Order} what
 */
export function order(what) {
  if (ready) worker?.postMessage(JSON.stringify(what));
}

/**
 * Carries out an action, if it is offered.
 * @param {model.Action} action
 */
export function act(action) {
  if (action.Verb) order({ Do: action });
}
