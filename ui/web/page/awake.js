// Keeps the screen on. A site has the Wake Lock. A page from a private address is refused it,
// but no phone locks while it plays a video with a sound track, even a silent one.

import { onSite } from "./given.js";
import { fetchPinned } from "./pinned.js";

const video = Object.assign(document.createElement("video"), { playsInline: true, disableRemotePlayback: true, className: "vigil" });
video.setAttribute("aria-hidden", "true");
document.body.prepend(video);

// Safari lets the screen lock over a video that has the loop attribute.
video.ontimeupdate = () => {
  if (video.currentTime > video.duration / 2) video.currentTime = 0;
};
video.onended = () => keepAwake(wanted);

// As a blob, it needs no ranges from the device that served it, nor that device.
fetchPinned("awake.mp4", "video/mp4")
  .then((blob) => (video.src = URL.createObjectURL(blob)))
  .catch(console.error);

const hasLock = onSite && "wakeLock" in navigator;

/** @type {Promise<WakeLockSentinel | void> | undefined} from when it is asked for until it is lost */
let lock;

let wanted = false;
let allowed = false;

/** @param {boolean} on */
export function keepAwake(on) {
  wanted = on;
  if (hasLock) steerLock();
  else if (!wanted) video.pause();
  else if (allowed && video.paused && !document.hidden) start();
}

/** A browser takes the lock away from a hidden page, and may refuse it on a low battery. The next view asks again. */
function steerLock() {
  const lost = () => (lock = undefined);
  if (!wanted) lock?.then((held) => held?.release());
  else if (!document.hidden) lock ??= navigator.wakeLock.request().then((held) => Object.assign(held, { onrelease: lost }), lost);
}

/** Call it during a tap: only a video that one has started may play again by itself. */
export function allowVideo() {
  const stalled = wanted && video.paused;
  if (!hasLock && video.src && (!allowed || stalled)) start();
}

function start() {
  video.play().then(
    () => {
      allowed = true;
      keepAwake(wanted);
    },
    (error) => (allowed = error.name === "AbortError"), // a pause has overtaken it, or else it needs another tap
  );
}
