// A player who has no idea what the keys do.
import { BoardFailure } from "./errors.js";

const HOLD_MS = 700;
const SHARE_OF_HOLDS = 0.08;
/** Most presses come in a hurry. A pause lets dice land, a bot think and the heap be tidied. */
const PAUSES_MS = [0, 0, 0, 100, 100, 300, 300, 600];
/** A board that draws nothing for so many presses has hung. */
const MOST_UNANSWERED = 100;

/**
 * @param {import("./emulator.js").Emulator} emulator
 * @param {number} presses a click of the knob counts as one
 * @param {number} seed
 */
export function pressAtRandom(emulator, presses, seed) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  /** @template T @param {T[]} choices */
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const others = Object.keys(emulator.buttons).filter((name) => name.startsWith("key"));
  const moves = others.length
    ? ["roll", "roll", "roll", "stop", "stop", "knob", "turn", "turn", "other", "other"]
    : ["roll", "roll", "place", "place", "stop"];

  let press = 0;
  let answered = 0;
  emulator.on("transfer", ({ changed }) => changed && (answered = press));
  try {
    while (press++ < presses) {
      const move = pick(moves);
      if (move === "turn") emulator.turn(pick([1, 1, -1]));
      else {
        const button = move === "other" ? pick(others) : move;
        emulator.tap(button, random() < SHARE_OF_HOLDS ? HOLD_MS : undefined);
      }
      emulator.wait(pick(PAUSES_MS));
      if (emulator.console.ended) throw new BoardFailure("the program ended");
      if (press - answered > MOST_UNANSWERED) throw new BoardFailure("the picture no longer changes");
    }
  } catch (error) {
    if (error instanceof BoardFailure) error.message += `, at press ${press}`;
    throw error;
  }
}
