// What the browser remembers of its person. The seat is the engine's to keep.

const key = "lupus.settings";

/** @type {model.Settings} */
export let settings = { Name: "", Language: "", Timed: false, Large: false, Muted: false, Still: false, Table: "" };

// Where storage is refused, the engine says so. An earlier host at this address may have
// stored anything, and a value of another type would stop the engine on every visit.
try {
  const stored = JSON.parse(localStorage.getItem(key) ?? "{}");
  const sound = Object.entries(settings).map(([name, usual]) => [name, typeof stored[name] === typeof usual ? stored[name] : usual]);
  settings = Object.fromEntries(sound);
} catch {}

/** @param {model.Settings} changed */
export function remember(changed) {
  settings = changed;
  try {
    localStorage.setItem(key, JSON.stringify(settings));
  } catch {}
}
