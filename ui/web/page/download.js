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
    fetchPinned(onSite ? "engine.bin" : "engine.wasm", "", onProgress),
  ];
  await Promise.allSettled(downloads); // or the engine's progress would be drawn over the news that another has failed
  const files = await Promise.all(downloads).catch(console.error);
  if (!files) return onSite ? "offline" : "gone";
  if (onSite) keepRelease();

  const [glue, worker, engine] = files;
  try {
    const module = await compile(engine);
    return { script: URL.createObjectURL(new Blob([glue, "\n", worker], { type: "text/javascript" })), module };
  } catch (error) {
    console.error(error);
    return /memory|alloc/i.test(String(error)) ? "no-memory" : "too-old"; // browsers give that no type of its own
  }
}

/**
 * A site's host may compress nothing, so there the engine is a gzipped file.
 * @param {Blob} engine
 */
function compile(engine) {
  const bytes = onSite ? engine.stream().pipeThrough(new DecompressionStream("gzip")) : engine;
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}
