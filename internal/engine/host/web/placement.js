/** The marks lie this far apart, so that rounding their positions barely affects the measured scale. */
const RULER = 1024;

/**
 * Returns an element's parent as it is laid out, through slots and shadow roots.
 * @param {Element} element
 * @returns {Element | null}
 */
export function layoutParent(element) {
  const parent = element.assignedSlot ?? element.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}

/**
 * Returns the product of the CSS zooms on an element and its ancestors.
 * @param {Element} element
 */
export function cssZoom(element) {
  if (element.currentCSSZoom) return element.currentCSSZoom;
  let zoom = 1; // Safari has no currentCSSZoom
  for (let at = /** @type {Element | null} */ (element); at; at = layoutParent(at)) {
    zoom *= Number.parseFloat(getComputedStyle(at).zoom) || 1;
  }
  return zoom;
}

/** Measures where a box lies in the document. Its bounding rectangle would not show a rotation or a mirror. */
export class Ruler {
  #box;
  #marks;

  /** @param {HTMLElement} box A positioned element. */
  constructor(box) {
    this.#box = box;
    const ruler = box.appendChild(document.createElement("div"));
    ruler.style.cssText = `all:initial;position:absolute;left:0;top:0;width:${RULER}px;height:${RULER}px;visibility:hidden`;
    this.#marks = ["left:0;top:0", "left:100%;top:0", "left:0;top:100%"].map((place) => {
      const mark = ruler.appendChild(document.createElement("div"));
      mark.style.cssText = `all:initial;position:absolute;${place}`;
      return mark;
    });
  }

  /** Returns the 2D matrix from the box's CSS pixels to those of an absolutely positioned child of the body. */
  matrix() {
    const unzoom = String(1 / cssZoom(this.#box));
    const bodyZoom = cssZoom(document.body);
    const [corner, right, down] = this.#marks.map((mark) => {
      mark.style.zoom = unzoom; // Safari divides a rectangle by its element's zoom, and other browsers do not
      const { left, top } = mark.getBoundingClientRect();
      return [(left + scrollX) / bodyZoom, (top + scrollY) / bodyZoom];
    });
    const axis = (/** @type {number[]} */ end) => end.map((value, i) => (value - corner[i]) / RULER);
    return [...axis(right), ...axis(down), ...corner];
  }
}
