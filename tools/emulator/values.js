// Reads the values that flags and script lines carry.
import { BadInput } from "./errors.js";

const LAST_GPIO = 29;

/**
 * @template T
 * @param {string} flag
 * @param {Record<string, T>} choices
 * @param {string} name
 */
export function readChoice(flag, choices, name) {
  const key = name.trim().toLowerCase();
  if (Object.hasOwn(choices, key)) return choices[key];
  throw new BadInput(`${flag}: expected ${Object.keys(choices).join(" or ")}, found "${name}"`);
}

/** @param {string} what @param {string} text */
export function readNumber(what, text) {
  if (!/^\d+(\.\d+)?$/.test(text.trim())) {
    throw new BadInput(`${what}: expected a number, found "${text}"`);
  }
  return Number(text);
}

/**
 * @param {string} text such as "roll=10,pixels=16"
 * @returns {Record<string, number>}
 */
export function readPins(text) {
  const items = text.split(",").filter((item) => item.trim());
  return Object.fromEntries(
    items.map((item) => {
      const [, name, gpio] = item.match(/^\s*(\w+)\s*=\s*(?:GP)?(\d+)\s*$/i) ?? [];
      if (!name || Number(gpio) > LAST_GPIO) {
        throw new BadInput(`--pins: expected NAME=0..${LAST_GPIO}, found "${item}"`);
      }
      return [name.toLowerCase(), Number(gpio)];
    }),
  );
}

/** @param {string[]} texts such as "mode=quick", for DGTJ_MODE @returns {Record<string, string>} */
export function readSettings(texts = []) {
  const pairs = texts.map((text) => {
    const [, key, value] = text.match(/^\s*(?:DGTJ_)?(\w+)\s*=\s*([^"\n]*?)\s*$/i) ?? [];
    if (!key) throw new BadInput(`--set: expected KEY=VALUE, found "${text}"`);
    return [key.toUpperCase(), value];
  });
  return Object.fromEntries(pairs);
}
