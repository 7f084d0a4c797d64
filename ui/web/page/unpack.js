// A worker that unpacks and compiles the engine. That takes seconds on a cheap phone, while
// its person may be typing. All the memory that it needs is given back when the page ends it.

import { XzReadableStream } from "../xz-decompress";

/** @typedef {{ module: WebAssembly.Module } | { error: string }} Outcome */

/** @param {MessageEvent<Blob>} event */
self.onmessage = async ({ data: packed }) => {
  try {
    const bytes = await new Response(new XzReadableStream(packed.stream())).arrayBuffer();
    postMessage({ module: await WebAssembly.compile(bytes) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
