// Opens every screen that the menus lead to, without changing the game.
import { BoardFailure } from "../errors.js";

const DEEPEST = 4;
const MOST_STEPS_BACK = 12;

export class Menus {
  /** @param {import("./hands.js").Hands} hands */
  constructor(hands) {
    this.hands = hands;
    this.watcher = hands.watcher;
  }

  tour() {
    this.open();
    this.visitRows(1);
    this.close();
  }

  open() {
    this.hands.pause();
    const latency = this.hands.act("menu");
    this.watcher.expect("the menu to open", (sight) => sight.depth === 1);
    return latency;
  }

  close() {
    this.goBackTo(0);
  }

  /** A list of like rows, such as the players, is sampled by its first. @param {number} depth */
  visitRows(depth) {
    const { hands, watcher } = this;
    const opening = [...watcher.sight.rows].flatMap((mark, row) => (mark === ">" ? [row] : []));
    for (const row of depth > 2 ? opening.slice(0, 2) : opening) {
      hands.chooseRow(row);
      if (watcher.sight.depth > depth && depth < DEEPEST) this.visitRows(depth + 1);
      this.goBackTo(depth);
      if (watcher.sight.depth < depth) return;
    }
  }

  /** @param {number} depth how many menus may stay open */
  goBackTo(depth) {
    const { hands, watcher } = this;
    for (let steps = 0; watcher.sight.depth > depth; steps++) {
      const { sight } = watcher;
      if (steps === MOST_STEPS_BACK) throw new BoardFailure(`found no way back from ${sight}`);
      if (sight.offer && sight.rows.includes("<")) hands.chooseRow(sight.rows.indexOf("<"));
      else hands.act("back");
    }
  }
}
