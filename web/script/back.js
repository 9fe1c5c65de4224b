// Makes the browser's Back close what is open, by keeping one more entry in its history meanwhile.

export class Back {
  #open = false;
  #leaving = false; // that entry is being taken off again

  /** @param {() => void} close */
  constructor(close) {
    addEventListener("popstate", () => {
      const byPlayer = !this.#leaving;
      this.#leaving = false;
      if (byPlayer && this.#open) close();
      this.follow(this.#open);
    });
    if (history.state?.open) history.replaceState(null, ""); // a reload has closed it
  }

  /** @param {boolean} open whether anything is */
  follow(open) {
    this.#open = open;
    if (this.#leaving || open === Boolean(history.state?.open)) return;
    this.#leaving = !open;
    if (open) history.pushState({ open }, "");
    else history.back();
  }
}
