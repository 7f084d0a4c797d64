// Runs the engine that the page hands over. From then on the engine speaks for this worker.
// Go's wasm_exec.js comes before this file, in one script.

/** @param {MessageEvent<WebAssembly.Module>} event */
self.onmessage = async ({ data: module }) => {
  /** @type {model.Failure} */
  let failure = "no-memory"; // nothing else keeps a compiled module from starting
  try {
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    failure = "stopped";
    await go.run(instance);
  } catch (error) {
    console.error(error);
  }
  postMessage(JSON.stringify({ Failure: failure }));
};
