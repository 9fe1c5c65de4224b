import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import test from "node:test";
import { MODELS, buttonsOf } from "../../../tools/emulator/board/models.js";
import { BoardFailure } from "../../../tools/emulator/errors.js";
import { pressAtRandom } from "../../../tools/emulator/random_presses.js";

class StandIn extends EventEmitter {
  console = { ended: false };
  done = [];

  constructor(model, { hangsAt = Infinity, crashesAt = Infinity } = {}) {
    super();
    Object.assign(this, { buttons: buttonsOf(model), hangsAt, crashesAt });
  }

  tap(button, ms) {
    this.done.push(ms ? `hold ${button}` : button);
    if (this.done.length === this.crashesAt) throw new BoardFailure("a traceback");
    this.emit("transfer", { changed: this.done.length < this.hangsAt });
  }

  turn(clicks) {
    this.tap(`turn ${clicks}`);
  }

  wait() {}
}

function pressed(model, seed, faults) {
  const board = new StandIn(model, faults);
  pressAtRandom(board, 1000, seed);
  return board.done;
}

test("a seed gives its own presses, again and again", () => {
  assert.equal(pressed(MODELS.pico, 1).length, 1000);
  assert.deepEqual(pressed(MODELS.pico, 1), pressed(MODELS.pico, 1));
  assert.notDeepEqual(pressed(MODELS.pico, 1), pressed(MODELS.pico, 2));
});

test("every control of each board is worked", () => {
  for (const model of Object.values(MODELS)) {
    const done = new Set(pressed(model, 1));
    const turns = model.encoder.length ? ["turn 1", "turn -1"] : [];
    for (const move of [...Object.keys(buttonsOf(model)), "hold stop", ...turns])
      assert.ok(done.has(move), move);
  }
});

test("a crash or a hang fails, and names the press", () => {
  assert.throws(() => pressed(MODELS.pico, 1, { crashesAt: 7 }), /a traceback, at press 7/);
  assert.throws(() => pressed(MODELS.pico, 1, { hangsAt: 7 }), /no longer changes, at press 107/);
});
