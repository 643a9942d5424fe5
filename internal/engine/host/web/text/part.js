import { requireFeature } from "../support.js";
import { BOUNDARY_GRAPHEME, BOUNDARY_INSIDE, BOUNDARY_WORD } from "./constants.js";
import { Label, newOverlay } from "./label.js";

/** Limits, in pixels, the picture of a letter with many stacked accents, or of a font with oversized outlines. */
const MAX_EXTENT = 2048;

/** @param {import("../host.js").Host} host */
export default function (host) {
  requireFeature(Intl.Segmenter);
  const canvas = document.createElement("canvas");
  // In memory, letters are read back without waiting for the GPU.
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  /** @type {FontFace[]} */
  const added = [];
  /** @type {HTMLElement | undefined} */
  let overlay;
  /** @type {Intl.Segmenter[] | undefined} */
  let segmenters;
  let current = "";
  let waiting = false;
  let reportFont = () => {};

  /**
   * @param {string} font
   * @param {boolean} rtl
   */
  function use(font, rtl) {
    if (font !== current) {
      current = font;
      // Geometric precision keeps widths in proportion, so a zoom never moves a line break.
      Object.assign(context, { textRendering: "geometricPrecision", textAlign: "left", fillStyle: "#fff", font });
    }
    context.direction = rtl ? "rtl" : "ltr";
    return context;
  }

  function onFontLoaded() {
    context.font = "1px serif"; // some browsers look a font up only when it is set
    current = "";
    if (!host.signal.aborted) reportFont();
  }

  /**
   * Measuring is what makes the browser fetch a font of the page's.
   * @param {string} font
   * @param {string} text
   * @param {boolean} rtl
   */
  function measure(font, text, rtl) {
    const metrics = use(font, rtl).measureText(text);
    if (!waiting && document.fonts.status === "loading") {
      waiting = true; // not every browser fires loadingdone
      document.fonts.ready.then(() => {
        waiting = false;
        onFontLoaded();
      });
    }
    return metrics;
  }

  return {
    /** @param {() => void} listener */
    listen(listener) {
      reportFont = listener;
      document.fonts.addEventListener("loadingdone", onFontLoaded, { signal: host.signal });
    },

    /** Browsers that resist fingerprinting give made-up pixels. Some only alter the lowest bits, which does no harm. */
    canReadLetters() {
      context.fillStyle = "#808080";
      context.fillRect(0, 0, 8, 1);
      current = "";
      const { data } = context.getImageData(0, 0, 8, 1);
      return data.every((value, i) => Math.abs(value - (i % 4 === 3 ? 255 : 128)) < 16);
    },

    /** @param {Uint8Array<ArrayBuffer>} bytes */
    async addFont(bytes) {
      // Other games on the page share the document's fonts.
      const name = `drowse-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
      const face = await new FontFace(name, bytes).load();
      if (!host.signal.aborted) document.fonts.add(face);
      added.push(face);
      return name;
    },

    /**
     * @param {string} families
     * @param {number} size
     * @param {boolean} bold
     * @param {boolean} italic
     */
    font: (families, size, bold, italic) => `${italic ? "italic " : ""}${bold ? "bold " : ""}${size}px ${families}`,

    /** @param {string} font */
    metrics(font) {
      const m = measure(font, "x", false);
      return [m.fontBoundingBoxAscent, m.fontBoundingBoxDescent];
    },

    /**
     * @param {string} font
     * @param {string} text
     * @param {boolean} rtl
     */
    advance: (font, text, rtl) => measure(font, text, rtl).width,

    /**
     * @param {string} font
     * @param {string} text
     * @param {boolean} rtl
     * @param {number} scale
     * @param {number} shift
     */
    draw(font, text, rtl, scale, shift) {
      const m = measure(font, text, rtl);
      // The measured box is that of unscaled, rounded outlines.
      const extent = (/** @type {number} */ units) =>
        Math.min(Math.ceil((Math.max(units, 0) + 1) * scale) + 2, MAX_EXTENT);
      const [left, top] = [extent(m.actualBoundingBoxLeft), extent(m.actualBoundingBoxAscent)];
      const [width, height] = [left + extent(m.actualBoundingBoxRight), top + extent(m.actualBoundingBoxDescent)];
      if (width > canvas.width || height > canvas.height) {
        canvas.width = Math.max(canvas.width, width);
        canvas.height = Math.max(canvas.height, height);
        current = "";
        use(font, rtl);
      }
      context.clearRect(0, 0, width, height);
      context.setTransform(scale, 0, 0, scale, left + shift, top);
      context.fillText(text, 0, 0);
      context.resetTransform();
      return [-left, -top, width - left, height - top, context.getImageData(0, 0, width, height).data];
    },

    /** @param {string} text */
    boundaries(text) {
      segmenters ??= [new Intl.Segmenter(), new Intl.Segmenter(undefined, { granularity: "word" })];
      const begins = new Uint8Array(text.length).fill(BOUNDARY_INSIDE);
      for (const { index } of segmenters[0].segment(text)) begins[index] = BOUNDARY_GRAPHEME;
      for (const { index } of segmenters[1].segment(text)) {
        if (begins[index] === BOUNDARY_GRAPHEME) begins[index] = BOUNDARY_WORD;
      }
      // Go counts code points, so the second halves of surrogate pairs are dropped.
      return begins.filter((_, i) => (text.charCodeAt(i) & 0xfc00) !== 0xdc00);
    },

    /** @param {number} order */
    newLabel(order) {
      overlay ??= newOverlay(host.canvas);
      return new Label(overlay, order);
    },

    destroy() {
      overlay?.remove();
      for (const face of added) document.fonts.delete(face);
    },
  };
}
