// Works a board's controls as a player would, and times the board's answers.
import { BoardFailure } from "../errors.js";

/** Longer than an answer usually takes, and too short to begin a hold. */
const TAP_MS = 100;
const HOLD_MS = 650;
const ANSWER_MS = 10_000;
const SCAN_ROUND_MS = 10_000;
/** A player's pause between presses, which is also past the guard that follows an animation. */
const PAUSE_MS = 350;

/** @typedef {{picture: number, lights?: number}} Latency in ms, from the edge that was acted on */

export class Hands {
  /** @param {import("./watcher.js").Watcher} watcher */
  constructor(watcher) {
    this.watcher = watcher;
    this.emulator = watcher.emulator;
    this.hasKnob = this.emulator.model.encoder.length > 0;
  }

  pause() {
    this.emulator.wait(PAUSE_MS);
  }

  /** @param {string} button */
  tap(button) {
    return this.time(() => this.emulator.tap(button, TAP_MS));
  }

  /**
   * Takes one of the view's actions by whatever gesture means it now. Only a tap or a click is timed.
   * @param {string} action
   */
  act(action) {
    const { watcher, emulator } = this;
    // Or the view that ends the thinking would be taken for the answer.
    watcher.expect("the end of its thinking", (sight) => !sight.has("thinking"));
    if (watcher.sight.offer) {
      // A choice with no name of its own, such as a placing, may lead to the one that is wanted.
      if (!watcher.waitFor((sight) => sight.offer === action, SCAN_ROUND_MS))
        watcher.expect(`an offer of ${action}`, (sight) => sight.offer === "choose");
      return this.tap("roll");
    }
    const { sight } = watcher;
    const isFitted = (/** @type {string} */ key) => key in emulator.buttons;
    const taps = sight.keysFor(action, "taps");
    if (this.hasKnob && taps.includes("place")) return this.time(() => emulator.turn(1));
    const [tapped, held] = [taps.find(isFitted), sight.keysFor(action, "holds").findLast(isFitted)];
    if (tapped) return this.tap(tapped);
    if (!held) throw new BoardFailure(`no key means ${action} at ${sight}`);
    emulator.tap(held, HOLD_MS);
    watcher.waitFor((next) => next !== sight, ANSWER_MS);
    return undefined;
  }

  /** @param {number} row of the list in front */
  chooseRow(row) {
    const { watcher } = this;
    if (watcher.sight.offer) watcher.expect(`row ${row}`, (sight) => sight.cursor === row);
    for (let steps = 0; watcher.sight.cursor !== row; steps++) {
      if (steps > watcher.sight.rows.length)
        throw new BoardFailure(`found no row ${row} at ${watcher.sight}`);
      this.act("next");
    }
    this.act("choose");
    this.pause();
  }

  /**
   * The answer is the picture of the next view. A button that also has a hold is acted on as
   * it comes up, so the time runs from the last edge before the answer was begun.
   * @param {() => void} gesture
   * @returns {Latency | undefined} nothing if the board did not answer
   */
  time(gesture) {
    const { watcher } = this;
    const seen = watcher.sights.length;
    const began = this.emulator.now;
    const findAnswer = () => watcher.sights[seen];
    gesture();
    watcher.waitFor(findAnswer, ANSWER_MS);
    const sentAt = findAnswer()?.sentAt;
    const frame = watcher.frames.findLast(({ end }) => end === sentAt);
    if (!frame || frame.start < began) return undefined;
    const edge = watcher.edges.findLast((at) => at < frame.start) ?? began;
    const lit = watcher.lights.findLast((at) => at > edge && at < frame.end);
    return { picture: frame.end - edge, lights: lit && lit - edge };
  }
}
