import { Presenter } from "../../backend/webgl/presenter.js";
import { Panes } from "./panes.js";

/** Panes stay while the next tick is due within this many milliseconds of the last frame. */
const HOLD_MS = 1000;
/** A game that is woken this soon after it fell asleep is driven by a stream of events, such as a drag. */
const NAP_MS = 250;
/** In WebKit, panes were measured to save nothing, and some versions have no WebGL on an offscreen canvas. */
const isWebKit = () => navigator.vendor.startsWith("Apple");

/**
 * Shows a game's frames, and sees to it that a game at rest is one canvas with the whole picture. The page may read
 * or restyle that canvas at any time, and a sleeping game would not notice.
 */
export class Screen {
  #gl;
  #stage;
  #panes;
  #redraw;
  #shading;
  #presenter;
  /** The renderer has lost what Go sent it, and Go may not know yet. */
  #emptied = false;
  /** The page records the canvas, and so needs every frame on it. */
  #recorded = false;
  #drew = false;
  #frameAt = 0;
  /** @type {number | undefined} */
  #asleepSince;
  #napEndedAt = Number.NEGATIVE_INFINITY;
  #timer = 0;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {import("./stage.js").Stage} stage
   * @param {() => void} redraw Asks Go to send and draw everything again.
   * @param {import("../../backend/webgl/shading.js").Shading} [shading]
   */
  constructor(gl, stage, redraw, shading) {
    this.#shading = shading;
    this.#gl = gl;
    this.#stage = stage;
    this.#panes = new Panes(stage);
    this.#redraw = redraw;
    this.#presenter = this.#newPresenter();
    const { canvas } = stage;
    for (const name of ["toDataURL", "toBlob", "captureStream"]) {
      const value = (/** @type {unknown[]} */ ...args) => {
        this.#recorded ||= name === "captureStream";
        this.merge();
        return Reflect.get(HTMLCanvasElement.prototype, name).apply(canvas, args);
      };
      if (name in canvas) Object.defineProperty(canvas, name, { value, configurable: true, writable: true });
    }
  }

  get presenter() {
    return this.#presenter;
  }

  #newPresenter() {
    return new Presenter(this.#gl, this.#stage, this.#panes, () => this.#startOver(), this.#shading);
  }

  #startOver() {
    this.#emptied = true;
    this.#redraw();
  }

  /** Takes up a context that the browser has restored. */
  restore() {
    this.#presenter = this.#newPresenter();
    this.#startOver();
  }

  /**
   * Starts a frame, or refuses one that Go may have planned for a context that is gone.
   * @param {ArrayBuffer} memory
   * @param {number} header
   */
  begin(memory, header) {
    if (this.#emptied) {
      this.#emptied = false;
      this.#redraw();
      return false;
    }
    this.#drew = true;
    return this.#presenter.begin(memory, header);
  }

  /** Reports whether the frame that Go is planning may be shown as panes. */
  canShowPanes() {
    if (isWebKit() || this.#recorded || !this.#presenter.canMirror) return false;
    // One change after a long sleep would only have to be merged again.
    const isAlone = this.#asleepSince !== undefined && performance.now() - this.#asleepSince > NAP_MS;
    return !isAlone && this.#panes.match();
  }

  /** @param {number} wait Milliseconds until the next tick, or below 0 for never. */
  endTick(wait) {
    const now = performance.now();
    if (this.#drew) {
      if (this.#asleepSince !== undefined && now - this.#asleepSince <= NAP_MS) this.#napEndedAt = now;
      this.#drew = false;
      this.#frameAt = now;
      this.#asleepSince = undefined;
      this.#cancelTimer();
    }
    this.#panes.restack();
    if (this.#asleepSince !== undefined || (wait >= 0 && now + wait <= this.#frameAt + HOLD_MS)) return;
    this.#asleepSince = now;
    if (this.#panes.empty) return;
    if (now - this.#napEndedAt > NAP_MS) this.merge();
    else this.#timer = setTimeout(() => this.merge(), NAP_MS); // the next event is likely to come first
  }

  #cancelTimer() {
    if (this.#timer) clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Puts the whole picture on the game's own canvas. */
  merge() {
    this.#cancelTimer();
    this.#presenter.merge();
  }

  destroy() {
    this.#cancelTimer();
    this.#presenter.destroy();
  }
}
