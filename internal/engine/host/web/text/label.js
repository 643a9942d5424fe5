/** @param {number} color A frame.Color, whose top byte is transparency. */
const css = (color) => `rgb(${(color >> 16) & 255} ${(color >> 8) & 255} ${color & 255} / ${1 - (color >>> 24) / 255})`;

/** Where red, green and blue are in a frame.Color. */
const CHANNELS = [16, 8, 0];

/**
 * @param {boolean} underline
 * @param {boolean} strikeout
 */
const decoration = (underline, strikeout) =>
  `${underline ? "underline" : ""} ${strikeout ? "line-through" : ""}`.trim();

/** A label as HTML. The outer element clips, and the inner one is transformed and holds the lines. */
export class Label {
  #box = document.createElement("div");
  #text = document.createElement("div");

  /**
   * @param {HTMLElement} parent
   * @param {number} order
   */
  constructor(parent, order) {
    this.#box.style.cssText = `all:unset;position:absolute;overflow:hidden;display:none;z-index:${order}`;
    this.#text.style.cssText = "all:unset;position:absolute;transform-origin:0 0;paint-order:stroke fill";
    this.#box.append(this.#text);
    parent.append(this.#box);
  }

  remove() {
    this.#box.remove();
  }

  /**
   * @param {string} font
   * @param {number} lineHeight
   * @param {boolean} underline
   * @param {boolean} strikeout
   */
  setFont(font, lineHeight, underline, strikeout) {
    const textDecorationLine = decoration(underline, strikeout);
    Object.assign(this.#text.style, { font, lineHeight: `${lineHeight}px`, textDecorationLine });
  }

  /**
   * @param {number} color
   * @param {number} outlineColor
   * @param {number} outline
   * @param {number} shadowColor
   * @param {number} x
   * @param {number} y
   * @param {number} blur
   * @param {number} tint Fragments multiply their own colors by it. The other colors have been multiplied already.
   */
  setPaint(color, outlineColor, outline, shadowColor, x, y, blur, tint) {
    for (const shift of CHANNELS) this.#text.style.setProperty(`--tint${shift}`, `${((tint >> shift) & 255) / 255}`);
    Object.assign(this.#text.style, {
      color: css(color),
      webkitTextStroke: `${2 * outline}px ${css(outlineColor)}`,
      // Unlike text-shadow, a filter also shadows the outline.
      filter: x || y || blur ? `drop-shadow(${x}px ${y}px ${blur / 2}px ${css(shadowColor)})` : "",
    });
  }

  /**
   * @param {number} index
   * @param {string} text
   * @param {number} x
   * @param {number} stretch
   * @param {boolean} rtl
   */
  setLine(index, text, x, stretch, rtl) {
    const line = this.#child(index);
    line.style.cssText = `all:unset;display:block;width:max-content;margin-left:${x}px;word-spacing:${stretch}px`;
    line.style.direction = rtl ? "rtl" : "ltr";
    line.textContent = text.replaceAll("\t", "    ") || " ";
  }

  /**
   * Sets a part of a line that has one look and one direction. X is its right end if it runs from right to left.
   * @param {number} index
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} stretch
   * @param {boolean} rtl
   * @param {string} font
   * @param {number} lineHeight
   * @param {number} color
   * @param {boolean} underline
   * @param {boolean} strikeout
   */
  setFragment(index, text, x, y, stretch, rtl, font, lineHeight, color, underline, strikeout) {
    const fragment = this.#child(index);
    const channels = CHANNELS.map((shift) => `calc(var(--tint${shift},1) * ${(color >> shift) & 255})`);
    // The element around the fragments has no width, so its right edge is its left.
    fragment.style.cssText =
      `all:unset;position:absolute;${rtl ? `right:${-x}` : `left:${x}`}px;top:${y}px;word-spacing:${stretch}px;` +
      `unicode-bidi:bidi-override;direction:${rtl ? "rtl" : "ltr"};color:rgb(${channels.join(" ")} / ${1 - (color >>> 24) / 255})`;
    const textDecorationLine = decoration(underline, strikeout);
    Object.assign(fragment.style, { font, lineHeight: `${lineHeight}px`, textDecorationLine });
    fragment.textContent = text.replaceAll("\t", "    ");
  }

  /** @param {number} index */
  #child(index) {
    return /** @type {HTMLElement} */ (
      this.#text.children[index] ?? this.#text.appendChild(document.createElement("div"))
    );
  }

  /** @param {number} count */
  keepLines(count) {
    while (this.#text.children.length > count) this.#text.lastChild?.remove();
  }

  /** @param {number[]} matrix */
  setMatrix(...matrix) {
    this.#text.style.transform = `matrix(${matrix})`;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {number} opacity
   */
  setBox(x, y, width, height, opacity) {
    const box = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
    Object.assign(this.#box.style, box, { opacity, display: width > 0 ? "block" : "none" });
    Object.assign(this.#text.style, { left: `${-x}px`, top: `${-y}px` });
  }
}

/**
 * Adds the overlay that labels lie on, directly above the canvas and so under any control.
 * @param {HTMLCanvasElement} canvas
 */
export function newOverlay(canvas) {
  const overlay = document.createElement("div");
  overlay.setAttribute("aria-hidden", "true");
  overlay.style.cssText =
    "all:initial;position:absolute;inset:0;overflow:hidden;isolation:isolate;direction:ltr;pointer-events:none;" +
    "user-select:none;-webkit-user-select:none;white-space:pre;text-rendering:geometricPrecision";
  canvas.after(overlay);
  return overlay;
}
