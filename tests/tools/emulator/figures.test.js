// The method behind the figures, on a stand-in board whose answers take known times.
import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import test from "node:test";
import { MODELS } from "../../../tools/emulator/board/models.js";
import { Hands } from "../../../tools/emulator/figures/hands.js";
import { frameRates, median } from "../../../tools/emulator/figures/trials.js";
import { Watcher } from "../../../tools/emulator/figures/watcher.js";

const TURN = "turn 0  roll,stop,next,menu roll,next,stop, ,,menu,";

class StandIn extends EventEmitter {
  model = MODELS.pico;
  now = 0;
  due = [];
  taps = [];
  buttons = { roll: 10, place: 11, stop: 12 };

  at(time, ...event) {
    this.due.push({ time, event });
    this.due.sort((a, b) => a.time - b.time);
  }

  /** A picture that takes 10 ms to send, and the probe's line about it. */
  picture(end, words) {
    this.at(end, "transfer", { start: end - 10, end, changed: true });
    if (words) this.at(end + 1, "line", `@view ${words}`);
  }

  wait(ms, done = () => false) {
    const end = this.now + ms;
    while (!done()) {
      const next = this.due[0]?.time <= end ? this.due.shift() : undefined;
      this.now = next?.time ?? end;
      if (!next) return;
      this.emit(...next.event);
    }
  }

  tap(button, ms) {
    this.taps.push([button, ms]);
    this.emit("switch");
    this.wait(ms);
    this.emit("switch");
  }
}

function watched() {
  const board = new StandIn();
  const watcher = new Watcher(board);
  board.picture(20, TURN);
  board.wait(1000);
  return { board, watcher, hands: new Hands(watcher) };
}

test("a press that is answered while down is timed from going down", () => {
  const { board, hands } = watched();
  board.at(1012, "lights", true);
  board.picture(1040, TURN);
  assert.deepEqual(hands.tap("place"), { picture: 40, lights: 12 });
});

test("one that is answered on release is timed from that, past the key cap and breathing lights", () => {
  const { board, hands } = watched();
  board.picture(1015);
  board.at(1103, "lights", true);
  board.at(1120, "lights", true);
  board.picture(1135);
  board.picture(1147, TURN);
  assert.deepEqual(hands.tap("place"), { picture: 47, lights: 20 });
});

test("an action is taken by the tap that means it, or else by the hold", () => {
  const { board, hands } = watched();
  for (const action of ["next", "menu"]) hands.act(action);
  assert.deepEqual(board.taps, [
    ["place", 100],
    ["stop", 650],
  ]);
  assert.throws(() => hands.act("hint"), /no key means hint/);
});

test("a press with no answer has no time", () => {
  assert.equal(watched().hands.tap("place"), undefined);
});

test("a roll's frames are counted, and the lap is timed from the picture of the landed dice", () => {
  const { board, watcher } = watched();
  board.picture(1100, "turn 0 rolling skip");
  for (const end of [1150, 1200, 1250]) board.picture(end);
  board.picture(1400, "turn 0 thinking roll,stop");
  board.picture(1470, TURN);
  board.wait(1000);
  assert.deepEqual([frameRates(watcher), watcher.lapWaits], [[20], [70]]);
});

test("the console gives the least free heap, and the totals", () => {
  const { board, watcher } = watched();
  const lines = ["@free 900", "@free 700", "@free 800", "Ann B banks 600; x", "Bo goes to jail; x"];
  for (const line of [...lines, "Ann B banks 50"]) board.emit("line", line);
  assert.deepEqual([watcher.leastFree, watcher.turns], [700, 3]);
  assert.deepEqual(Object.fromEntries(watcher.totals), { "Ann B": 650, Bo: 0 });
});

test("the median is the middle, or half way between two", () => {
  assert.deepEqual([median([100, 9, 20]), median([1, 2, 4, 30])], [20, 3]);
});
