/** Takes a game into full screen and out of it. */
export class Fullscreen {
  #box;
  #fingerDown = false;
  #afterLift = false;

  /**
   * @param {HTMLElement} box
   * @param {AbortSignal} signal
   */
  constructor(box, signal) {
    this.#box = box;
    const options = { signal, passive: true };
    const onPointer = (/** @type {PointerEvent} */ e) => {
      this.#fingerDown = e.type === "pointerdown" && e.pointerType !== "mouse";
      if (e.type === "pointerup") onLift();
      else this.#afterLift = false;
    };
    const onLift = () => this.#afterLift && navigator.userActivation.isActive && this.set(true);
    for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"])) {
      box.addEventListener(type, onPointer, options);
    }
    box.addEventListener("touchend", onLift, options); // for browsers in which pointerup does not count as a gesture
  }

  /** @param {boolean} on */
  set(on) {
    // Browsers allow full screen when a key or a mouse button goes down, but for a finger only when it lifts.
    this.#afterLift = on && this.#fingerDown && navigator.userActivation?.isActive === false;
    if (this.#afterLift || on === isFullscreen(this.#box)) return;
    if (on && !document.fullscreenEnabled) {
      console.warn("drowse: there is no full screen in this browser, or in this iframe");
      return;
    }
    const change = on ? this.#box.requestFullscreen() : document.exitFullscreen();
    change.catch((error) => console.warn(`drowse: ${error.message}`));
  }
}

/**
 * An iPhone has no full screen, and would throw for the selector.
 * @param {HTMLElement} box
 */
export function isFullscreen(box) {
  return Boolean(document.fullscreenElement) && box.closest(":fullscreen") !== null;
}
