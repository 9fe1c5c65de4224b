// Follows the screen by the views that the probe reports, and keeps the times of all that the board does.
import { BoardFailure } from "../errors.js";

const PATIENCE_MS = 60_000;
/** Transfers with less than this between them are parts of one frame. */
const FRAME_GAP_MS = 8;

const KEYS = ["roll", "place", "stop", "knob"];

/** One view, by the facts that the probe gives of it. */
export class Sight {
  /** @param {string} facts @param {number} sentAt when the last byte of its picture arrived */
  constructor(facts, sentAt) {
    const [kind, depth, flags, actions, taps, holds, rows, cursor, offer] = facts.split(" ");
    const listed = (text = "") => text.split(",");
    this.facts = facts;
    this.sentAt = sentAt;
    this.kind = kind;
    /** How many menus are open. */
    this.depth = Number(depth ?? 0);
    this.flags = listed(flags);
    this.actions = listed(actions);
    this.taps = listed(taps);
    this.holds = listed(holds);
    /** A mark for each row: ">" opens a screen, "<" leaves the list, and "." does something else. */
    this.rows = rows ?? "";
    this.cursor = Number(cursor);
    /** In scan mode, the action that a press takes. */
    this.offer = offer ?? "";
  }

  /** @param {"rolling" | "thinking" | "winners"} flag */
  has(flag) {
    return this.flags.includes(flag);
  }

  /** @param {string} action */
  offers(action) {
    return this.actions.includes(action);
  }

  /** @param {string} action @param {"taps" | "holds"} gestures @returns {string[]} the keys that take it */
  keysFor(action, gestures) {
    return KEYS.filter((_, n) => this[gestures][n] === action);
  }

  toString() {
    return `the view "${this.facts}"`;
  }
}

export class Watcher {
  sight = new Sight("", 0);
  /** @type {Sight[]} */
  sights = [];
  /** @type {number[]} when a switch moved */
  edges = [];
  /** @type {number[]} when the lights changed */
  lights = [];
  /** @type {{start: number, end: number}[]} the frames that changed the picture */
  frames = [];
  /** @type {number[]} for each roll, ms from the dice's landing to the lap */
  lapWaits = [];
  /** @type {number | undefined} while the placings are being worked out */
  landedAt;
  leastFree = Infinity;
  leastFreeOn = "";
  /** @type {Map<string, number>} */
  totals = new Map();
  turns = 0;

  /** @param {import("../emulator.js").Emulator} emulator */
  constructor(emulator) {
    this.emulator = emulator;
    emulator.on("line", (line) => this.read(line));
    emulator.on("switch", () => this.edges.push(emulator.now));
    emulator.on("lights", (changed) => changed && this.lights.push(emulator.now));
    emulator.on("transfer", (transfer) => this.noteTransfer(transfer));
  }

  /** @param {{start: number, end: number, changed: boolean}} transfer */
  noteTransfer({ start, end, changed }) {
    if (!changed) return;
    const last = this.frames.at(-1);
    const continues = last && last.end > this.sight.sentAt && start - last.end < FRAME_GAP_MS;
    if (continues) last.end = end;
    else this.frames.push({ start, end });
  }

  /** @param {string} line */
  read(line) {
    const [, kind, rest] = line.match(/^@(\w+) ?(.*)/) ?? [];
    if (kind === "view") this.see(rest);
    else if (kind === "free") {
      if (Number(rest) < this.leastFree)
        [this.leastFree, this.leastFreeOn] = [Number(rest), this.sight.kind];
    } else this.followGame(line);
  }

  /** @param {string} facts */
  see(facts) {
    const sight = new Sight(facts, this.frames.at(-1)?.end ?? 0);
    if (this.sight.has("rolling") && sight.offers("stop")) this.landedAt = sight.sentAt;
    if (this.landedAt !== undefined && !sight.has("thinking")) {
      this.lapWaits.push(sight.sentAt - this.landedAt);
      this.landedAt = undefined;
    }
    this.sight = sight;
    this.sights.push(sight);
  }

  /** @param {string} line */
  followGame(line) {
    const [, name, points] = line.match(/^(.*) (?:banks (\d+)|goes to jail)/) ?? [];
    if (name) {
      this.turns++;
      this.totals.set(name, (this.totals.get(name) ?? 0) + Number(points ?? 0));
    }
  }

  /** @param {(sight: Sight) => unknown} wanted @param {number} ms @returns {boolean} whether it came */
  waitFor(wanted, ms) {
    this.emulator.wait(ms, () => Boolean(wanted(this.sight)));
    return Boolean(wanted(this.sight));
  }

  /** @param {string} what @param {(sight: Sight) => unknown} wanted */
  expect(what, wanted) {
    if (!this.waitFor(wanted, PATIENCE_MS))
      throw new BoardFailure(`waited in vain for ${what}, at ${this.sight}`);
  }
}
