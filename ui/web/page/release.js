// On a site: which release may run, and keeping it for when there is no network.

import { given } from "./given.js";

const key = "lupus.release";

/** Notes that this release runs, unless a newer one has. */
export function admitRelease() {
  try {
    if (Number(localStorage.getItem(key)) > given.Order) return false;
    localStorage.setItem(key, String(given.Order));
  } catch {} // where storage is refused, there is no seat to guard
  return true;
}

/** Call it once the files have come, so that the service worker finds them in the browser's cache. A private tab may have none. */
export function keepRelease() {
  navigator.serviceWorker?.register("service-worker.js").catch(console.error);
}
