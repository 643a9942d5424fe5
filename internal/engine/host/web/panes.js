import { layoutParent } from "./placement.js";

/** What a pane would not copy from the canvas, and each property's value when it has no effect. */
const PLAIN = Object.entries({
  filter: "none",
  opacity: "1",
  visibility: "visible",
  mixBlendMode: "normal",
  clip: "auto",
  clipPath: "none",
  maskImage: "none",
  borderRadius: "0px",
  borderWidth: "0px",
  padding: "0px",
  outlineStyle: "none",
  objectFit: "fill",
  objectPosition: "50% 50%",
  rotate: "none",
  scale: "none",
  zIndex: "auto",
});
/** Browsers allow a page as few as eight WebGL contexts, and a game with panes takes two. */
const MAX_GAMES = 4;
/** Keeps a length that is whole in device pixels from being rounded down by layout. */
const NUDGE = 0.004;

/** @type {(a: number, b: number) => boolean} */
const near = (a, b) => Math.abs(a - b) < 0.05;
/** @param {number} value */
const isWhole = (value) => near(value, Math.round(value));

/**
 * Small canvases over the game's, which show the parts of the picture that have changed. They lie in a closed
 * shadow root, where the page's selectors do not find them, and let the pointer through.
 */
export class Panes {
  #stage;
  /** @type {{layer: HTMLElement, root: ShadowRoot} | undefined} */
  #parent;
  /** @type {Map<number, {context: ImageBitmapRenderingContext, x: number, y: number}>} */
  #shown = new Map();

  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  get empty() {
    return this.#shown.size === 0;
  }

  /** Reports whether panes would look just as the same pixels of the canvas do. The page can change that at any time. */
  match() {
    const { canvas } = this.#stage;
    if (this.empty && document.querySelectorAll("canvas[role=application]").length > MAX_GAMES) return false;
    const style = getComputedStyle(canvas);
    for (const [name, plain] of PLAIN) {
      if ((Reflect.get(style, name) || plain) !== plain) return false;
    }
    // A matrix that starts otherwise could mirror the canvas, and leave its rectangle as it is.
    if (style.transform !== "none" && !style.transform.startsWith("matrix(1, 0, 0, 1,")) return false;
    return (visualViewport?.scale ?? 1) === 1 && this.#isOnPixels();
  }

  /** Reports whether the canvas is where the stage put it, and is not resampled. Resampled panes would have seams. */
  #isOnPixels() {
    const { canvas, box, scroll, scale, ratio, emulated } = this.#stage;
    const [rect, corner] = [canvas.getBoundingClientRect(), box.getBoundingClientRect()];
    const device = devicePixelRatio;
    const [width, height] = [canvas.width * scale, canvas.height * scale];
    const inPlace =
      near(rect.width * device, width * ratio) &&
      near(rect.height * device, height * ratio) &&
      near((corner.left - rect.left) * device, scroll.x * ratio) &&
      near((corner.top - rect.top) * device, scroll.y * ratio);
    if (!inPlace) return false;
    // Layout snaps to device pixels, or under device emulation to CSS pixels. A transform does not snap.
    const onPixel = isWhole(corner.left * device) && isWhole(corner.top * device);
    if (emulated) return onPixel && [corner.left, corner.top, rect.width, rect.height].every(isWhole);
    return onPixel || !isTransformed(box);
  }

  /**
   * Shows a square picture over the canvas's pixels from (x, y), and reports whether nothing covered them yet.
   * @param {number} x
   * @param {number} y
   * @param {ImageBitmap} picture
   */
  show(x, y, picture) {
    const key = x + (y << 15);
    const old = this.#shown.get(key);
    const pane = old ?? { context: this.#add(x, y, picture.width), x, y };
    this.#shown.set(key, pane);
    pane.context.transferFromImageBitmap(picture);
    return !old;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} side
   */
  #add(x, y, side) {
    const { canvas, scale } = this.#stage;
    if (!this.#parent) {
      const layer = document.createElement("div");
      this.#parent = { layer, root: layer.attachShadow({ mode: "closed" }) };
    }
    const { layer, root } = this.#parent;
    if (this.empty) {
      // Neither the slide nor the scale changes in a frame of panes.
      const { transform, imageRendering } = canvas.style;
      const style = `all:initial;position:absolute;left:0;top:0;visibility:inherit;pointer-events:none;transform:${transform || "none"};image-rendering:${imageRendering || "auto"}`;
      layer.style.cssText = style.replace(/;|$/g, "!important;");
      layer.ariaHidden = "true";
      canvas.after(layer);
    }
    const pane = root.appendChild(document.createElement("canvas"));
    const css = (/** @type {number} */ pixels) => `${Math.round(pixels * scale) + NUDGE}px`;
    pane.width = pane.height = side;
    pane.style.cssText = `position:absolute;left:${css(x)};top:${css(y)};width:${css(side)};height:${css(side)}`;
    return /** @type {ImageBitmapRenderingContext} */ (pane.getContext("bitmaprenderer"));
  }

  /** Keeps the panes directly above the canvas, and so under any overlay that has been added since. */
  restack() {
    const { canvas } = this.#stage;
    if (this.#parent && !this.empty && canvas.nextSibling !== this.#parent.layer) canvas.after(this.#parent.layer);
  }

  /**
   * Removes all panes.
   * @param {(pane: HTMLCanvasElement, x: number, y: number) => void} [each] Gets each one first.
   */
  clear(each) {
    if (this.empty) return;
    this.#parent?.layer.remove();
    this.#parent?.root.replaceChildren();
    for (const { context, x, y } of this.#shown.values()) {
      each?.(/** @type {HTMLCanvasElement} */ (context.canvas), x, y);
      context.transferFromImageBitmap(null); // frees the pixels now
    }
    this.#shown.clear();
  }
}

/** @param {Element} element */
function isTransformed(element) {
  for (let at = /** @type {Element | null} */ (element); at; at = layoutParent(at)) {
    const { transform, translate } = getComputedStyle(at);
    if (transform !== "none" || (translate || "none") !== "none") return true;
  }
  return false;
}
