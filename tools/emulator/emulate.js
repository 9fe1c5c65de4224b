#!/usr/bin/env node
// The command that runs CircuitPython on an emulated board, by a script.
import fs from "node:fs";
import { parseArgs } from "node:util";
import { MODELS, PANELS } from "./board/models.js";
import { installDrive } from "./drive.js";
import { Emulator } from "./emulator.js";
import { BadInput, runCommand } from "./errors.js";
import { readBootrom, readUf2 } from "./images.js";
import { readScript } from "./script.js";
import { DRIVE_OFFSET, NVM_OFFSET } from "./units.js";
import { readChoice, readNumber, readPins } from "./values.js";

const USAGE = `usage: node tools/emulator/emulate.js --uf2 FILE --bootrom FILE [--drive DIR]
  [--board pico|macropad] [--panel ssd1306|sh1106|ssd1309] [--pins NAME=GPIO,...]
  [--script FILE|-] [--flash-state FILE] [--trace] [--cache] [--timeout MS] [--seed N]`;

const OPTIONS = /** @type {const} */ ({
  uf2: { type: "string" },
  bootrom: { type: "string" },
  drive: { type: "string" },
  board: { type: "string", default: "pico" },
  panel: { type: "string" },
  pins: { type: "string", default: "" },
  script: { type: "string" },
  "flash-state": { type: "string" },
  trace: { type: "boolean", default: false },
  cache: { type: "boolean", default: false },
  timeout: { type: "string", default: "20000" },
  seed: { type: "string", default: "1" },
  help: { type: "boolean", short: "h" },
});

/** @param {{board: string, panel?: string, pins: string}} flags */
function chooseModel({ board, panel, pins }) {
  const model = readChoice("--board", MODELS, board);
  if (panel && model.spi) throw new BadInput(`--panel: the ${board} has its own screen`);
  return {
    ...model,
    Panel: panel ? readChoice("--panel", PANELS, panel) : model.Panel,
    pins: { ...model.pins, ...readPins(pins) },
  };
}

/** @param {string} file @param {Buffer} flash */
function restoreNvm(file, flash) {
  if (!fs.existsSync(file)) return;
  const size = DRIVE_OFFSET - NVM_OFFSET;
  if (fs.statSync(file).size !== size) throw new BadInput(`${file}: expected ${size} bytes`);
  fs.readFileSync(file).copy(flash, NVM_OFFSET);
}

/** @param {string | undefined} name */
function scriptBytes(name) {
  if (!name) return Buffer.from("until Code done running");
  return fs.readFileSync(name === "-" ? 0 : name);
}

runCommand("emulate", () => {
  const { values: flags } = parseArgs({ options: OPTIONS });
  if (flags.help) return console.log(USAGE);
  if (!flags.uf2 || !flags.bootrom) throw new BadInput(`--uf2 and --bootrom are needed\n${USAGE}`);
  const model = chooseModel(flags);
  const timeout = readNumber("--timeout", flags.timeout);
  const seed = readNumber("--seed", flags.seed);
  const steps = readScript(scriptBytes(flags.script), { model, timeout });
  const flash = readUf2(flags.uf2, model.flashSize);
  // A script counts presses, so the menu opens on Undo as it does under `dgtj sim --script`.
  installDrive(flash, flags.drive, { defaults: flags.script ? { QUICK_UNDO: "true" } : {} });
  const stateFile = flags["flash-state"];
  if (stateFile) restoreNvm(stateFile, flash);

  const emulator = new Emulator(model, readBootrom(flags.bootrom), flash, {
    cache: flags.cache,
    seed,
  });
  const stamp = (/** @type {string} */ text) =>
    console.log(`[${emulator.now.toFixed(1)} ms] ${text}`);
  emulator.on("line", flags.trace ? stamp : console.log);
  if (flags.trace) emulator.on("trace", stamp);
  try {
    for (const step of steps) step(emulator);
  } finally {
    if (stateFile) fs.writeFileSync(stateFile, emulator.flash.subarray(NVM_OFFSET, DRIVE_OFFSET));
  }
});
