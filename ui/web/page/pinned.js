// Fetches the files that the document pins. The page gets a file in no other way.

import { given } from "./given.js";

/** A download is given up after this many milliseconds without a byte. */
const patience = 15_000;

/**
 * Returns a file, if it has the hash that the document gives. An earlier host at this
 * address may have left another in the cache, and then the true one takes its place there.
 * @param {string} name
 * @param {string} type for the blob: a cached header is no more to be trusted than a body
 * @param {(percent: number) => void} [onProgress]
 */
export async function fetchPinned(name, type, onProgress) {
  const pin = given.Pins[name];
  const stop = new AbortController();
  let timer = 0;
  let told = 0;

  /** @param {number} received */
  const advance = (received) => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), patience);
    const percent = Math.floor((100 * received) / pin.Size);
    if (percent !== told) onProgress?.(percent);
    told = percent;
  };

  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    advance(0);
    const response = await fetch(pin.Path, { cache, redirect: "error", signal: stop.signal });
    if (!response.ok) throw new Error(`${name}: status ${response.status}`);
    const parts = await read(response, pin.Size, advance);
    return verified(new Blob(parts, { type }), pin.Integrity);
  };

  return attempt("default")
    .catch(() => attempt("reload"))
    .finally(() => clearTimeout(timer));
}

/**
 * @param {Response} response
 * @param {number} most bytes
 * @param {(received: number) => void} onBytes
 */
async function read(response, most, onBytes) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  const parts = [];
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received += part.value.length;
    if (received > most) {
      await reader.cancel();
      throw new Error(`${response.url} is longer than its pin says`);
    }
    parts.push(part.value);
    onBytes(received);
  }
  return parts;
}

/**
 * A private address has no crypto.subtle, but fetch checks a hash anywhere. It tells nothing
 * until it has the last byte, so it is given the finished download, which could show its progress.
 * @param {Blob} blob
 * @param {string} integrity
 */
async function verified(blob, integrity) {
  const address = URL.createObjectURL(blob);
  try {
    const response = await fetch(address, { integrity });
    await response.arrayBuffer();
    return blob;
  } finally {
    URL.revokeObjectURL(address);
  }
}
