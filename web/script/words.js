// Every word for a player goes through these calls, as in the firmware.

/**
 * @typedef {{plurals: string, phrases: Record<string, string | string[] | undefined>}} Catalogue
 * @typedef {Record<string, string | number>} Places
 */

/** @type {Catalogue | null} */
let catalogue = null;

/** @param {Catalogue | null} words none for English */
export function useCatalogue(words) {
  catalogue = words;
}

/**
 * @param {string} text
 * @param {Places} places
 */
export function _(text, places = {}) {
  return filled(String(catalogue?.phrases[text] ?? text), places);
}

/**
 * @param {string} context
 * @param {string} text
 */
export function pgettext(context, text) {
  return String(catalogue?.phrases[`${context}\u0004${text}`] ?? text);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count it fills {count}
 */
export function ngettext(singular, plural, count) {
  const form = Number(catalogue?.plurals[count < 100 ? count : 100 + (count % 100)]);
  return filled(catalogue?.phrases[singular]?.[form] ?? (count === 1 ? singular : plural), { count });
}

/** @param {string} group */
export function groupName(group) {
  return pgettext("group", capitalised(group));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {string} text
 * @param {Places} places
 */
function filled(text, places) {
  return text.replace(/\{(\w+)\}/g, (place, name) => String(places[name] ?? place));
}
