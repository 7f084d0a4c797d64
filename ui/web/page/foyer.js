// While the engine downloads, a guest can give their name, ask for a seat and read How to play.
// The screens come in the document, made by the engine's own views.

import { given, onSite } from "./given.js";
import { takeScan } from "./scan.js";
import { remember, settings } from "./settings.js";

/** Whether the foyer stands in for the engine's page. */
let open = false;

let askedToSit = false;

/** @type {model.Action[]} what opened each sheet of How to play. They outlast the foyer, so that nobody loses their place. */
let reading = [];

/** @type {Map<model.Verb, model.Action>} the latest change to each setting. An engine that is starting may have missed it. */
const edits = new Map();

export function openFoyer() {
  open = true;
}

export function closeFoyer() {
  open = false;
  askedToSit = false;
  reading = [];
  edits.clear();
}

export const inFoyer = () => open;

/**
 * Returns what there is to draw.
 * @param {model.View | undefined} view the engine's latest
 * @param {number} percent of the download
 * @returns {model.View | undefined}
 */
export function withFoyer(view, percent) {
  const under = open ? foyerView(percent) : view;
  const opener = reading.at(-1);
  if (!under || !opener) return under;
  const back = { Verb: "go-back" };
  return { ...under, Screen: { ...under.Screen, Sheet: sheetOf(opener, under.Language) ?? null, Escape: back, Back: back } };
}

/**
 * @param {number} percent
 * @returns {model.View}
 */
function foyerView(percent) {
  const Language = Object.hasOwn(given.Foyers, settings.Language) ? settings.Language : document.documentElement.lang;
  const { Scanned, Asked, Tableless } = given.Foyers[Language];
  const hasTable = !onSite || takeScan();
  const Page = askedToSit ? Asked : hasTable ? Scanned : Tableless;
  if (Page.Home?.Finder) Page.Home.Finder.Name.Text = settings.Name;
  if (Page.Home?.Download) Page.Home.Download.Full = percent / 100;
  return { Language, Screen: /** @type {model.Screen} */ ({ Page }) };
}

/**
 * @param {model.Action} action
 * @param {model.Language} language
 */
const sheetOf = (action, language) =>
  given.Foyers[language].Sheets?.find(({ Opener }) => Opener.Verb === action.Verb && Opener.Number === action.Number)?.Sheet;

/**
 * Carries out an action, unless it is for the engine. Returns whether it did.
 * @param {model.Action} action
 */
export function actInFoyer(action) {
  if (!open && reading.length === 0) return false;
  if (sheetOf(action, document.documentElement.lang)) reading.push(action);
  else if (action.Verb === "go-back") reading.pop();
  else if (action.Verb === "dismiss" && reading.length > 0) reading = [];
  else if (!open) return false;
  else if (action.Verb === "dismiss") askedToSit = false;
  else if (action.Verb === "sit") askedToSit = true;
  else if (action.Verb === "set-name") edit(action, { Name: action.Text ?? "" });
  else if (action.Verb === "set-language") edit(action, { Language: action.Text ?? "" });
  return true;
}

/**
 * @param {model.Action} action
 * @param {Partial<model.Settings>} change
 */
function edit(action, change) {
  remember({ ...settings, ...change });
  edits.set(action.Verb ?? "", action);
}

/**
 * Gives way to a page of the engine's, and returns what the engine has yet to be told.
 * @param {model.Page} page
 * @returns {model.Action[]}
 */
export function giveWay(page) {
  if (page.ID === "splash") return []; // the device has yet to open
  if (!page.Home && !page.Lobby) reading = []; // a game or a trouble cannot wait
  const submit = page.Home?.Finder?.Name.Submit;
  const untold = [...edits.values(), ...(askedToSit && submit?.Verb === "sit" ? [submit] : [])];
  open = false;
  askedToSit = false;
  edits.clear();
  return untold;
}
