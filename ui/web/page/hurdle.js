// What the page shows while there is no engine to ask.

import { box, h } from "./dom.js";
import { banner } from "./home.js";
import { present } from "./stage.js";
import { dial, headline, say } from "./text.js";

/** @typedef {model.Failure | "throwaway"} Hurdle */

/** Apps that name themselves, Android's web view, and iOS's, which lacks Safari's name. */
const inApp = /KAKAOTALK|NAVER\(inapp|Instagram|FBA[NV]\/|\bLine\/|; wv\)|(iPhone|iPad)(?!.*Safari\/)/;

/** @returns {Hurdle | null} */
export function hurdleAhead() {
  if (typeof WebAssembly !== "object" || typeof Worker !== "function") return "no-wasm";
  return inApp.test(navigator.userAgent) && !history.state ? "throwaway" : null; // with a history, it has been played in
}

/** @param {...import("./dom.js").Child} content */
const lone = (...content) => h("main.lone", {}, banner({ Name: say("app.name"), Tagline: say("app.home.tagline") }), content);

/** @param {number} percent */
export function showProgress(percent) {
  const progress = dial({ Figure: "", Caption: "", Gauged: true, Full: percent / 100, Dim: false, Code: false });
  const caption = say(percent < 100 ? "page.loading" : "app.moment");
  present(
    "loading",
    lone(h("div", { role: "progressbar", "aria-label": caption, "aria-valuenow": percent }, progress), box("p.aside", caption)),
  );
}

/**
 * @param {Hurdle} hurdle
 * @param {() => void} goOn in spite of a throwaway browser
 */
export function showHurdle(hurdle, goOn) {
  const wayOut =
    hurdle === "throwaway"
      ? h("button.button.secondary", { type: "button", onclick: goOn }, say("page.stay"))
      : h(
          "button.button.primary",
          { type: "button", onclick: () => retry(hurdle, goOn) },
          say(hurdle === "gone" ? "app.trouble.retry" : "page.reload"),
        );
  const words = [headline(say(`page.${hurdle}.title`)), box("p", say(`page.${hurdle}.advice`))];
  const address = (hurdle === "throwaway" || hurdle === "no-wasm") && box("p.address", location.host);
  present("hurdle", lone(h("div.column", { role: "alert", "data-hurdle": hurdle }, words, address), wayOut));
}

/**
 * While the device is gone, a reload would trade these words for the browser's own.
 * @param {Hurdle} hurdle
 * @param {() => void} goOn
 */
function retry(hurdle, goOn) {
  if (hurdle !== "gone") return location.reload();
  showProgress(0);
  fetch("/", { method: "HEAD" }).then(
    () => location.reload(),
    () => showHurdle(hurdle, goOn),
  );
}
