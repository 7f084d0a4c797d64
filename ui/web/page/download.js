// Fetches and compiles the engine. The page keeps the result, so that it can start
// another worker while the device that served it is out of reach.

import { onSite } from "./given.js";
import { fetchPinned } from "./pinned.js";
import { keepRelease } from "./release.js";

/**
 * @typedef {object} Program
 * @property {string} script the address of a worker's script, in this page's memory
 * @property {WebAssembly.Module} module
 */

/**
 * @param {(percent: number) => void} onProgress
 * @returns {Promise<Program | import("./hurdle.js").Hurdle>} the program, or why there is none
 */
export async function download(onProgress) {
  const downloads = [
    fetchPinned("wasm_exec.js", ""),
    fetchPinned("worker.js", ""),
    fetchPinned("unpack.js", "text/javascript"),
    fetchPinned("engine.bin", "", onProgress),
  ];
  await Promise.allSettled(downloads); // or the engine's progress would be drawn over the news that another has failed
  const files = await Promise.all(downloads).catch(console.error);
  if (!files) return onSite ? "offline" : "gone";
  if (onSite) keepRelease();

  const [glue, worker, unpacker, engine] = files;
  try {
    const module = await compile(engine, unpacker);
    return { script: URL.createObjectURL(new Blob([glue, "\n", worker], { type: "text/javascript" })), module };
  } catch (error) {
    console.error(error);
    return /memory|alloc/i.test(String(error)) ? "no-memory" : "too-old"; // browsers give that no type of its own
  }
}

/**
 * The engine comes packed by xz, since a browser at a plain address takes nothing stronger than gzip.
 * @param {Blob} engine
 * @param {Blob} unpacker
 */
async function compile(engine, unpacker) {
  const script = URL.createObjectURL(unpacker);
  const worker = new Worker(script);
  /** @type {import("./unpack.js").Outcome} */
  const outcome = await new Promise((resolve) => {
    worker.onmessage = (event) => resolve(event.data);
    worker.onmessageerror = () => resolve({ error: "the compiled engine could not be handed over" });
    worker.onerror = (event) => {
      event.preventDefault(); // or it would be thrown again, as the page's own
      resolve({ error: event.message });
    };
    worker.postMessage(engine);
  });
  worker.terminate();
  URL.revokeObjectURL(script);
  if ("error" in outcome) throw new Error(outcome.error);
  return outcome.module;
}
