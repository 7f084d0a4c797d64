// What the document tells its scripts. edition.go writes it.

/**
 * @typedef {object} Pin
 * @property {string} Path
 * @property {string} Integrity the file's hash
 * @property {number} Size in bytes
 */

/**
 * @typedef {object} Given
 * @property {number} Order on a site, a number that is higher for a newer release
 * @property {Record<string, Pin>} Pins by the file's name
 * @property {Record<string, Record<string, string>>} Phrases by language, and then by id
 * @property {Record<string, model.Foyer>} Foyers by language
 * @property {Record<string, string>} Drawings the SVG of each picture, by name
 */

/** @type {Given} */
export const given = JSON.parse(document.getElementById("given")?.textContent ?? "");

/** Whether the page comes from a static site, and not from a device. */
export const onSite = "site" in document.documentElement.dataset;
