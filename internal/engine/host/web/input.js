import * as go from "./constants.js";
import { KeyFocus } from "./keyfocus.js";
import { cssZoom } from "./placement.js";

const SCROLLS_THE_PAGE = /^(Arrow|Space$|Page|Home$|End$)/;
/** MouseEvent.buttons has the bits left, right, middle; the engine counts left, middle, right. */
const BUTTON_BITS = [1, 4, 2];
const LINE_HEIGHT = 16;

/** Turns the keyboard, mouse, wheel and fingers into events. */
export class Input {
  /** @type {Set<string>} */
  #keys = new Set();
  /** @type {Map<number, number>} The buttons that each pointer holds. */
  #buttons = new Map();
  #justReleased = false;
  #canvas;
  #scroll;
  #focus;
  #events;
  #signal;
  /** @type {((e: KeyboardEvent) => void) | undefined} Sees each keydown that is meant for the game, with auto-repeat. */
  onKeyDown;
  /** @type {((e: WheelEvent, y: number) => boolean) | undefined} Is offered the wheel and its travel, and says if it took them. */
  takesWheel;
  capturesWheel = false;

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {import("./events.js").Events} events
   * @param {AbortSignal} signal
   */
  constructor(stage, events, signal) {
    const { canvas, scroll } = stage;
    this.#scroll = scroll;
    this.#focus = new KeyFocus(stage, signal);
    this.#signal = signal;
    this.#canvas = canvas;
    this.#events = events;
    const options = { signal };
    canvas.addEventListener("keydown", (e) => this.keyDown(e), options);
    addEventListener("keydown", (e) => this.#focus.takesUnfocused(e) && this.keyDown(e), options);
    addEventListener("keyup", (e) => this.#keyUp(e), { signal, capture: true });
    addEventListener("blur", () => this.#releaseKeys(), options);
    document.addEventListener("visibilitychange", () => this.#releaseKeys(), options);
    document.addEventListener("focusin", (e) => e.composedPath()[0] !== canvas && this.#releaseKeys(), options);
    if (!stage.fullPage) canvas.addEventListener("blur", () => this.#releaseKeys(), options);
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
      canvas.addEventListener(type, (e) => this.#pointer(e), options);
    }
    canvas.addEventListener("pointercancel", (e) => this.#cancel(e), options);
    canvas.addEventListener("pointerleave", (e) => e.pointerType === "mouse" && this.#leave(e), options);
    canvas.addEventListener("contextmenu", (e) => e.preventDefault(), options);
    // The middle button would start the browser's own scrolling.
    canvas.addEventListener("mousedown", (e) => e.button === 1 && e.preventDefault(), options);
  }

  /** Stops the wheel from scrolling the page. Until this is called, scrolling over the game need not wait for scripts. */
  captureWheel() {
    this.capturesWheel = true;
    this.#canvas.addEventListener("wheel", this.#wheel, { signal: this.#signal, passive: false });
  }

  /** Whether a finger or a pen is on the canvas. */
  get touched() {
    return this.#buttons.size > Number(this.#buttons.has(go.MOUSE_ID));
  }

  /**
   * @param {string} code
   * @param {boolean} down
   */
  #key(code, down) {
    if (down === this.#keys.has(code)) return;
    if (down) this.#keys.add(code);
    else this.#keys.delete(code);
    this.#events.pushText(down ? go.EVENT_KEY_DOWN : go.EVENT_KEY_UP, code);
  }

  /**
   * @param {KeyboardEvent} e
   * @param {boolean} isPress If false, the page is kept from scrolling but the game gets no event.
   */
  keyDown(e, isPress = true) {
    // macOS sends no keyup for a key that goes down under Command.
    if (!e.code || e.code === "Tab" || e.metaKey || !this.#focus.active) return;
    if (SCROLLS_THE_PAGE.test(e.code) && !e.ctrlKey && !e.altKey) e.preventDefault();
    // An Enter that repeats may have gone down on a button, which has since lost the focus.
    if (isPress && !(e.repeat && e.key === "Enter")) this.#key(e.code, true);
    this.onKeyDown?.(e);
  }

  /** @param {KeyboardEvent} e */
  #keyUp(e) {
    if (e.key === "Meta") this.#releaseKeys();
    else this.#key(e.code, false);
  }

  #releaseKeys() {
    for (const code of this.#keys) this.#key(code, false);
  }

  /** @param {PointerEvent} e */
  #pointer(e) {
    const zoom = cssZoom(this.#canvas); // offsetX and offsetY account for transforms, but not for CSS zoom
    const [id, x, y] = [idOf(e), e.offsetX / zoom - this.#scroll.x, e.offsetY / zoom - this.#scroll.y];
    this.#justReleased = e.type === "pointerup";
    if (e.type === "pointerdown") {
      if (this.#buttons.has(id)) this.#cancel(e); // its release went to another window
      this.#canvas.focus({ preventScroll: true });
      // A capture throws while the pointer is locked.
      if (e.isTrusted && !document.pointerLockElement) this.#canvas.setPointerCapture(e.pointerId);
    }
    // A second button arrives as a move, so presses are read from the mask.
    const before = this.#buttons.get(id) ?? 0;
    const now = e.type === "pointerdown" || before ? e.buttons : 0;
    if (now) this.#buttons.set(id, now);
    else this.#buttons.delete(id);
    if (now === before && (now || id === go.MOUSE_ID)) this.#events.push(go.EVENT_POINTER_MOVE, id, 0, x, y);
    BUTTON_BITS.forEach((bit, button) => {
      if ((now ^ before) & bit) {
        this.#events.push(now & bit ? go.EVENT_POINTER_DOWN : go.EVENT_POINTER_UP, id, button, x, y);
      }
    });
  }

  /**
   * Safari says that the mouse has left whenever its capture ends, even if it is still here.
   * @param {PointerEvent} e
   */
  #leave(e) {
    const root = /** @type {Document | ShadowRoot} */ (this.#canvas.getRootNode());
    if (!this.#justReleased || root.elementFromPoint?.(e.clientX, e.clientY) !== this.#canvas) this.#cancel(e);
    this.#justReleased = false;
  }

  /** @param {PointerEvent} e */
  #cancel(e) {
    this.#buttons.delete(idOf(e));
    this.#events.push(go.EVENT_POINTER_GONE, idOf(e));
  }

  /** @param {WheelEvent} e */
  #wheel = (e) => {
    e.preventDefault();
    const unit = [1, LINE_HEIGHT, this.#canvas.clientHeight][e.deltaMode];
    if (this.takesWheel?.(e, e.deltaY * unit)) return;
    this.#events.push(go.EVENT_WHEEL, 0, 0, e.deltaX * unit, e.deltaY * unit);
  };
}

/** @param {PointerEvent} e */
function idOf(e) {
  return go.MOUSE_ID + (e.pointerType === "mouse" ? 0 : Math.abs(e.pointerId) + 1);
}
