// Joins the firmware to the page: what it shows, what it stores, and when it runs.
import { forgetAddress, readAddress } from "./address.js";
import { Back } from "./back.js";
import { readBackup } from "./backup.js";
import { DiceSource } from "./dice-source.js";
import { Firmware } from "./firmware.js";
import { keepLanguage } from "./language.js";
import { Speaker } from "./speaker.js";
import { recall, remember, Store } from "./store.js";
import { WakeLock } from "./wake-lock.js";
import { _ } from "./words.js";

/**
 * @import {Changes, Game, Menu, Setup} from "./frame.js"
 * @typedef {{title: string, text: string, yes: string, no?: string, grave?: boolean}} Question
 * @typedef {Omit<Setup, "target"> & {target: string}} Draft
 */

const SUGGESTED = "dgtj-suggested";

export class Page {
  game = /** @type {Game} */ ({});
  /** @type {Menu | null} the firmware's, over the game */
  menu = null;
  /** @type {(Question & {answer: (yes: boolean) => void}) | null} the page's own, over all */
  question = null;
  /** @type {Draft | null} what has been typed into the form for a new game */
  draft = null;
  /**
   * What the player has begun, and the firmware has yet to hear of. Any new view ends it.
   * @type {{wild?: number, cell?: [number, number], languages?: boolean} | null}
   */
  begun = null;
  notice = "";
  suggestsHomeScreen = false;
  /** A newer version has been fetched. It takes over when the player next comes back to the tab. */
  outdated = false;
  store = new Store((text) => (this.notice = text));
  #dice = new DiceSource();
  #speaker = new Speaker();
  #wakeLock = new WakeLock();
  #back = new Back(() => this.close());
  #askedToKeep = false;
  #draw;

  /**
   * @param {import("./runtime.js").Runtime} runtime
   * @param {(page: Page) => void} draw
   */
  constructor(runtime, draw) {
    this.runtime = runtime;
    this.firmware = new Firmware(runtime, (changes) => this.#take(changes));
    this.#draw = draw;
  }

  async open() {
    const { setup, seed, problems } = readAddress(this.firmware);
    this.store.load();
    if (this.store.saving || problems.length) forgetAddress();
    await this.#restart();
    addEventListener("storage", () => document.hidden || this.#giveWay());
    document.addEventListener("visibilitychange", () => this.#comeOrGo());
    addEventListener("pageshow", (event) => event.persisted && this.#comeOrGo());

    if (problems.length) {
      const text = [...problems, _("So none of it is used.")].join("\n\n");
      this.ask({ title: _("The address has a mistake"), text, yes: _("OK") });
    } else if (setup) {
      const started = this.#followLink(setup, seed);
      if (!this.question) await started;
    }
  }

  async loadTheRest() {
    setTimeout(() => this.#speaker.connect());
    const delay = _(
      "The odds have not arrived, so hints and computer players wait. Check the connection.",
    );
    let told = false;
    await this.runtime.loadTables(() => {
      if (!told) this.tell(delay);
      told = true;
    });
    if (this.notice === delay) this.notice = "";
    this.firmware.send("use_tables");
    this.#show();
  }

  /** Whether R, P and S are the box's buttons now. A form has other uses for them. */
  get takesKeys() {
    const isForm =
      this.menu?.topic === "new game" || this.menu?.kind === "entry" || this.menu?.columns;
    return !(this.question || this.begun?.languages || (isForm && !this.menu?.scan));
  }

  /** @param {Page["begun"]} begun */
  begin(begun) {
    this.begun = begun;
    this.#show();
  }

  /** Closes whatever was opened last. */
  close() {
    if (this.question) this.question.answer(false);
    else if (this.begun) this.begin(null);
    else if (this.menu || this.game.actions.back) this.firmware.touch("back");
  }

  /** @param {string} text */
  tell(text) {
    this.notice = text;
    this.#show();
  }

  /**
   * @param {Question} question
   * @returns {Promise<boolean>}
   */
  ask(question) {
    this.question?.answer(false);
    return new Promise((resolve) => {
      const answer = (/** @type {boolean} */ yes) => {
        this.question = null;
        resolve(yes);
        this.#show();
      };
      this.question = { ...question, answer };
      this.#show();
    });
  }

  /**
   * @param {Setup} setup
   * @param {string | null} seed
   */
  async newGame(setup, seed = null) {
    const { started, over } = this.firmware.table();
    if (started && !over) {
      const text = _("Its scores will be thrown away, and cannot be brought back.");
      const question = { title: _("End this game?"), text, yes: _("End it"), no: _("Keep playing") };
      if (!(await this.ask({ ...question, grave: true }))) return;
    }
    await this.#dice.moveTo({ seed, drawn: 0 });
    this.firmware.send("new_game", JSON.stringify(setup));
    this.draft = null;
  }

  /** @param {File} file */
  async load(file) {
    const saved = await readBackup(file, this.firmware.isSound);
    if (typeof saved === "string") {
      const text = `${saved} ${_("Nothing has changed.")}`;
      await this.ask({ title: _("That file cannot be loaded"), text, yes: _("OK") });
      return;
    }
    const text = _("The game and the records here will be replaced by those in the file.");
    if (
      await this.ask({
        title: _("Load this file?"),
        text,
        yes: _("Load"),
        no: _("Cancel"),
        grave: true,
      })
    ) {
      this.store.save(saved);
      await this.#restart();
    }
  }

  /** @param {string} language */
  async speak(language) {
    try {
      await this.runtime.loadLanguage(language);
    } catch {
      const text = _("That language did not arrive. Check the connection.");
      await this.ask({ title: _("Language"), text, yes: _("OK") });
      return;
    }
    keepLanguage(language);
    await this.#restart();
  }

  async #restart() {
    await this.#dice.moveTo(this.store.saved);
    this.firmware.start(this.store.saved, () => this.#dice.draw());
  }

  /**
   * @param {Setup} setup
   * @param {string | null} seed
   */
  async #followLink(setup, seed) {
    const table = this.firmware.table();
    const sameDice = seed === null || seed === this.#dice.position.seed;
    const isThisGame = sameDice && JSON.stringify(setup) === JSON.stringify(table.setup);
    if (table.over) {
      const text = _("The last game is over. Its result will stay in the records.");
      const [yes, no] = [_("Start"), _("See the result")];
      if (!(await this.ask({ title: _("Start a new game?"), text, yes, no }))) return;
    }
    if (table.over || !(table.started && isThisGame)) await this.newGame(setup, seed);
  }

  /** @param {Changes} changes */
  #take({ game, frame, sounds, saved, crash }) {
    if (game) this.game = game;
    if (saved) {
      this.store.save({ ...saved, ...this.#dice.position });
      if (this.game.started) this.#wakeLock.renew();
    }
    if (sounds) this.#speaker.play(sounds);
    if (crash === "restarted")
      this.notice = _("Something went wrong, and the game has been restored.");
    if (frame !== undefined) {
      // Scan mode and thinking change the view by themselves, under the player's finger.
      const goesOn = frame ? frame.depth === this.menu?.depth : this.#isWildLoose();
      [this.menu, this.begun] = [frame, goesOn ? this.begun : null];
      this.#seeToKeeping();
      this.#show();
    }
    if (saved) this.#giveWay();
    if (crash === "stuck") this.#offerFreshStart();
  }

  #isWildLoose() {
    const die = this.begun?.wild;
    return die !== undefined && Boolean(this.game.homes?.[die]?.length);
  }

  #show() {
    this.#draw(this);
    this.#back.follow(Boolean(this.menu || this.question || this.begun || this.game.actions.back));
    // The computer players wait while nobody can see them.
    const watched = !document.hidden && !this.question;
    if (!watched) this.#speaker.hush();
    this.firmware.run(watched);
  }

  /** Safari deletes a site's storage after a week away, unless it is on the home screen. */
  #seeToKeeping() {
    if (this.game.turns && !this.#askedToKeep) {
      this.#askedToKeep = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    if (!this.game.winners?.length) this.suggestsHomeScreen = false;
    else if (!recall(SUGGESTED) && !matchMedia("(display-mode: standalone)").matches) {
      this.suggestsHomeScreen = remember(SUGGESTED, "yes");
    }
  }

  async #comeOrGo() {
    if (document.hidden) this.#wakeLock.release();
    else if (this.outdated && this.store.saving && !this.menu && !this.draft)
      return location.reload();
    else if (this.store.overtaken) await this.#catchUp();
    else if (this.game.started) this.#wakeLock.renew();
    this.#show();
  }

  /** There is one game. A tab that has fallen behind it stops, and starts again from storage. */
  async #giveWay() {
    const title = _("Open in another tab");
    if (!this.store.overtaken || this.question?.title === title) return;
    const text = _("The game has gone on in another tab. Nothing is lost.");
    await this.ask({ title, text, yes: _("Play here") });
    await this.#catchUp();
  }

  async #catchUp() {
    this.store.load();
    await this.#restart();
  }

  async #offerFreshStart() {
    const text = _("Try again, or give this game up. The records are kept either way.");
    const [yes, no] = [_("New game"), _("Try again")];
    if (await this.ask({ title: _("The game keeps failing"), text, yes, no, grave: true })) {
      this.firmware.send("give_up_game");
    } else {
      await this.#restart();
    }
  }
}
