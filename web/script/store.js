// Keeps the firmware's memory, and the place that a seed's dice have come to, in localStorage.
import { _ } from "./words.js";

/** @typedef {import("./dice-source.js").Position & import("./frame.js").Memory} Saved */

const KEY = "dgtj";
const FORMAT = 2; // format 1 has no `hand`, and always 4,096 bytes of flash
const MOST_FLASH = 32_768;
const MOST_DRAWN = 10_000_000; // they are drawn again at each start
/** @type {Saved} */
const NOTHING = { flash: "", hand: null, seed: null, drawn: 0 };

export class Store {
  saving = true;
  /** The latest, whether or not it could be stored. */
  saved = NOTHING;
  /** @type {string | null} what this tab last read or wrote */
  #known = null;
  #locked = false;
  #tell;

  /** @param {(text: string) => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  load() {
    try {
      this.#known = localStorage.getItem(KEY);
    } catch {
      this.#giveUp(_("This browser refuses to store anything."));
    }
    const saved = this.#known === null ? NOTHING : decoded(this.#known);
    this.#locked = saved === "newer";
    if (saved === "newer") {
      this.#giveUp(_("The saved game is from a newer version, and is left as it is."));
    } else if (saved === "damaged") {
      this.#tell(_("The saved game was damaged, so this is a new one."));
    }
    this.saved = typeof saved === "string" ? NOTHING : saved;
  }

  /** Whether another tab has played on from what this one knows. */
  get overtaken() {
    const stored = recall(KEY);
    return !this.#locked && stored !== null && stored !== this.#known;
  }

  /** @param {Saved} saved */
  save(saved) {
    this.saved = saved;
    if (this.#locked || this.overtaken) return;
    const text = encoded(saved);
    if (remember(KEY, text)) [this.#known, this.saving] = [text, true];
    else this.#giveUp(_("This browser's storage is full or turned off."));
  }

  /** @param {string} cause */
  #giveUp(cause) {
    const effect = _("The game plays on, but will be lost when this page closes.");
    if (this.saving) this.#tell(`${cause} ${effect}`);
    this.saving = false;
  }
}

/** @param {Saved} saved */
export function encoded({ flash, hand, seed, drawn }) {
  return JSON.stringify({ format: FORMAT, flash, hand, seed, drawn });
}

/**
 * @param {string} text
 * @returns {Saved | "newer" | "damaged"}
 */
export function decoded(text) {
  try {
    const { format, flash, hand, seed, drawn } = JSON.parse(text);
    if (format > FORMAT) return "newer";
    const hasDice = seed === null || (typeof seed === "string" && drawn >= 0 && drawn < MOST_DRAWN);
    const isHex = /^[0-9a-f]*$/.test(flash) && flash.length % 2 === 0;
    const fits = format === 1 ? flash.length === 2 * 4096 : flash.length <= 2 * MOST_FLASH;
    const hasHand = typeof hand?.at === "string" && Array.isArray(hand.placing);
    if (format >= 1 && hasDice && isHex && fits) {
      return { flash, hand: hasHand ? hand : null, seed, drawn };
    }
  } catch {
    // It is not JSON, or not of that shape.
  }
  return "damaged";
}

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Returns whether the browser took it.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
