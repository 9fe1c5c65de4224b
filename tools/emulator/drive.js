// Puts the CIRCUITPY drive into flash, with mtools.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { BadInput } from "./errors.js";
import { DRIVE_OFFSET } from "./units.js";

const SECTOR = 512;
const BOOT_SECTOR = { shortCountAt: 19, longCountAt: 32, signatureAt: 510, signature: 0xaa55 };

// CircuitPython drops what is printed before USB is up, early tracebacks included. It runs code.txt in
// preference to code.py, so this waits there and then starts code.py in a fresh interpreter.
// (`supervisor.runtime.serial_connected` will not do: a built-in screen counts as a console.)
const LAUNCHER = `import supervisor, usb_cdc
while usb_cdc.console and not usb_cdc.console.connected:
    pass
supervisor.set_next_code_file("code.py")
supervisor.reload()
`;

/**
 * @typedef {object} Changes made to the emulated drive alone
 * @property {Record<string, string>} [files] texts to put in its root, by name
 * @property {string} [prelude] lines to put at the top of code.py
 * @property {Record<string, string>} [defaults] settings to add, unless settings.toml has them
 */

/**
 * @param {Buffer} flash
 * @param {string | undefined} folder what the drive is to hold; without it, flash has a drive already
 * @param {Changes} changes
 */
export function installDrive(flash, folder, { files = {}, prelude = "", defaults = {} } = {}) {
  const drive = flash.subarray(DRIVE_OFFSET);
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "dgtj-drive-"));
  const image = path.join(scratch, "drive.img");
  try {
    if (folder) format(image, drive.length, folder);
    else copyOut(image, drive);
    const texts = { ...files, "code.txt": LAUNCHER };
    if (prelude) Object.assign(texts, { "code.py": prelude + mtools("mtype", image, "::code.py") });
    addDefaults(image, defaults, scratch);
    for (const [name, text] of Object.entries(texts)) {
      fs.writeFileSync(path.join(scratch, name), text);
      mtools("mcopy", image, "-Q", "-o", path.join(scratch, name), "::");
    }
    fs.readFileSync(image).copy(drive);
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

/** @param {string} image @param {Record<string, string>} defaults @param {string} scratch */
function addDefaults(image, defaults, scratch) {
  const file = path.join(scratch, "settings.toml");
  if (/^::\/settings\.toml$/im.test(mtools("mdir", image, "-a", "-b", "::")))
    mtools("mcopy", image, "-n", "::settings.toml", file);
  const text = fs.existsSync(file) ? fs.readFileSync(file, "latin1") : "";
  const lacking = Object.entries(defaults).filter(
    ([key]) => !new RegExp(`^[^#\n]*${key}`, "im").test(text),
  );
  if (!lacking.length) return;
  fs.appendFileSync(file, lacking.map(([key, value]) => `\nDGTJ_${key} = "${value}"`).join(""));
  mtools("mcopy", image, "-Q", "-o", file, "::");
}

/** @param {Buffer} flash */
export function carriesDrive(flash) {
  return flash.readUInt16LE(DRIVE_OFFSET + BOOT_SECTOR.signatureAt) === BOOT_SECTOR.signature;
}

/** @param {string} image @param {number} size @param {string} folder */
function format(image, size, folder) {
  const names = fs.readdirSync(folder).sort();
  if (!names.includes("code.py")) throw new BadInput(`${folder}: no code.py`);
  const geometry = ["-T", String(size / SECTOR), "-h", "1", "-s", "32", "-c", "1"];
  mtools("mformat", image, "-C", ...geometry, "-v", "CIRCUITPY", "-N", "1", "::");
  mtools("mcopy", image, "-s", "-Q", "-o", ...names.map((name) => path.resolve(folder, name)), "::");
}

/** @param {string} image @param {Buffer} drive */
function copyOut(image, drive) {
  if (drive.readUInt16LE(BOOT_SECTOR.signatureAt) !== BOOT_SECTOR.signature) {
    throw new BadInput("the UF2 carries no drive, so --drive is needed");
  }
  const sectors =
    drive.readUInt16LE(BOOT_SECTOR.shortCountAt) || drive.readUInt32LE(BOOT_SECTOR.longCountAt);
  if (sectors * SECTOR > drive.length) {
    throw new BadInput(`the UF2's drive is larger than this board's ${drive.length >> 20} MiB`);
  }
  fs.writeFileSync(image, drive);
  if (!/^::\/code\.py$/im.test(mtools("mdir", image, "-a", "-b", "::"))) {
    throw new BadInput("the UF2's drive has no code.py");
  }
}

/** @param {string} tool @param {string} image @param {string[]} words */
function mtools(tool, image, ...words) {
  const env = { ...process.env, MTOOLS_SKIP_CHECK: "1" }; // flash has no tracks for the sectors to fill
  const done = spawnSync(tool, ["-i", image, ...words], { env, encoding: "utf8" });
  if (done.error) throw new BadInput(`cannot run ${tool}: install mtools`);
  if (done.status) throw new BadInput(`cannot make the drive: ${done.stderr.trim()}`);
  return done.stdout;
}
