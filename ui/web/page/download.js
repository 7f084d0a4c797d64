// Fetches and compiles the engine. The page keeps the result, so that it can start
// another worker while the device that served it is out of reach.

/**
 * @typedef {object} Program
 * @property {string} script the address of a worker's script, in this page's memory
 * @property {WebAssembly.Module} module
 */

/** A download is given up after this many milliseconds without a byte. */
const patience = 15_000;

/**
 * @param {(percent: number) => void} onProgress
 * @returns {Promise<Program | import("./hurdle.js").Hurdle>} the program, or why there is none
 */
export async function download(onProgress) {
  const stop = new AbortController();
  let timer = 0;
  const feed = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), patience);
  };
  /** @param {string} name */
  const get = async (name) => {
    const response = await fetch(new URL(name, import.meta.url), { signal: stop.signal });
    if (!response.ok) throw new Error(`${name}: status ${response.status}`);
    return response;
  };

  feed();
  const scripts = Promise.all(["wasm_exec.js", "worker.js"].map(async (name) => `${await (await get(name)).text()}\n`));
  const engine = get("engine.wasm");
  const arriving = engine.then((response) => follow(response.clone(), feed, onProgress));
  const [arrived, compiled] = await Promise.allSettled([
    Promise.all([scripts, arriving]).finally(() => clearTimeout(timer)),
    engine.then((response) => WebAssembly.compileStreaming(response)),
  ]);
  if (arrived.status === "rejected") {
    console.error(arrived.reason);
    return "gone";
  }
  if (compiled.status === "rejected") {
    console.error(compiled.reason);
    return /memory|alloc/i.test(String(compiled.reason)) ? "no-memory" : "too-old"; // browsers give that no type of its own
  }
  return { script: URL.createObjectURL(new Blob(arrived.value[0], { type: "text/javascript" })), module: compiled.value };
}

/**
 * Reads a download to its end, and reports each hundredth.
 * @param {Response} response
 * @param {() => void} onBytes
 * @param {(percent: number) => void} onProgress
 */
async function follow(response, onBytes, onProgress) {
  const total = Number(response.headers.get("Decoded-Length"));
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let [received, told] = [0, 0];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    onBytes();
    received += part.value.length;
    const percent = Math.floor((100 * received) / total);
    if (percent > told) {
      told = percent;
      onProgress(percent);
    }
  }
}
