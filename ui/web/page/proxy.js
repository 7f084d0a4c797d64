// On a site the page makes its engine's HTTP requests. Chrome lets it reach a private
// address by plain HTTP, but blocks the same request from a worker as mixed content.

/** @typedef {{ url: string, options: RequestInit }} ProxyRequest */
/** @typedef {{ status: number, body: ArrayBuffer } | { error: string }} Outcome */

/** Returns a port for a worker. Each request sent on it brings a port for its outcome, on which any message aborts it. */
export function openProxy() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = async ({ data, ports: [reply] }) => {
    const request = new AbortController();
    reply.onmessage = () => request.abort();
    reply.postMessage(await run(data, request.signal));
    reply.close();
  };
  return port2;
}

/**
 * @param {ProxyRequest} request
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
async function run({ url, options }, signal) {
  try {
    const response = await fetch(url, { ...options, signal });
    return { status: response.status, body: await response.arrayBuffer() };
  } catch (error) {
    return { error: String(error) };
  }
}
