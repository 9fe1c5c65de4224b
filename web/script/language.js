// Which language to speak: the address's, then the one chosen here, then the browser's.
import { facts } from "./facts.js";
import { recall, remember } from "./store.js";

const KEY = "dgtj-language";

/** @param {string | null} tag such as de-AT */
export function languageOf(tag) {
  const code = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return Object.keys(facts.languages).find((known) => known === code);
}

export function wantedLanguage() {
  const linked = [...new URLSearchParams(location.search)].find(([name]) => isLang(name));
  const tags = [linked?.[1] ?? null, recall(KEY), ...navigator.languages];
  return tags.map(languageOf).find(Boolean) ?? "en";
}

/** @param {string} code */
export function keepLanguage(code) {
  remember(KEY, code);
  const address = new URL(location.href);
  for (const name of [...address.searchParams.keys()].filter(isLang))
    address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

/** @param {string} name */
function isLang(name) {
  return name.toLowerCase() === "lang";
}
