// What the browser remembers of its person. The seat is the engine's to keep.

const key = "lupus.settings";

/** @type {model.Settings} */
export let settings = { Name: "", Language: "", Timed: false, Muted: false, Still: false, Table: "" };

// Where storage is refused, the engine says so.
try {
  settings = { ...settings, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
} catch {}

/** @param {model.Settings} changed */
export function remember(changed) {
  settings = changed;
  try {
    localStorage.setItem(key, JSON.stringify(settings));
  } catch {}
}
