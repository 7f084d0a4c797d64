// Runs the engine that the page hands over. From then on the engine speaks for this worker.
// Go's wasm_exec.js comes before this file, in one script.

/** Milliseconds between signs of life. */
const pulseEvery = 2000;

let lastPulse = 0;

function pulse() {
  lastPulse = performance.now();
  postMessage(JSON.stringify({ Pulse: true }));
}

/**
 * No timer runs during a proof or an audit, but Go reads its clock whenever it
 * collects garbage. So an engine that is only busy still has a pulse.
 * @param {Go} go
 */
function keepPulse(go) {
  setInterval(pulse, pulseEvery);
  const { gojs } = go.importObject;
  const readClock = /** @type {(stack: number) => void} */ (gojs["runtime.nanotime1"]);
  gojs["runtime.nanotime1"] = (/** @type {number} */ stack) => {
    readClock(stack);
    if (performance.now() - lastPulse > 1.5 * pulseEvery) pulse();
  };
}

/** @param {MessageEvent<WebAssembly.Module>} event */
self.onmessage = async ({ data: module }) => {
  /** @type {model.Failure} */
  let failure = "no-memory"; // nothing else keeps a compiled module from starting
  try {
    const go = new Go();
    keepPulse(go);
    const instance = await WebAssembly.instantiate(module, go.importObject);
    failure = "stopped";
    await go.run(instance);
  } catch (error) {
    console.error(error);
  }
  postMessage(JSON.stringify({ Failure: failure }));
};
