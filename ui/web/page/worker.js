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

/**
 * Returns a stand-in for fetch, which has the page make each request: see proxy.js.
 * @param {MessagePort} proxy
 * @returns {typeof fetch}
 */
function fetchBy(proxy) {
  return async (url, { signal, ...options } = {}) => {
    const { port1, port2 } = new MessageChannel();
    signal?.addEventListener("abort", () => port1.postMessage("abort"));
    proxy.postMessage({ url, options }, [port2]);
    /** @type {import("./proxy.js").Outcome} */
    const outcome = await new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
    port1.close();
    if ("error" in outcome) throw new Error(outcome.error);
    return new Response(outcome.body.byteLength > 0 ? outcome.body : null, { status: outcome.status });
  };
}

/** @param {MessageEvent<WebAssembly.Module>} event */
self.onmessage = async ({ data: module, ports: [proxy] }) => {
  if (proxy) self.fetch = fetchBy(proxy);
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
