import { Ruler } from "./placement.js";

/**
 * Styles go through the CSSOM, which a content security policy allows.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} style
 */
function add(parent, tag, style) {
  const element = document.createElement(tag);
  element.style.cssText = style;
  return parent.appendChild(element);
}

/** The game's elements: a box with the canvas, a progress bar, and perhaps a message. */
export class Stage {
  #bar;
  #appliedSize = "";
  /** How far, in CSS pixels, the canvas's corner lies left of and above the box's. */
  scroll = { x: 0, y: 0 };
  /** Device pixels per CSS pixel of the box, as the game was last told. */
  ratio = 1;
  /** CSS pixels per pixel of the canvas. */
  scale = 1;
  /** Whether the ratio comes from device emulation, and not from the screen. */
  emulated = false;
  /** @type {Ruler | undefined} */
  #ruler;
  /** @type {HTMLElement | undefined} */
  #message;
  #messageTimer = 0;

  /**
   * @param {HTMLElement} parent
   * @param {string} touchAction
   */
  constructor(parent, touchAction) {
    this.fullPage = parent === document.body;
    // The aspect ratio gives a height only where the parent has none.
    const place = this.fullPage
      ? "position:fixed;inset:0"
      : "position:relative;width:100%;height:100%;aspect-ratio:16/9";
    this.box = add(parent, "div", `${place};overflow:hidden;overflow:clip`);
    if (this.fullPage) parent.prepend(this.box); // under the page's own positioned elements
    this.canvas = add(
      this.box,
      "canvas",
      "position:absolute;left:0;top:0;max-width:none;max-height:none;margin:0;padding:0;border:0;outline:none;user-select:none;-webkit-user-select:none;-webkit-tap-highlight-color:transparent",
    );
    this.canvas.width = this.canvas.height = 0; // or a black box shows while assets load
    this.canvas.style.touchAction = touchAction;
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
    this.#bar = add(this.box, "progress", "position:absolute;left:30%;top:50%;width:40%;accent-color:#8f9bff");
    this.#bar.ariaLabel = "Loading";
    this.#bar.value = 0;
  }

  /** @param {number} fraction */
  showProgress(fraction) {
    if (this.#bar.isConnected) this.#bar.value = Math.max(this.#bar.value, fraction);
  }

  hideProgress() {
    this.#bar.remove();
  }

  /** @param {string} text */
  showFailure(text) {
    this.hideProgress();
    this.#showMessage(text).dataset.drowseFailure = ""; // tools detect a crashed game by this
  }

  /**
   * @param {number} milliseconds
   * @param {string} text
   */
  showMessageAfter(milliseconds, text) {
    this.clearMessage();
    this.#messageTimer = setTimeout(() => this.#showMessage(text), milliseconds);
  }

  clearMessage() {
    clearTimeout(this.#messageTimer);
    this.#message?.remove();
  }

  /** @param {string} text */
  #showMessage(text) {
    this.clearMessage();
    const message = add(
      this.box,
      "pre",
      "position:absolute;inset:0;z-index:9;margin:0;padding:24px;overflow:auto;white-space:pre-wrap;overflow-wrap:anywhere;background:#1d1b26;color:#ffd9d4;font:14px/1.5 ui-monospace,monospace",
    );
    message.setAttribute("role", "alert");
    message.textContent = text;
    this.#message = message;
    return message;
  }

  /**
   * Sizes the canvas so that each of its pixels covers exactly `enlarge` of the screen's, and
   * moves it so that its pixel (x, y) lies in the box's corner.
   * @param {number} width
   * @param {number} height
   * @param {number} x
   * @param {number} y
   * @param {number} enlarge
   * @param {boolean} pixelated
   */
  fit(width, height, x, y, enlarge, pixelated) {
    const { canvas } = this;
    const scale = enlarge / this.ratio;
    this.scale = scale;
    if (x * scale !== this.scroll.x || y * scale !== this.scroll.y) {
      Object.assign(this.scroll, { x: x * scale, y: y * scale });
      canvas.style.transform = x || y ? `translate(${-this.scroll.x}px, ${-this.scroll.y}px)` : "";
    }
    const wanted = `${width} ${height} ${scale} ${pixelated}`;
    if (wanted === this.#appliedSize) return;
    this.#appliedSize = wanted;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    canvas.style.width = `${width * scale}px`;
    canvas.style.height = `${height * scale}px`;
    canvas.style.imageRendering = pixelated ? "pixelated" : "";
  }

  pageMatrix() {
    this.#ruler ??= new Ruler(this.box);
    return this.#ruler.matrix();
  }

  remove() {
    this.clearMessage();
    this.box.remove();
    this.canvas.width = this.canvas.height = 0;
  }
}
