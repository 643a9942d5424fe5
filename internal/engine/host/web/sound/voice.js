import { SMOOTHING } from "./output.js";
import { Stream, unload } from "./stream.js";

/** @typedef {AudioBuffer | Stream} Clip */
/** @typedef {{ volume: number, paused: boolean }} Group */

/** The seconds after which a fade to silence is inaudible. */
const FADE = 5 * SMOOTHING;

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
  #applied = { gain: 1, pan: 0, rate: 1, time: 0 };
  #position = 0;
  /** Pauses its element once that has faded out. */
  #fadeTimer = 0;
  /** @type {{ since: number, rate: number, timer: number } | undefined} set while a timer stands in for a muted effect */
  #muted;
  #group;
  #ended;
  #changed;

  /**
   * @param {Clip} clip @param {Group} group @param {boolean} loop
   * @param {() => void} ended @param {() => void} changed
   */
  constructor(clip, group, loop, ended, changed) {
    this.#group = group;
    this.#changed = changed;
    this.clip = clip;
    this.loop = loop;
    this.#ended = ended;
  }

  /** Whether it is a one-shot sound, which is better dropped than played late. */
  get isEffect() {
    return !this.loop && !(this.clip instanceof Stream);
  }

  get #held() {
    return this.paused || this.#group.paused;
  }

  /** Its volume goes through a GainNode even for a stream, since iOS ignores an element's volume. */
  get #gain() {
    return this.#held ? 0 : this.volume * this.#group.volume;
  }

  /**
   * Whether the output has to run for it. A silent loop does not need that, nor a muted effect, nor a
   * stream that the browser blocks. Anything else has to play on to its end.
   * @param {number} masterVolume
   */
  needsOutput(masterVolume) {
    const blocked = this.#refused || (document.hidden && this.#element?.readyState === HTMLMediaElement.HAVE_NOTHING);
    return !this.#held && !this.#muted && !blocked && (!this.loop || this.#gain * masterVolume > 0);
  }

  get started() {
    return this.#chain !== undefined;
  }

  /** @param {GainNode | undefined} master if the output is running @param {number} masterVolume */
  update(master, masterVolume) {
    this.#updateMuted(masterVolume);
    this.#updatePosition();
    if (!master) {
      this.#element?.pause(); // a buffer pauses with its context, but an element would not
      if (this.#held) this.#stopSource(0);
      this.#lowerGainAtOnce();
      return;
    }
    if (this.#muted || (this.#held && !this.#chain)) return;
    const context = /** @type {AudioContext} */ (master.context);
    const { gain } = this.#applyMix(master);
    if (this.clip instanceof Stream) this.#updateStream(context, this.clip, gain);
    else this.#updateBuffer(context, this.clip, gain);
    this.#applied = { gain: this.#gain, pan: this.pan, rate: this.rate, time: context.currentTime };
  }

  /** Call it inside a gesture, and then update: Safari unlocks each element by itself. */
  unlock() {
    if (this.#refused) this.#element?.play().catch(() => {});
    this.#refused = false;
  }

  /** Ends it for good, with a very short fade that avoids a click. */
  stop() {
    for (const timer of [this.timer, this.#fadeTimer, this.#muted?.timer]) clearTimeout(timer);
    if (!this.#chain) return;
    const { gain, panner } = this.#chain;
    const now = gain.context.currentTime;
    const source = this.#source;
    if (source && gain.context.state === "running") {
      gain.gain.setTargetAtTime(0, now, SMOOTHING);
      this.#stopSource(now + FADE);
      source.onended = () => panner.disconnect();
      return;
    }
    this.#stopSource(0);
    if (this.#element) unload(this.#element);
    panner.disconnect();
  }

  /**
   * An effect that nobody would hear runs on a timer, so that a muted game leaves the hardware asleep.
   * If it becomes audible, it starts from where it would have been.
   * @param {number} masterVolume
   */
  #updateMuted(masterVolume) {
    const now = performance.now() / 1000;
    if (this.#muted) {
      this.#position += (now - this.#muted.since) * this.#muted.rate;
      clearTimeout(this.#muted.timer);
      this.#muted = undefined;
    }
    if (this.clip instanceof Stream || this.loop || this.started || this.#held || this.#gain * masterVolume > 0) return;
    const left = (this.clip.duration - this.#position) / this.rate;
    this.#muted = { since: now, rate: this.rate, timer: setTimeout(this.#ended, left * 1000) };
  }

  /** The output may have stopped by itself since the last update, as iOS makes it in a hidden tab. */
  #updatePosition() {
    if (!this.#source) return;
    const now = this.#source.context.currentTime;
    this.#position += (now - this.#applied.time) * this.#applied.rate;
    this.#applied.time = now;
  }

  /** While the output is stopped, a fade down would let the old volume be heard when it starts again. */
  #lowerGainAtOnce() {
    if (!this.#chain || this.#gain >= this.#applied.gain) return;
    const { gain, context } = this.#chain.gain;
    gain.cancelScheduledValues(0).setValueAtTime(this.#gain, context.currentTime);
    this.#applied.gain = this.#gain;
  }

  /** @param {GainNode} master */
  #applyMix(master) {
    const { context } = master;
    if (!this.#chain) {
      const gain = new GainNode(context, { gain: this.#gain });
      const panner = new StereoPannerNode(context, { pan: this.pan });
      gain.connect(panner).connect(master);
      this.#chain = { gain, panner };
      return this.#chain;
    }
    const { gain, panner } = this.#chain;
    if (this.#gain !== this.#applied.gain) gain.gain.setTargetAtTime(this.#gain, context.currentTime, SMOOTHING);
    if (this.pan !== this.#applied.pan) panner.pan.setTargetAtTime(this.pan, context.currentTime, SMOOTHING);
    return this.#chain;
  }

  /** @param {AudioContext} context @param {AudioBuffer} buffer @param {AudioNode} to */
  #updateBuffer(context, buffer, to) {
    if (this.#source) {
      if (this.#held) this.#stopSource(context.currentTime + FADE);
      else if (this.rate !== this.#applied.rate) this.#source.playbackRate.value = this.rate;
    } else if (!this.#held) {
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
    if (this.#held) {
      // A hidden tab's timers may be late.
      if (document.hidden) element.pause();
      else if (!element.paused) this.#fadeTimer ||= setTimeout(() => element.pause(), FADE * 1000);
      return;
    }
    clearTimeout(this.#fadeTimer);
    this.#fadeTimer = 0;
    if (element.paused && !element.ended && !this.#refused) {
      element.play().catch((error) => {
        this.#refused = error.name === "NotAllowedError";
        if (this.#refused) this.#changed();
      });
    }
  }
}
