// The line to the engine, which runs in a worker.

/** @type {Worker | undefined} */
let worker;
let ready = false;

/**
 * Starts the engine.
 * @param {(report: model.Report) => void} hear
 */
export function launch(hear) {
  worker = new Worker(new URL("worker.js", import.meta.url));
  worker.onerror = () => hear({ Failure: ready ? "crashed" : "gone" });
  worker.onmessage = (event) => {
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

/**
 * Reads bytes as Go puts them in JSON.
 * @param {string} base64
 */
export function bytes(base64) {
  const text = atob(base64);
  const out = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) out[i] = text.charCodeAt(i);
  return out;
}
