// Runs the firmware on MicroPython, and keeps its clock in step with the page's.
// The other side of each call is in web/board/page.
/** @import {Changes, Key, Memory, Problem, Setup, Table} from "./frame.js" */

const THINKING_MS = 8;
const LIVELY_MS = 33;
const IDLE_MS = 100;
const LIVELY_FOR_MS = 2500; // after a change, which an animation or a bot may follow up
const LONGEST_STEP_MS = 150; // so that a stall cannot turn a tap into a hold

export class Firmware {
  #runtime;
  #reading;
  #onChanges;
  /** @type {any} */
  #device;
  #running = false;
  #timer = 0;
  #steppedAt = 0;
  #livelyUntil = 0;

  /**
   * @param {import("./runtime.js").Runtime} runtime
   * @param {(changes: Changes) => void} onChanges
   */
  constructor(runtime, onChanges) {
    this.#runtime = runtime;
    this.#reading = runtime.python.pyimport("page.reading");
    this.#onChanges = onChanges;
  }

  /**
   * Switches it on, or off and on again.
   * @param {Memory} memory
   * @param {() => number} draw gives the side of a die
   */
  start({ flash, hand }, draw) {
    const { python, language, hasTables } = this.#runtime;
    const { Device } = python.pyimport("page.device");
    this.#device = Device(draw, JSON.stringify({ flash, hand }), language, hasTables);
    this.#report();
  }

  /**
   * While it is not running, no time passes for the game and no timer is set.
   * @param {boolean} running
   */
  run(running) {
    if (running === this.#running) return;
    this.#running = running;
    this.#steppedAt = performance.now();
    clearTimeout(this.#timer);
    if (running) this.#step();
  }

  /** @param {Key} key */
  tap(key) {
    this.#passTime();
    this.#device.edge(key, true);
    this.#device.edge(key, false);
    this.#report();
  }

  /**
   * @param {string} action one of the view's
   * @param {unknown[]} values
   */
  touch(action, ...values) {
    this.send("touch", action, JSON.stringify(values));
  }

  /**
   * @param {"edge" | "type" | "touch" | "open" | "choose_on_page" | "new_game" | "give_up_game"
   *   | "use_tables"} method
   * @param {(string | number | boolean | null)[]} values
   */
  send(method, ...values) {
    this.#passTime();
    this.#device[method](...values);
    this.#report();
  }

  /** @returns {Table} */
  table() {
    return JSON.parse(this.#device.table());
  }

  /**
   * Reads what a person typed, as a box reads its settings. What is not given is as usual.
   * @param {Record<string, string | string[]>} fields
   * @returns {{setup: Setup, problems: Problem[]}}
   */
  readSetup(fields) {
    return JSON.parse(this.#reading.read_setup(JSON.stringify(fields).normalize()));
  }

  /** @type {(text: string) => string} */
  problemOfScore = (text) => this.#reading.problem_of_score(text);

  /** @type {(flash: string) => boolean} */
  isSound = (flash) => this.#reading.is_sound(flash);

  #step() {
    this.#passTime();
    this.#report();
  }

  #passTime() {
    if (!this.#running) return;
    const now = performance.now();
    this.#device.advance(Math.min(now - this.#steppedAt, LONGEST_STEP_MS));
    this.#steppedAt = now;
  }

  #report() {
    /** @type {Changes} */
    const changes = JSON.parse(this.#device.changes());
    const now = performance.now();
    if ("frame" in changes) this.#livelyUntil = now + LIVELY_FOR_MS;
    const pause = changes.busy ? THINKING_MS : now < this.#livelyUntil ? LIVELY_MS : IDLE_MS;
    clearTimeout(this.#timer);
    if (this.#running) this.#timer = window.setTimeout(() => this.#step(), pause);
    this.#onChanges(changes);
  }
}
