// What is measured: a CircuitPython, the board that it is for, and the game deployed beside it.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { MODELS } from "./board/models.js";
import { carriesDrive, installDrive } from "./drive.js";
import { Emulator } from "./emulator.js";
import { BadInput } from "./errors.js";
import { readBootrom, readUf2 } from "./images.js";
import { DRIVE_OFFSET } from "./units.js";

const BOARD_IDS = { adafruit_macropad_rp2040: MODELS.macropad, raspberry_pi_pico: MODELS.pico };
const PROBE = new URL("figures/probe.py", import.meta.url);

/**
 * @typedef {object} Trial
 * @property {Record<string, string | number | boolean>} [settings] in place of the deployed settings.toml
 * @property {boolean} [source] whether to deploy the source, uncompiled
 * @property {"time" | "heap"} [probe] what the probe is there for; without it the code is untouched
 * @property {number} [heap] bytes of heap to leave free at the start
 * @property {number} [seed]
 */

export class Product {
  /** @type {Map<boolean, string>} deployed folders, by whether they hold source */
  folders = new Map();

  /**
   * @param {{uf2: string, bootrom: string, dgtj: string, drive?: string}} files
   * @param {string} scratch a folder to deploy into
   */
  constructor({ uf2, bootrom, dgtj, drive }, scratch) {
    const flash = readUf2(uf2, MODELS.macropad.flashSize);
    const firmware = flash.toString("latin1", 0, DRIVE_OFFSET);
    const [banner] = firmware.match(/Adafruit CircuitPython \S+ on [\d-]+; [ -~]+/) ?? [];
    const board = Object.entries(BOARD_IDS).find(
      ([id]) => firmware.includes(`${id}\0`) || firmware.includes(`${id}\r`),
    );
    if (!banner || !board)
      throw new BadInput(`${uf2}: not CircuitPython for the Pico or the MacroPad`);
    this.banner = banner;
    const [boardId, model] = board;
    this.boardId = boardId;
    this.model = model;
    this.flash = flash.subarray(0, this.model.flashSize);
    this.bootrom = readBootrom(bootrom);
    this.dgtj = dgtj;
    this.drive = drive;
    this.scratch = scratch;
    /** If not, the game is the one in the given folder, or in the UF2. */
    this.deploys = !drive && !carriesDrive(flash);
  }

  /** @param {boolean} source */
  folder(source) {
    if (!this.deploys) return this.drive;
    if (!this.folders.has(source)) this.folders.set(source, this.deploy(source));
    return this.folders.get(source);
  }

  /** @param {boolean} source */
  deploy(source) {
    const folder = fs.mkdtempSync(path.join(this.scratch, "drive-"));
    fs.writeFileSync(
      path.join(folder, "boot_out.txt"),
      `${this.banner}\r\nBoard ID:${this.boardId}\r\n`,
    );
    const done = spawnSync(this.dgtj, ["deploy", ...(source ? ["--source"] : []), folder], {
      encoding: "utf8",
    });
    if (done.error)
      throw new BadInput(`cannot run ${this.dgtj}: use \`make\`, or name it with --dgtj`);
    if (done.status) throw new BadInput(`dgtj deploy failed: ${done.stderr.trim()}`);
    return folder;
  }

  /** A board just switched on, with nothing stored. @param {Trial} trial */
  switchOn({ settings, source = false, probe, heap, seed = 1 }) {
    /** @type {Record<string, string>} */
    const files = {};
    let prelude = "";
    if (settings) {
      const lines = Object.entries(settings).map(([key, value]) => `DGTJ_${key} = "${value}"\n`);
      files["settings.toml"] = lines.join("");
    }
    if (probe) {
      files["probe.py"] = fs.readFileSync(PROBE, "utf8");
      prelude += "import probe\n"; // first, so that it takes nothing from a heap of a given size
    }
    if (heap) prelude += `import gc\ngc.collect()\nballast = bytearray(gc.mem_free() - ${heap})\n`;
    if (probe) prelude += `probe.attach(${probe === "heap" ? "True" : "False"})\ndel probe.attach\n`;
    const flash = Buffer.from(this.flash);
    installDrive(flash, this.folder(source), { files, prelude });
    return new Emulator(this.model, this.bootrom, flash, { cache: true, seed });
  }
}
