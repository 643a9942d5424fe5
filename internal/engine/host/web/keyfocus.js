import { layoutParent } from "./placement.js";

/**
 * A game stops taking keys when less than the fraction GONE of it is in view, and starts again at BACK.
 * The gap lets a reader scroll past its edge with the arrow keys.
 */
const [GONE, BACK] = [0.01, 0.5];
/** It also starts again once this many CSS pixels are in view, since half of a tall game may never fit. */
const BACK_PIXELS = 300;

/** Decides whether keys belong to the game or to the page around it. */
export class KeyFocus {
  #stage;
  #inView = true;
  #scrolledAway = false;
  /** @type {WeakRef<Element> | undefined} Browsers scroll what was last clicked, even if it takes no focus. */
  #clicked;

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {AbortSignal} signal
   */
  constructor(stage, signal) {
    this.#stage = stage;
    // In an iframe, this also sees the scrolling of the page around it.
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { intersectionRatio, intersectionRect: shown } of entries) {
          this.#inView = intersectionRatio >= GONE;
          const isBack = intersectionRatio >= BACK || Math.min(shown.width, shown.height) >= BACK_PIXELS;
          this.#scrolledAway = !this.#inView || (this.#scrolledAway && !isBack);
        }
      },
      { threshold: [GONE, 0.05, 0.1, 0.2, 0.3, 0.4, BACK] },
    );
    observer.observe(stage.box);
    signal.addEventListener("abort", () => observer.disconnect());
    const reclaim = () => {
      this.#scrolledAway = false;
    };
    stage.box.addEventListener("pointerdown", reclaim, { signal });
    stage.box.addEventListener("focusin", reclaim, { signal });
    const noteClick = (/** @type {Event} */ e) => {
      const [target] = e.composedPath();
      if (target instanceof Element) this.#clicked = new WeakRef(target);
    };
    addEventListener("pointerdown", noteClick, { signal, capture: true, passive: true });
  }

  /** Whether the game takes keys while it has the focus. */
  get active() {
    return this.#inView && !this.#scrolledAway;
  }

  /**
   * Reports whether a key that went down while nothing had the focus can only be meant for the game.
   * @param {KeyboardEvent} e
   */
  takesUnfocused({ target, defaultPrevented }) {
    if (defaultPrevented || document.body.isContentEditable) return false;
    if (target instanceof Element && target !== document.body && target !== document.documentElement) return false;
    const { box, fullPage } = this.#stage;
    if (fullPage) return true;
    const { width, height } = box.getBoundingClientRect();
    const coversMost = 2 * width * height > innerWidth * innerHeight;
    const pageScrolls = document.documentElement.scrollHeight > innerHeight;
    return coversMost && !pageScrolls && !isInScroller(box) && !isInScroller(this.#clicked?.deref() ?? null);
  }
}

/**
 * Reports whether the user can scroll an element or one of its ancestors.
 * @param {Element | null} element
 */
function isInScroller(element) {
  for (let at = element; at; at = layoutParent(at)) {
    const { overflowX, overflowY } = getComputedStyle(at);
    if (/auto|scroll/.test(overflowY) && at.scrollHeight > at.clientHeight) return true;
    if (/auto|scroll/.test(overflowX) && at.scrollWidth > at.clientWidth) return true;
  }
  return false;
}
