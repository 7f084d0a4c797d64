// Keeps one whole release of the site, and answers from it without asking the network.
//
// The browser looks for a newer copy of this file on each visit. That one takes over once it
// has every file of its release, for the next visit: a page that is open has all that it needs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** A cache's name is the site's address, the release's order and its document's hash. */
const cacheName = `${scope} ${release.Order} ${release.Document.Integrity}`;

const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(`${scope} `));

/** @param {Pin} pin */
function fetchPinned({ Path, Integrity: integrity }) {
  return fetch(Path, { integrity }).catch(() => fetch(Path, { integrity, cache: "reload" }));
}

/** If this fails, the browser keeps the worker that it has, and tries again on the next visit. */
async function install() {
  const newerIsKept = (await cacheNames()).some((name) => Number(name.split(" ")[1]) > release.Order);
  if (newerIsKept) throw new Error("The site offers an older release than this browser has.");

  const pins = [release.Document, ...Object.values(release.Files)];
  const responses = await Promise.all(pins.map(fetchPinned));
  const cache = await caches.open(cacheName);
  await Promise.all(pins.map((pin, i) => cache.put(pin.Path, responses[i])));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await cacheNames()) {
    if (name !== cacheName) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(`${scope}index.html`, scope);
  const kept = await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  // A link to a table stays the page's own: only a page can be asked to allow the local network.
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});
