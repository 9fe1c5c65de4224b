// The system's own browsers, for the tests and the benchmark. CHROMIUM may name another.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** @param {string} name */
export function program(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`${name} is not on the PATH. See docs/phone.md.`);
  return path;
}

export function launchOptions() {
  return { executablePath: process.env.CHROMIUM ?? program("chromium") };
}
