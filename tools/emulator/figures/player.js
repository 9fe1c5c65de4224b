// Plays every person's turns until the game is won: roll twice, look at some placings, and stop.
import { BoardFailure } from "../errors.js";
import { Hands } from "./hands.js";
import { Menus } from "./menus.js";

const ROLLS_IN_A_TURN = 2;
const MOST_TURNS = 600;
const MOST_MOVES_IN_A_TURN = 200;
const DIE_KEYS = ["key4", "key5", "key6", "key7", "key8", "key9", "key11"];

export class Player {
  rolls = 0;
  /** @type {import("./hands.js").Latency[]} of the presses that roll, place or stop */
  moves = [];
  /** @type {import("./hands.js").Latency[]} */
  menuOpenings = [];
  /** Called when a person has dice to place. */
  beforeMoving = () => {};
  /** Called when the next player may roll. */
  beforeTurn = () => {};

  /** @param {import("./watcher.js").Watcher} watcher */
  constructor(watcher) {
    this.watcher = watcher;
    this.hands = new Hands(watcher);
    this.menus = new Menus(this.hands);
  }

  playGame() {
    const { watcher } = this;
    watcher.expect("the first view", (sight) => sight.kind);
    while (!watcher.sight.has("winners")) {
      const { turns } = watcher;
      if (turns === MOST_TURNS) throw new BoardFailure(`nobody won in ${MOST_TURNS} turns`);
      this.rolls = 0;
      for (let moves = 0; watcher.turns === turns && !watcher.sight.has("winners"); moves++) {
        if (moves === MOST_MOVES_IN_A_TURN)
          throw new BoardFailure(`the turn is stuck at ${watcher.sight}`);
        this.move();
      }
    }
    watcher.expect("the end of the celebration", (sight) => !sight.offers("skip"));
  }

  move() {
    const { watcher, hands } = this;
    hands.pause();
    const { sight } = watcher;
    if (sight.has("winners")) return;
    if (sight.depth) this.menus.close();
    else if (sight.kind === "scores" && sight.offers("roll")) {
      this.beforeTurn();
      this.roll();
    } else if (sight.kind === "entry") this.enterScore();
    else if (sight.offers("stop")) this.placeAndGoOn();
    else watcher.expect("the game to go on by itself", (next) => next !== sight);
  }

  roll() {
    this.rolls++;
    this.note(this.hands.act("roll"));
  }

  placeAndGoOn() {
    const { hands, watcher } = this;
    this.beforeMoving();
    if (!watcher.sight.offer) {
      for (let looks = 0; looks < 2 && watcher.sight.offers("next"); looks++) {
        this.note(hands.act("next"));
        hands.pause();
      }
      if (hands.hasKnob) this.note(hands.tap(DIE_KEYS[this.moves.length % DIE_KEYS.length]));
      hands.pause();
    }
    if (this.rolls < ROLLS_IN_A_TURN && watcher.sight.offers("roll")) this.roll();
    else this.note(hands.act("stop"));
  }

  enterScore() {
    const { hands } = this;
    for (let presses = 0; presses <= this.watcher.turns % 3; presses++) this.note(hands.act("next"));
    this.note(hands.act("stop"));
  }

  /** Between turns. */
  timeMenu() {
    const latency = this.menus.open();
    if (latency) this.menuOpenings.push(latency);
    this.hands.pause();
    this.menus.close();
    this.hands.pause();
  }

  /** @param {import("./hands.js").Latency | undefined} latency */
  note(latency) {
    if (latency) this.moves.push(latency);
  }
}
