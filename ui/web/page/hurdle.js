// What the page shows while there is no engine to ask.

import { box, h } from "./dom.js";
import { onSite } from "./given.js";
import { banner } from "./home.js";
import { admitRelease } from "./release.js";
import { present } from "./stage.js";
import { downloaded, headline, say } from "./text.js";

/** @typedef {model.Failure | "no-wasm" | "too-old" | "throwaway" | "gone" | "crashed" | "outdated" | "offline"} Hurdle */

/** Apps that name themselves, Android's web view, and iOS's, which lacks Safari's name. */
const inApp = /KAKAOTALK|NAVER\(inapp|Instagram|FBA[NV]\/|\bLine\/|; wv\)|(iPhone|iPad)(?!.*Safari\/)/;

/** @returns {Hurdle | null} */
export function hurdleAhead() {
  if (typeof WebAssembly !== "object" || typeof Worker !== "function") return "no-wasm";
  if (!mayCompile()) return "too-old";
  if (onSite && !admitRelease()) return "outdated";
  return inApp.test(navigator.userAgent) && !history.state ? "throwaway" : null; // with a history, it has been played in
}

/** A browser that does not know the policy's 'wasm-unsafe-eval' refuses even an empty module. */
function mayCompile() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

/** @param {...import("./dom.js").Child} content */
const lone = (...content) => h("main.lone", {}, banner({ Name: say("app.name"), Tagline: say("app.home.tagline") }), content);

/** @param {number} percent */
export function showProgress(percent) {
  const Caption = say(percent < 100 ? "page.loading" : "app.moment");
  present("loading", lone(downloaded({ Figure: "", Caption, Gauged: true, Full: percent / 100, Dim: false, Code: false })));
}

/**
 * @param {Hurdle} hurdle
 * @param {() => void} start starts an engine
 */
export function showHurdle(hurdle, start) {
  const words = [headline(say(`page.${hurdle}.title`)), box("p", say(`page.${hurdle}.advice`))];
  const here = location.host + (onSite ? location.pathname : "");
  const address = ["throwaway", "no-wasm", "too-old"].includes(hurdle) && box("p.address", here);
  present("hurdle", lone(h("div.column", { role: "alert", "data-hurdle": hurdle }, words, address), wayOut(hurdle, start)));
}

/**
 * A reload is the last resort: with the device gone, it ends on the browser's own error page.
 * @param {Hurdle} hurdle
 * @param {() => void} start
 */
function wayOut(hurdle, start) {
  /** @type {(kind: string, label: string, onclick: () => void) => import("./dom.js").Child} */
  const button = (kind, label, onclick) => h(`button.button.${kind}`, { type: "button", onclick }, say(label));
  switch (hurdle) {
    case "blocked": // the engine goes on trying
    case "too-old":
      return null;
    case "throwaway":
      return button("secondary", "page.stay", start);
    case "stopped":
    case "no-memory":
      return button("primary", "app.trouble.retry", start);
    case "gone":
    case "offline":
      return button("primary", "app.trouble.retry", () => reloadIfServed(() => showHurdle(hurdle, start)));
    default:
      return button("primary", "page.reload", () => location.reload());
  }
}

/** @param {() => void} otherwise */
function reloadIfServed(otherwise) {
  showProgress(0);
  fetch(location.pathname, { method: "HEAD", cache: "no-store" }).then(() => location.reload(), otherwise);
}
