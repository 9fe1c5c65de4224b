#!/usr/bin/env node
// The command that plays the game on an emulated board, and prints the manual's table.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { BadInput, BoardFailure, runCommand } from "./errors.js";
import { Product } from "./product.js";
import { TRIALS } from "./figures/trials.js";
import { readChoice, readNumber, readSettings } from "./values.js";

const USUAL_TRIALS = "size,start,source,play,heap,source-heap,scan,pico-w";
const USAGE = `usage: node tools/emulator/figures.js --uf2 FILE --bootrom FILE [--only TRIAL,...]
  [--source | --drive DIR] [--set KEY=VALUE]... [--target N] [--seed N] [--heap KB]
  [--dgtj COMMAND] [--verbose]
The trials are ${Object.keys(TRIALS).join(", ")}.`;
const LINES_KEPT = 25;

const OPTIONS = /** @type {const} */ ({
  uf2: { type: "string" },
  bootrom: { type: "string" },
  only: { type: "string", default: USUAL_TRIALS },
  source: { type: "boolean", default: false },
  drive: { type: "string" },
  set: { type: "string", multiple: true },
  target: { type: "string", default: "4000" },
  seed: { type: "string", default: "1" },
  heap: { type: "string" },
  dgtj: { type: "string", default: "dgtj" },
  verbose: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
});

/**
 * A trial that fails says so in the table, with the console's last lines below, and the rest go on.
 * @param {string} name
 * @param {Omit<import("./figures/trials.js").Plan, "log">} plan
 * @param {boolean} verbose
 */
function runTrial(name, plan, verbose) {
  /** @type {string[]} */
  const lines = [];
  const log = (/** @type {import("./emulator.js").Emulator} */ emulator) =>
    emulator.on("line", (line) => {
      lines.push(`[${emulator.now.toFixed(0)} ms] ${line}`);
      if (verbose) console.error(lines.at(-1));
    });
  try {
    for (const [what, measured] of TRIALS[name]({ ...plan, log }))
      console.log(`| ${what} | ${measured} |`);
  } catch (error) {
    if (!(error instanceof BoardFailure)) throw error;
    console.log(`| ${name} | FAILED: ${error.message} |`);
    if (!verbose) console.error(lines.slice(-LINES_KEPT).join("\n"));
    process.exitCode = 1;
  }
}

runCommand("figures", () => {
  const { values: flags } = parseArgs({ options: OPTIONS });
  const { uf2, bootrom, dgtj, drive, source } = flags;
  if (flags.help) return console.log(USAGE);
  if (!uf2 || !bootrom) throw new BadInput(`--uf2 and --bootrom are needed\n${USAGE}`);
  const names = flags.only.split(",").map((name) => name.trim().toLowerCase());
  for (const name of names) readChoice("--only", TRIALS, name);
  const target = readNumber("--target", flags.target);
  const seed = readNumber("--seed", flags.seed);
  const heap = flags.heap === undefined ? undefined : 1000 * readNumber("--heap", flags.heap);
  const settings = readSettings(flags.set);

  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "dgtj-figures-"));
  try {
    const product = new Product({ uf2, bootrom, dgtj, drive }, scratch);
    if (source && !product.deploys) throw new BadInput("--source: the game is deployed already");
    console.log(`${product.banner}, in emulated time\n\n| | measured |\n|---|---|`);
    for (const name of names)
      runTrial(name, { product, target, seed, heap, source, settings }, flags.verbose);
    console.log(`\nThat took ${process.uptime().toFixed(0)} s.`);
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
});
