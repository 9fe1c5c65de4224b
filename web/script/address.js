// A game set up by the address: ?players=Ann,Bo&target=5000&rules=simple&mode=quick&seed=1
import { facts } from "./facts.js";
import { languageOf } from "./language.js";
import { _ } from "./words.js";

const KEYS = ["players", "target", "rules", "mode", "seed", "lang"];
const OTHER_WORDS = { names: "players", goal: "target", language: "lang" };
const LONGEST_QUOTE = 40;

/**
 * What it leaves out is as usual, and never as in this phone's last game.
 * @param {import("./firmware.js").Firmware} firmware
 * @returns {{setup: import("./frame.js").Setup | null, seed: string | null, problems: string[]}}
 */
export function readAddress(firmware) {
  /** @type {Record<string, string>} */
  const given = {};
  const problems = [];
  for (const [name, text] of new URLSearchParams(location.search)) {
    const key = keyMeantBy(name);
    if (key === name.toLowerCase()) given[key] = text;
    else if (key) problems.push(about(name, text, _("Did you mean “{key}”?", { key })));
  }
  const { seed, lang, ...fields } = given;
  const isGame = seed !== undefined || Object.keys(fields).length > 0;
  const read = isGame ? firmware.readSetup(fields) : null;
  problems.push(
    ...(read?.problems ?? []).map(({ field, cause }) => about(field, given[field], cause)),
  );
  if (lang !== undefined && !languageOf(lang)) {
    const choices = Object.keys(facts.languages).join(", ");
    problems.push(about("lang", lang, _("Give one of these: {choices}.", { choices })));
  }
  const cause = seed === undefined ? "" : problemOfSeed(seed);
  if (cause) problems.push(about("seed", seed, cause));
  return {
    setup: read?.setup ?? null,
    seed: seed === undefined || cause ? null : BigInt(seed).toString(),
    problems,
  };
}

/** So that a reload goes on with the game, and neither sets it up nor complains again. */
export function forgetAddress() {
  const address = new URL(location.href);
  for (const [name, text] of [...address.searchParams]) {
    const isLanguage = name.toLowerCase() === "lang" && languageOf(text);
    if (keyMeantBy(name) && !isLanguage) address.searchParams.delete(name);
  }
  history.replaceState(history.state, "", address);
}

/**
 * One of ours, or a slip for one. Any other name is taken to be another site's, added for tracking.
 * @param {string} name
 */
function keyMeantBy(name) {
  const word = name.trim().toLowerCase().replace(/^amp;/, "");
  const isNear = (/** @type {string} */ key) =>
    word[0] === key[0] && withinSlips(word, key, key.length > 5 ? 2 : 1);
  return KEYS.find(isNear) ?? Object.entries(OTHER_WORDS).find(([other]) => other === word)?.[1];
}

/**
 * A slip is a letter added, dropped or changed, or two letters swapped.
 * @type {(one: string, other: string, slips: number) => boolean}
 */
function withinSlips(one, other, slips) {
  if (!one || !other) return one.length + other.length <= slips;
  if (one[0] === other[0]) return withinSlips(one.slice(1), other.slice(1), slips);
  const skips = [
    [1, 0],
    [0, 1],
    [1, 1],
  ];
  if (one[0] === other[1] && one[1] === other[0]) skips.push([2, 2]);
  return slips > 0 && skips.some(([a, b]) => withinSlips(one.slice(a), other.slice(b), slips - 1));
}

/** @param {string} text */
function problemOfSeed(text) {
  if (!/^[+-]?\d{1,100}$/.test(text.trim())) return _("Give a whole number of up to 100 digits.");
  return crypto.subtle ? "" : _("A seed works only over https.");
}

/** @type {(name: string, text: string, cause: string) => string} */
function about(name, text, cause) {
  return `${name}=${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}\n${cause}`;
}
