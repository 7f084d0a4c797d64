// Records and logs, on their way to and from the browser's own dialogs.

import { order } from "./engine.js";

/** One more than the largest record has, so that the audit refuses what is cut here. */
const mostBytes = (64 << 20) + 1;

/**
 * Reads bytes as Go puts them in JSON.
 * @param {string} base64
 */
function bytes(base64) {
  const text = atob(base64);
  const out = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) out[i] = text.charCodeAt(i);
  return out;
}

/** @param {model.File} file */
export const save = (file) => download(file.Name, new Blob([bytes(file.Content)], { type: "application/octet-stream" }));

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
}

/**
 * A page from a plain address has no navigator.clipboard.
 * @param {string} text
 */
export function copy(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  if (!copied) order({ Uncopied: true });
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
