// Records and logs, on their way to and from the browser's own dialogs.

import { bytes, order } from "./engine.js";

/** One more than the largest record has, so that the audit refuses what is cut here. */
const mostBytes = (64 << 20) + 1;

/** @param {model.File} file */
export function save(file) {
  const href = URL.createObjectURL(new Blob([bytes(file.Content)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.Name }).click();
}

// Safari forgets a picker that nothing refers to.
const picker = Object.assign(document.createElement("input"), { type: "file" });

picker.onchange = () => {
  const file = picker.files?.[0];
  if (!file) return;
  const reader = new FileReader();
  reader.onloadend = () => order({ Read: { Name: file.name, Content: String(reader.result).split(",")[1] ?? "" } });
  reader.readAsDataURL(file.slice(0, mostBytes));
  picker.value = "";
};

export const pickRecord = () => picker.click();
