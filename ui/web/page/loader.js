// The one script that is in the document itself. It starts main.js, bundled with all that it imports.

import { given, onSite } from "./given.js";
import { fetchPinned } from "./pinned.js";

/** A device sends the document in the browser's language, but a site has one for everybody. */
function chooseLanguage() {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const language = wanted.find((code) => code in given.Phrases);
  if (!language) return;
  document.documentElement.lang = language;
  for (const front of document.querySelectorAll("#stage > [lang]"))
    front.toggleAttribute("hidden", front.getAttribute("lang") !== language);
}

async function run() {
  const script = await fetchPinned("main.js", "text/javascript");
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src: URL.createObjectURL(script) }));
}

if (onSite) chooseLanguage();
// Only a header can forbid a frame, and a site has none.
if (window.top === window) run().catch(console.error);
