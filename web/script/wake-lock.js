// Keeps the phone's screen on during play, and lets it sleep once the game has been left.

const LEFT_AFTER_MS = 5 * 60_000;

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  #wanted = false;
  #timer = 0;

  constructor() {
    // WebKit grants the first lock only once a touch has ended.
    addEventListener("pointerup", () => this.#wanted && this.renew());
  }

  /** Something has happened in the game. */
  renew() {
    this.#wanted = true;
    this.#lock ??= navigator.wakeLock?.request("screen").then(
      (lock) => Object.assign(lock, { onrelease: () => (this.#lock = undefined) }),
      () => (this.#lock = undefined),
    );
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.release(), LEFT_AFTER_MS);
  }

  release() {
    clearTimeout(this.#timer);
    this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
