// Each trial switches a board on, uses it, and returns rows of the table.
import fs from "node:fs";
import path from "node:path";
import { BoardFailure } from "../errors.js";
import { Player } from "./player.js";
import { Watcher } from "./watcher.js";

/** @typedef {[what: string, measured: string]} Row */

/**
 * @typedef {object} Plan
 * @property {import("../product.js").Product} product
 * @property {number} target of the games with everything on
 * @property {number} seed
 * @property {number} [heap] bytes of heap to start with, if not all
 * @property {boolean} source whether the games are played from source
 * @property {Record<string, string>} settings to add to those of every game
 * @property {(emulator: import("../emulator.js").Emulator) => void} log
 */

const KB = 1000;
const PICO_W_HEAP = 126 * KB;
const START_MS = 30_000;
const MENU_OPENINGS = 5;
const MOST_GAMES = 4;
const PLAYERS = [
  "Maximilian Wolfe",
  "bot:normal",
  "Wilhelmina Marsh",
  "bot:hard",
  "Alessandra Moore",
  "Bernadette Woods",
];
const EVERYTHING_ON = {
  PLAYERS: PLAYERS.join(", "),
  COACH: true,
  SOUND: true,
  SCAN_SECONDS: 0.5,
};

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** @param {number[]} times in ms @param {string} counted */
function spread(times, counted) {
  if (!times.length) return "not seen";
  return `${median(times).toFixed(0)}; ${Math.max(...times).toFixed(0)} ms (${times.length} ${counted})`;
}

/** @param {Plan} plan @param {import("../product.js").Trial} trial */
function switchOn(plan, trial) {
  const emulator = plan.product.switchOn({
    seed: plan.seed,
    source: plan.source,
    heap: plan.heap,
    ...trial,
  });
  plan.log(emulator);
  return new Watcher(emulator);
}

/** No probe is there, so the code is just as deployed. @param {Plan} plan @param {import("../product.js").Trial} trial */
function timeStart(plan, trial) {
  const { emulator, frames } = switchOn(plan, trial);
  emulator.until("code.py output:", START_MS);
  const start = emulator.now;
  emulator.until("is ready", START_MS);
  const ready = emulator.now;
  for (let waited = 0; waited < START_MS && !frames.some(({ end }) => end >= ready); waited += 500)
    emulator.wait(500);
  const seconds = (/** @type {number} */ at) => ((at - start) / 1000).toFixed(2);
  // The title is the last picture before the game is ready; what precedes it is blank, or the console.
  const title = frames.findLast(({ end }) => end < ready);
  const game = frames.find(({ end }) => end >= ready);
  if (!title || !game) throw new BoardFailure("the game started without showing its pictures");
  return `${seconds(title.end)}; ${seconds(ready)}; ${seconds(game.end)} s`;
}

/** @param {Watcher} watcher @returns {number[]} for each roll, its frames a second */
export function frameRates({ sights, frames }) {
  return sights.flatMap((sight, n) => {
    if (!sight.has("rolling") || !sights[n + 1]) return [];
    const shown = frames.filter(({ end }) => end >= sight.sentAt && end < sights[n + 1].sentAt);
    const span = shown[shown.length - 1].end - shown[0].end;
    return span ? [((shown.length - 1) * 1000) / span] : [];
  });
}

/** @param {Plan} plan @param {Record<string, string | number | boolean>} settings @param {string} which @returns {Row[]} */
function timeGame(plan, settings, which) {
  const all = { ...settings, ...plan.settings };
  const watcher = switchOn(plan, { settings: all, probe: "time" });
  const scanning = plan.settings.MODE === "scan";
  const player = new Player(watcher);
  player.beforeTurn = () => {
    if (!scanning && player.menuOpenings.length < MENU_OPENINGS) player.timeMenu();
  };
  player.playGame();
  const { moves, menuOpenings } = player;
  const rates = frameRates(watcher);
  /** @type {Row[]} */
  const rows = [
    [
      "button to picture: median; worst",
      spread(
        moves.map(({ picture }) => picture),
        "moves",
      ),
    ],
    [
      "button to lights: median; worst",
      spread(
        moves.flatMap(({ lights }) => lights ?? []),
        "moves",
      ),
    ],
    [
      "opening the menu: median; worst",
      spread(
        menuOpenings.map(({ picture }) => picture),
        "times",
      ),
    ],
    ["dice landed to the lap ready: median; worst", spread(watcher.lapWaits, "rolls")],
    [
      "frames of the roll: median",
      rates.length ? `${median(rates).toFixed(0)} a second` : "not seen",
    ],
  ];
  return rows.map(([what, measured]) => [what + which, measured]);
}

/**
 * Plays with everything on, and tours the menus in the last round and after the win. A game that gives
 * no person a turn in its last round is followed by another.
 * @param {Plan} plan
 * @param {string} mode
 * @param {import("../product.js").Trial} trial
 */
function playEverything(plan, mode, trial) {
  const settings = { TARGET: plan.target, ...EVERYTHING_ON, MODE: mode, ...plan.settings };
  const watchers = [];
  let toured = false;
  for (let game = 0; game < MOST_GAMES && !toured; game++) {
    const watcher = switchOn(plan, { ...trial, settings, seed: plan.seed + game });
    const player = new Player(watcher);
    player.beforeMoving = () => {
      if (toured || Math.max(...watcher.totals.values()) < plan.target) return;
      player.menus.tour();
      toured = true;
    };
    player.playGame();
    watcher.emulator.wait(1000);
    player.menus.tour();
    watchers.push(watcher);
  }
  return { watchers, remark: toured ? "" : "; no last round was played" };
}

/** @param {Plan} plan @param {string} mode @param {number} [heap] */
function findLeastFree(plan, mode, heap = plan.heap) {
  const { watchers, remark } = playEverything(plan, mode, { probe: "heap", heap });
  const [least] = watchers.toSorted((a, b) => a.leastFree - b.leastFree);
  return `${(least.leastFree / KB).toFixed(1)} KB, on a ${least.leastFreeOn} view${remark}`;
}

/** The probe makes no collections here, since they would help. @param {Plan} plan */
function seeItFit(plan) {
  const { watchers, remark } = playEverything(plan, "table", { probe: "time" });
  return `finished, in ${watchers.reduce((sum, { turns }) => sum + turns, 0)} turns${remark}`;
}

/** @param {string} folder */
function sizeOf(folder) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  const entries = names.map((name) => fs.statSync(path.join(folder, name)));
  const files = entries.filter((entry) => entry.isFile());
  // On the Pico's drive each file takes whole clusters of 1 KiB.
  const clusters = files.reduce((sum, file) => sum + Math.ceil(file.size / 1024), 0);
  return `${clusters} KiB in ${files.length} files`;
}

const START = "`code.py` to a first picture; to ready; to the game's picture";

/** @type {Record<string, (plan: Plan) => Row[]>} */
export const TRIALS = {
  size(plan) {
    const folder = plan.product.folder(plan.source);
    return folder ? [["the deployed folder", sizeOf(folder)]] : [];
  },
  start: (plan) => [
    [START, timeStart(plan, {})],
    ["the same with everything on", timeStart(plan, { settings: EVERYTHING_ON })],
  ],
  source: (plan) =>
    plan.product.deploys ? [["starting from source", timeStart(plan, { source: true })]] : [],
  play: (plan) => timeGame(plan, {}, ""),
  "play-all-on": (plan) =>
    timeGame(plan, { ...EVERYTHING_ON, TARGET: plan.target }, ", everything on"),
  heap: (plan) => [["least free heap, everything on", findLeastFree(plan, "table")]],
  "source-heap": (plan) => [
    ["least free heap from source, everything on", findLeastFree({ ...plan, source: true }, "table")],
  ],
  scan: (plan) => [["least free heap, everything on, scan mode", findLeastFree(plan, "scan")]],
  fit: (plan) => [["a game and the menus, everything on", seeItFit(plan)]],
  "pico-w": (plan) => [
    [
      `least free heap, from a Pico W's ${PICO_W_HEAP / KB} KB`,
      findLeastFree(plan, "table", PICO_W_HEAP),
    ],
  ],
};
