// The part of the probe that follows a picture to the page, and watches the contexts other than WebGL.

/** @typedef {HTMLCanvasElement | OffscreenCanvas} Canvas */

/**
 * @typedef {object} Routes
 * @property {(canvas: Canvas) => HTMLCanvasElement | undefined} element The element that shows a canvas directly.
 * @property {(canvas: Canvas) => boolean} reachesPage Whether what is drawn on a canvas is shown, directly or as a bitmap.
 * @property {(canvas: Canvas) => string} serial Tells apart the pictures that one offscreen canvas makes in a frame.
 */

const PAINTS_2D = ["drawImage", "putImageData", "fill", "fillRect", "fillText", "stroke", "strokeRect", "strokeText"];

/**
 * @param {import("./probe.js").Tally} tally
 * @param {import("./probe.js").Options} options
 * @param {import("./probe_gl.js").Hook} hook
 * @returns {Routes}
 */
export function watchCanvases(tally, { noraster }, hook) {
  /** @type {WeakMap<Canvas, HTMLCanvasElement>} */
  const placeholders = new WeakMap();
  /** @type {WeakMap<ImageBitmap, Canvas>} */
  const sources = new WeakMap();
  /** @type {WeakSet<Canvas>} The offscreen canvases that have had a bitmap shown. */
  const feeders = new WeakSet();
  /** @type {WeakSet<Canvas>} */
  const withWebGL = new WeakSet();
  /** @type {WeakMap<Canvas, string>} */
  const serials = new WeakMap();

  /** @type {Routes} */
  const routes = {
    element: (canvas) => ("isConnected" in canvas ? canvas : placeholders.get(canvas)),
    reachesPage: (canvas) => feeders.has(canvas) || routes.element(canvas)?.isConnected === true,
    serial(canvas) {
      if (!serials.has(canvas)) serials.set(canvas, ` ${Math.random()}`);
      return serials.get(canvas) ?? "";
    },
  };

  hook(HTMLCanvasElement.prototype, "getContext", (_, canvas) => tally.canvases.add(canvas));
  hook(OffscreenCanvas.prototype, "getContext", ([kind], canvas) => /webgl/.test(kind) && withWebGL.add(canvas));
  const { transferControlToOffscreen } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.transferControlToOffscreen = function () {
    const offscreen = transferControlToOffscreen.call(this);
    tally.canvases.add(this);
    placeholders.set(offscreen, this);
    return offscreen;
  };
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const bitmap = transferToImageBitmap.call(this);
    sources.set(bitmap, this);
    serials.delete(this);
    return bitmap;
  };

  /** @param {Canvas} canvas */
  const paint = (canvas) => {
    if (!routes.reachesPage(canvas)) return;
    tally.touch(true);
    tally.present(routes.element(canvas));
    tally.repaint(routes.serial(canvas), canvas.width * canvas.height);
  };
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const name of PAINTS_2D) hook(prototype, name, (_, context) => paint(context.canvas));
  }

  const { transferFromImageBitmap } = ImageBitmapRenderingContext.prototype;
  ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (bitmap) {
    const source = bitmap && sources.get(bitmap);
    if (!source) {
      paint(this.canvas);
    } else if (routes.reachesPage(this.canvas)) {
      feeders.add(source); // its pixels are counted as they are repainted
      tally.touch(true);
      tally.present(routes.element(this.canvas));
    }
    if (noraster && source && withWebGL.has(source)) bitmap.close();
    else transferFromImageBitmap.call(this, bitmap);
  };
  return routes;
}
