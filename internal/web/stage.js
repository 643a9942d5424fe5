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
  #shown = "";

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.fullPage = parent === document.body;
    // The aspect ratio gives a height only where the parent has none.
    const place = this.fullPage
      ? "position:fixed;inset:0"
      : "position:relative;width:100%;height:100%;aspect-ratio:16/9";
    this.box = add(parent, "div", `${place};overflow:hidden;overflow:clip`);
    this.canvas = add(
      this.box,
      "canvas",
      "position:absolute;left:0;top:0;max-width:none;outline:none;touch-action:none;user-select:none;-webkit-user-select:none;-webkit-tap-highlight-color:transparent",
    );
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
    this.#bar = add(this.box, "progress", "position:absolute;left:30%;top:50%;width:40%;accent-color:#8f9bff");
    this.#bar.ariaLabel = "Loading";
    this.#bar.value = 0;
  }

  /** @param {number} share */
  showProgress(share) {
    if (this.#bar.isConnected) this.#bar.value = Math.max(this.#bar.value, share);
  }

  hideProgress() {
    this.#bar.remove();
  }

  /** @param {string} text */
  showMessage(text) {
    this.hideProgress();
    const message = add(
      this.box,
      "pre",
      "position:absolute;inset:0;z-index:9;margin:0;padding:24px;overflow:auto;white-space:pre-wrap;overflow-wrap:anywhere;background:#1d1b26;color:#ffd9d4;font:14px/1.5 ui-monospace,monospace",
    );
    message.setAttribute("role", "alert");
    message.textContent = text;
  }

  /**
   * Sizes the canvas so that each of its pixels covers exactly `enlarge` of the screen's.
   * @param {number} width
   * @param {number} height
   * @param {number} enlarge
   * @param {boolean} pixelated
   */
  fit(width, height, enlarge, pixelated) {
    const { canvas } = this;
    const scale = enlarge / devicePixelRatio;
    const wanted = `${width} ${height} ${scale} ${pixelated}`;
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    canvas.style.width = `${width * scale}px`;
    canvas.style.height = `${height * scale}px`;
    canvas.style.imageRendering = pixelated ? "pixelated" : "";
  }

  /** Returns the canvas's corner in the document. */
  origin() {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [left + scrollX, top + scrollY];
  }

  /** @param {boolean} on */
  setFullscreen(on) {
    const change = on ? this.box.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen();
    change?.catch((error) => console.warn(`drowse: ${error.message}`));
  }

  remove() {
    this.box.remove();
    this.canvas.width = this.canvas.height = 0;
  }
}
