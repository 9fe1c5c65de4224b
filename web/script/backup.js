// The game and the records as a file, to keep or to take to another phone.
import { decoded, encoded } from "./store.js";
import { _ } from "./words.js";

/** @import {Saved} from "./store.js" */

const MOST_KILOBYTES = 100;

/** @param {Saved} saved */
export function download(saved) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([encoded(saved)], { type: "application/json" }));
  link.download = `dont-go-to-jail-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
}

/**
 * What the file holds, or why it is refused.
 * @param {File} file
 * @param {(flash: string) => boolean} isSound
 * @returns {Promise<Saved | string>}
 */
export async function readBackup(file, isSound) {
  if (file.size > MOST_KILOBYTES * 1000) {
    return _("It is over {most} KB, so it is not a saved game.", { most: MOST_KILOBYTES });
  }
  const saved = decoded(await file.text().catch(() => ""));
  if (saved === "newer") return _("It is from a newer version of the game.");
  if (saved === "damaged" || !isSound(saved.flash))
    return _("It is damaged, or is not a saved game.");
  if (saved.seed !== null && !crypto.subtle) return _("A seed works only over https.");
  return saved;
}
