// On a site: whether the browser lets the page reach the local network.

/** Chrome has renamed the permission. A browser that knows neither name blocks a link as mixed content. */
const names = /** @type {PermissionName[]} */ (/** @type {string[]} */ (["local-network", "local-network-access"]));

/** @type {PermissionStatus | undefined} held, or its changes might not be heard */
let permission;

/** @param {(barrier: model.Barrier) => void} tell is called now and at each change */
export async function watchBarrier(tell) {
  permission ??= await Promise.any(names.map(async (name) => navigator.permissions.query({ name }))).catch(() => undefined);
  if (!permission) return tell("unable");
  const report = () => tell(permission?.state === "denied" ? "denied" : "");
  permission.onchange = report;
  report();
}
