// eslint-disable-next-line no-control-regex -- window titles, cursor moves and carriage returns
const TERMINAL_CODES = /\x1b\].*?\x1b\\|\x1b\[[\d;]*[A-Za-z]|\r/g;
const CRASH = /Traceback \(most recent call last\)|safe mode/i;
const START = "code.py output:";
const END = "Code done running";
const RESTART = "the game starts again";
const READY = "is ready";

/** Turns what the board sends over USB into plain lines, from the start of code.py. */
export class ConsoleReader {
  decoder = new TextDecoder();
  partial = "";
  /** What has come since the last text that was found. */
  unread = "";
  started = false;
  ended = false;
  /** The game has said that it will start again, so the program's end is no end. */
  restarts = false;
  crashed = false;

  /** @param {Uint8Array} bytes @returns {string[]} the lines that they complete */
  take(bytes) {
    const lines = (this.partial + this.decoder.decode(bytes, { stream: true })).split("\n");
    this.partial = lines.pop() ?? "";
    const shown = [];
    for (const raw of lines) {
      const line = raw.replace(TERMINAL_CODES, "");
      this.crashed ||= CRASH.test(line);
      this.started ||= line.includes(START);
      if (!this.started && !this.crashed) continue; // the launcher's own lines
      this.restarts ||= line.includes(RESTART);
      this.ended ||= line.includes(END) && !this.restarts;
      this.restarts &&= !line.includes(READY);
      this.unread += `${line}\n`;
      shown.push(line);
    }
    return shown;
  }

  /** Whether this has been printed since the last text that was found. @param {string} text */
  find(text) {
    const at = this.unread.indexOf(text);
    if (at >= 0) this.unread = this.unread.slice(at + text.length);
    return at >= 0;
  }
}
