/** @typedef {ImageBitmap | ImageData | HTMLCanvasElement | OffscreenCanvas} Bitmap */

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let scratch;

/**
 * Draws a rectangle of a bitmap on a canvas of just that size, which is valid until the next call.
 * @param {Bitmap} bitmap
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
export function crop(bitmap, x, y, width, height) {
  if (!scratch) {
    // In memory, so that neither drawing nor reading waits for the GPU.
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    scratch = /** @type {OffscreenCanvasRenderingContext2D} */ (context);
    queueMicrotask(() => {
      scratch = undefined; // it may be as large as a page of the atlas
    });
  }
  const { canvas } = scratch;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  else scratch.clearRect(0, 0, width, height);
  if (bitmap instanceof ImageData) scratch.putImageData(bitmap, -x, -y, x, y, width, height);
  else scratch.drawImage(bitmap, x, y, width, height, 0, 0, width, height);
  return scratch;
}
