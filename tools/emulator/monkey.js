#!/usr/bin/env node
// The command that presses an emulated board's keys at random, and fails on any exception.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { BadInput, BoardFailure, runCommand } from "./errors.js";
import { Product } from "./product.js";
import { pressAtRandom } from "./random_presses.js";
import { readNumber, readSettings } from "./values.js";

const USAGE = `usage: node tools/emulator/monkey.js --uf2 FILE --bootrom FILE [--presses N] [--seed N]
  [--compiled | --drive DIR] [--set KEY=VALUE]... [--heap KB] [--dgtj COMMAND] [--verbose]`;
const SETTINGS = { PLAYERS: "Ann, bot:hard, Bo, Cy", COACH: true, TARGET: 3000 };
const START_MS = 30_000;
const LINES_KEPT = 25;

const OPTIONS = /** @type {const} */ ({
  uf2: { type: "string" },
  bootrom: { type: "string" },
  presses: { type: "string", default: "3000" },
  seed: { type: "string", default: "1" },
  compiled: { type: "boolean", default: false },
  drive: { type: "string" },
  set: { type: "string", multiple: true },
  heap: { type: "string" },
  dgtj: { type: "string", default: "dgtj" },
  verbose: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
});

runCommand("monkey", () => {
  const { values: flags } = parseArgs({ options: OPTIONS });
  const { uf2, bootrom, dgtj, drive } = flags;
  if (flags.help) return console.log(USAGE);
  if (!uf2 || !bootrom) throw new BadInput(`--uf2 and --bootrom are needed\n${USAGE}`);
  const presses = readNumber("--presses", flags.presses);
  const seed = readNumber("--seed", flags.seed);
  const heap = flags.heap === undefined ? undefined : 1000 * readNumber("--heap", flags.heap);
  const settings = { ...SETTINGS, ...readSettings(flags.set) };

  /** @type {string[]} */
  const lines = [];
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "dgtj-monkey-"));
  try {
    const product = new Product({ uf2, bootrom, dgtj, drive }, scratch);
    const emulator = product.switchOn({ settings, source: !flags.compiled, heap, seed });
    emulator.on("line", (line) => {
      lines.push(`[${emulator.now.toFixed(0)} ms] ${line}`);
      if (flags.verbose) console.error(lines.at(-1));
    });
    console.log(product.banner);
    emulator.until("is ready", START_MS);
    pressAtRandom(emulator, presses, seed);
    const turns = lines.filter((line) => /banks|jail/.test(line)).length;
    const restarts = lines.filter((line) => /starts again/.test(line)).length;
    if (restarts)
      throw new BoardFailure(`the heap ran out, and the game restarted ${restarts} times`);
    const seconds = `${(emulator.now / 1000).toFixed(0)} s emulated, ${process.uptime().toFixed(0)} s here`;
    console.log(
      `${presses} presses, ${turns} turns and no exception, with seed ${seed} (${seconds}).`,
    );
  } catch (error) {
    if (error instanceof BoardFailure && !flags.verbose)
      console.error(lines.slice(-LINES_KEPT).join("\n"));
    throw error;
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
});
