import { SMOOTHING } from "./output.js";
import { Stream, unload } from "./stream.js";

/** @typedef {AudioBuffer | Stream} Clip */

/** One playing of a clip. Set its fields, then call update. */
export class Voice {
  volume = 1;
  pan = 0;
  rate = 1;
  paused = false;
  /** Whether the game wants an event when it ends. */
  watched = false;
  /** Whether the browser refused to start its stream without a gesture. */
  #refused = false;
  /** Drops it if it cannot start in time. */
  timer = 0;

  /** @type {{ gain: GainNode, panner: StereoPannerNode } | undefined} */
  #chain;
  /** @type {AudioBufferSourceNode | undefined} */
  #source;
  /** @type {HTMLAudioElement | undefined} */
  #element;
  #applied = { volume: 1, pan: 0, rate: 1, time: 0 };
  #position = 0;
  #ended;
  #changed;

  /** @param {Clip} clip @param {boolean} loop @param {() => void} ended @param {() => void} changed */
  constructor(clip, loop, ended, changed) {
    this.#changed = changed;
    this.clip = clip;
    this.loop = loop;
    this.#ended = ended;
  }

  /** Whether it is a one-shot sound, which is better dropped than played late. */
  get isEffect() {
    return !this.loop && !(this.clip instanceof Stream);
  }

  /**
   * Whether the output has to run for it. A silent loop does not need that, and neither does a
   * stream that the browser blocks. Anything else has to play on to its end.
   * @param {number} masterVolume
   */
  needsOutput(masterVolume) {
    const blocked = this.#refused || (document.hidden && this.#element?.readyState === HTMLMediaElement.HAVE_NOTHING);
    return !this.paused && !blocked && (!this.loop || this.volume * masterVolume > 0);
  }

  get started() {
    return this.#chain !== undefined;
  }

  /** @param {GainNode | undefined} master if the output is running */
  update(master) {
    if (!master) {
      this.#element?.pause(); // a buffer pauses with its context, but an element would not
      if (this.paused) this.#stopSource(0);
      return;
    }
    if (this.paused && !this.#chain) return;
    const context = /** @type {AudioContext} */ (master.context);
    const { gain } = this.#applyMix(master);
    if (this.clip instanceof Stream) this.#updateStream(context, this.clip, gain);
    else this.#updateBuffer(context, this.clip, gain);
    this.#applied = { volume: this.volume, pan: this.pan, rate: this.rate, time: context.currentTime };
  }

  /** Call it inside a gesture, and then update: Safari unlocks each element by itself. */
  unlock() {
    if (this.#refused) this.#element?.play().catch(() => {});
    this.#refused = false;
  }

  /** Ends it for good, with a very short fade that avoids a click. */
  stop() {
    clearTimeout(this.timer);
    if (!this.#chain) return;
    const { gain, panner } = this.#chain;
    const now = gain.context.currentTime;
    const source = this.#source;
    if (source && gain.context.state === "running") {
      gain.gain.setTargetAtTime(0, now, SMOOTHING);
      this.#stopSource(now + 5 * SMOOTHING);
      source.onended = () => panner.disconnect();
      return;
    }
    this.#stopSource(0);
    if (this.#element) unload(this.#element);
    panner.disconnect();
  }

  /** @param {GainNode} master */
  #applyMix(master) {
    const { context } = master;
    if (!this.#chain) {
      const gain = new GainNode(context, { gain: this.volume });
      const panner = new StereoPannerNode(context, { pan: this.pan });
      gain.connect(panner).connect(master);
      this.#chain = { gain, panner };
      return this.#chain;
    }
    const { gain, panner } = this.#chain;
    if (this.volume !== this.#applied.volume) gain.gain.setTargetAtTime(this.volume, context.currentTime, SMOOTHING);
    if (this.pan !== this.#applied.pan) panner.pan.setTargetAtTime(this.pan, context.currentTime, SMOOTHING);
    return this.#chain;
  }

  /** @param {AudioContext} context @param {AudioBuffer} buffer @param {AudioNode} to */
  #updateBuffer(context, buffer, to) {
    if (this.#source) {
      this.#position += (context.currentTime - this.#applied.time) * this.#applied.rate;
      if (this.paused) this.#stopSource(0);
      else if (this.rate !== this.#applied.rate) this.#source.playbackRate.value = this.rate;
    } else if (!this.paused) {
      this.#source = new AudioBufferSourceNode(context, { buffer, loop: this.loop, playbackRate: this.rate });
      this.#source.onended = () => {
        this.#source = undefined;
        this.#ended();
      };
      this.#source.connect(to);
      this.#source.start(0, this.loop ? this.#position % buffer.duration : Math.min(this.#position, buffer.duration));
    }
  }

  /** @param {number} when */
  #stopSource(when) {
    if (!this.#source) return;
    this.#source.onended = null;
    this.#source.stop(when);
    this.#source = undefined;
  }

  /** @param {AudioContext} context @param {Stream} stream @param {AudioNode} to */
  #updateStream(context, stream, to) {
    if (!this.#element) {
      const element = stream.takeElement();
      element.loop = this.loop;
      element.onended = this.#ended;
      element.onloadedmetadata = this.#changed;
      element.onerror = () => {
        console.error(`drowse: ${stream.url}: the stream broke off: ${element.error?.message}`);
        this.#ended();
      };
      context.createMediaElementSource(element).connect(to);
      this.#element = element;
    }
    const element = this.#element;
    if (element.playbackRate !== this.rate) element.playbackRate = this.rate;
    if (this.paused) {
      element.pause();
    } else if (element.paused && !element.ended && !this.#refused) {
      element.play().catch((error) => {
        this.#refused = error.name === "NotAllowedError";
        if (this.#refused) this.#changed();
      });
    }
  }
}
