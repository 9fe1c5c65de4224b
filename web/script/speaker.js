// Plays the firmware's tunes, two octaves below the pitch that suits a buzzer.
import { facts } from "./facts.js";

const VOLUME = 0.16;
const PITCH = 1 / 4;
const LEAD_S = 0.01;
const FADE_S = 0.004;
const SLEEP_AFTER_MS = 2500; // an audio context uses the processor even when silent

export class Speaker {
  /** @type {{context: AudioContext, wave: OscillatorNode, gain: GainNode} | null} */
  #audio = null;
  #timer = 0;
  #started = false;

  constructor() {
    // Browsers allow sound only from a gesture on.
    for (const gesture of ["pointerup", "keyup"]) addEventListener(gesture, () => this.#wake());
  }

  /** This takes a while, so it is done ahead of the first press. */
  connect() {
    if (!window.AudioContext) return;
    const context = new AudioContext();
    const wave = new OscillatorNode(context, { type: "triangle" });
    const gain = new GainNode(context, { gain: 0 });
    wave.connect(gain).connect(context.destination);
    this.#audio = { context, wave, gain };
    this.hush();
  }

  /** @param {string[]} names of the tunes asked for at one moment; the last, or a warning, is heard */
  play(names) {
    if (!this.#audio || !this.#started) return;
    const { context, wave, gain } = this.#audio;
    const notes = facts.tunes[names.includes("warning") ? "warning" : names[names.length - 1]] ?? [];
    if (notes.length) this.#wake();
    gain.gain.cancelScheduledValues(0);
    wave.frequency.cancelScheduledValues(0);
    let at = context.currentTime + LEAD_S;
    for (let note = 0; note < notes.length; note += 2) {
      gain.gain.setTargetAtTime(notes[note] ? VOLUME : 0, at, FADE_S);
      if (notes[note]) wave.frequency.setValueAtTime(notes[note] * PITCH, at);
      at += notes[note + 1] / 1000;
    }
    gain.gain.setTargetAtTime(0, at, FADE_S);
  }

  hush() {
    if (!this.#audio) return;
    const { context, gain } = this.#audio;
    gain.gain.cancelScheduledValues(0);
    gain.gain.setValueAtTime(0, context.currentTime);
    context.suspend().catch(() => {});
  }

  #wake() {
    if (!this.#audio) return;
    if (!this.#started) this.#audio.wave.start();
    this.#started = true;
    if (this.#audio.context.state !== "running") this.#audio.context.resume().catch(() => {});
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.hush(), SLEEP_AFTER_MS);
  }
}
