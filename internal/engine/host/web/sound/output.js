// A running context keeps the audio hardware awake even in silence, but resuming takes a
// moment. So it is suspended only after this much silence.
const SUSPEND_DELAY_MS = 2000;

/** The time constant, in seconds, that keeps a change of volume from clicking. */
export const SMOOTHING = 0.005;

/** An AudioContext that runs only while it is needed. */
export class Output {
  /** @type {GainNode | undefined} the master volume, through which everything plays */
  master;
  volume = 1;
  /** @type {AudioContext | undefined} */
  #context;
  #changed;
  #resuming = false;
  #suspending = false;
  #hasRun = false;
  #hasPlayed = false;
  #timer = 0;

  /** @param {() => void} changed is called when it has started or stopped running */
  constructor(changed) {
    this.#changed = changed;
  }

  /** Whether a sound that starts now is heard from its beginning. */
  get running() {
    return this.#context?.state === "running" && !this.#resuming && !this.#suspending;
  }

  /** Whether the browser may be holding sound back until a gesture. */
  get locked() {
    return !this.#hasRun && !navigator.userActivation?.hasBeenActive;
  }

  /** @param {boolean} needed */
  setNeeded(needed) {
    this.#hasRun ||= this.running;
    if (needed) {
      this.#hasPlayed = true;
      clearTimeout(this.#timer);
      this.#timer = 0;
      if (!this.running && !this.#resuming && !this.#suspending) this.#resume();
    } else if (this.running && !this.#hasPlayed) {
      this.#suspend();
    } else if (this.running) {
      this.#timer ||= setTimeout(() => this.#suspend(), SUSPEND_DELAY_MS);
    }
  }

  /** Call it inside a gesture: Safari lets a context start only there, the first time. */
  unlock() {
    if (!this.#hasRun || this.#resuming) this.#resume();
  }

  /** @param {number} volume */
  setVolume(volume) {
    this.volume = volume;
    if (!this.master) return;
    const { gain, context } = this.master;
    if (this.running) gain.setTargetAtTime(volume, context.currentTime, SMOOTHING);
    else gain.cancelScheduledValues(0).setValueAtTime(volume, context.currentTime);
  }

  close() {
    clearTimeout(this.#timer);
    this.#changed = () => {};
    this.#context?.close();
  }

  #resume() {
    if (!this.#context) {
      this.#context = new AudioContext();
      this.#context.onstatechange = () => this.#changed();
      this.master = new GainNode(this.#context, { gain: this.volume });
      this.master.connect(this.#context.destination);
      this.#changed(); // it may be running already
    }
    // Where autoplay is allowed a new context starts by itself. Elsewhere asking only logs a warning.
    if (!this.#hasRun && navigator.userActivation?.hasBeenActive === false) return;
    this.#resuming = true;
    this.#context.resume().then(
      () => {
        this.#resuming = false;
        this.#changed();
      },
      () => {
        this.#resuming = false; // no device; the next sound tries again
      },
    );
  }

  #suspend() {
    this.#timer = 0;
    this.#suspending = true;
    const done = () => {
      this.#suspending = false;
      this.#changed();
    };
    this.#context?.suspend().then(done, done);
  }
}
