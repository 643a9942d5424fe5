/** setTimeout wraps around beyond this. */
const MAX_DELAY = 2 ** 31 - 1;

/**
 * Decides when the next tick runs. At most one animation frame or one timer is pending,
 * and none while the game sleeps.
 */
export class Scheduler {
  #tick;
  #isHidden;
  #frame = 0;
  #timer = 0;
  #timerAt = 0;
  #posted = false;
  #channel = new MessageChannel();
  #now = 0;
  /** The least time to give a tick, since a frame's timestamp can be earlier than the timer that requested it. */
  #minNow = 0;
  #earliest = 0;
  #woken = false;
  #stopped = false;
  /** True from the start of a tick until it has said what comes next, and during the set-up. */
  busy = true;

  /**
   * @param {(now: number) => void} tick
   * @param {() => boolean} isHidden Whether the game is out of sight, where animation frames may never come.
   */
  constructor(tick, isHidden) {
    this.#tick = tick;
    this.#isHidden = isHidden;
    this.#channel.port1.onmessage = () => {
      this.#posted = false;
      this.#run(performance.now());
    };
  }

  /** Asks for a tick as soon as the frame cap allows. */
  wake() {
    if (this.busy) this.#woken = true;
    else if (this.#earliest > performance.now() && !this.#isHidden()) this.#arm(this.#earliest);
    else this.#request();
  }

  /**
   * Ends a tick, or the set-up.
   * @param {number} wait Milliseconds from the tick's start: 0 for the next frame, below 0 for never.
   * @param {number} earliest The shortest wait that the frame cap allows, even for input.
   */
  next(wait, earliest) {
    this.busy = false;
    this.#earliest = earliest > 0 ? this.#now + earliest : 0;
    if (wait === 0 || this.#woken) this.wake();
    else if (wait > 0) this.#arm(this.#now + wait + 0.001);
  }

  stop() {
    this.#stopped = true;
    this.#cancel();
    this.#channel.port1.onmessage = null;
    this.#channel.port1.close();
  }

  #request() {
    if (this.#stopped) return;
    if (!this.#isHidden()) {
      this.#frame ||= requestAnimationFrame(this.#onFrame);
    } else if (!this.#posted) {
      // Unlike a timer, a message is not throttled in a hidden tab.
      this.#posted = true;
      this.#channel.port2.postMessage(null);
    }
  }

  /** @param {number} at */
  #arm(at) {
    if (this.#stopped || this.#frame || (this.#timer && this.#timerAt <= at)) return;
    clearTimeout(this.#timer);
    const delay = Math.min(Math.ceil(at - performance.now()), MAX_DELAY);
    this.#timerAt = Math.min(at, performance.now() + MAX_DELAY);
    this.#timer = setTimeout(this.#onTimer, delay);
  }

  #cancel() {
    if (this.#frame) cancelAnimationFrame(this.#frame);
    if (this.#timer) clearTimeout(this.#timer);
    this.#frame = this.#timer = 0;
  }

  #onTimer = () => {
    this.#timer = 0;
    this.#minNow = this.#timerAt;
    this.#request();
  };

  #onFrame = (/** @type {number} */ now) => {
    this.#frame = 0;
    this.#run(now);
  };

  /** @param {number} now */
  #run(now) {
    if (this.busy || this.#stopped) return;
    this.#cancel();
    this.busy = true;
    this.#woken = false;
    this.#now = Math.max(now, this.#minNow, this.#now);
    this.#tick(this.#now);
  }
}
