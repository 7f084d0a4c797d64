// Fetches the engine and starts it. From then on the engine speaks for this worker.

/** A download is given up after this many milliseconds without a byte. */
const patience = 15_000;

/** @param {model.Report} report */
const tell = (report) => postMessage(JSON.stringify(report));

/**
 * Reads a download to its end, and reports each hundredth.
 * @param {Response} response
 * @param {() => void} onBytes
 */
async function follow(response, onBytes) {
  const total = Number(response.headers.get("Decoded-Length"));
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let [received, told] = [0, 0];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    onBytes();
    received += part.value.length;
    const percent = Math.floor((100 * received) / total);
    if (percent > told) {
      told = percent;
      tell({ Loaded: percent });
    }
  }
}

async function start() {
  const download = new AbortController();
  let watchdog = 0;
  const feed = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => download.abort(), patience);
  };
  /** @type {model.Failure} */
  let failure = "gone";
  try {
    feed();
    importScripts("wasm_exec.js");
    const response = await fetch("engine.wasm", { signal: download.signal });
    if (!response.ok) throw new Error(`the engine: status ${response.status}`);

    const go = new Go();
    const arriving = follow(response.clone(), feed).finally(() => clearTimeout(watchdog));
    const [arrived, compiled] = await Promise.allSettled([arriving, WebAssembly.instantiateStreaming(response, go.importObject)]);
    if (arrived.status === "rejected") throw arrived.reason;
    failure = "no-wasm";
    if (compiled.status === "rejected") throw compiled.reason;
    failure = "crashed";
    await go.run(compiled.value.instance);
  } catch (error) {
    console.error(error);
  }
  tell({ Failure: failure });
}

start();
