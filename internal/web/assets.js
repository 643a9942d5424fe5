import { download } from "./download.js";

const MAX_PIXELS = 2 ** 28;
const IS_URL = /^(https?:\/\/|data:|blob:|\/\/)/i;

/** @typedef {ImageBitmap | ImageData | HTMLCanvasElement | OffscreenCanvas} Bitmap */

/** Fetches and decodes files, and keeps the bitmaps that Go refers to by number. */
export class Assets {
  /** @type {Map<number, Bitmap>} */
  #bitmaps = new Map();
  #lastId = 0;
  /** @type {OffscreenCanvasRenderingContext2D | undefined} */
  #scratch;
  /** @type {Set<string>} Files that changed on disk, and must not come from the cache. */
  #changed = new Set();
  #asked = 0;
  #arrived = 0;
  #base;
  #signal;
  #onProgress;

  /**
   * @param {string} base
   * @param {AbortSignal} signal
   * @param {(share: number) => void} onProgress
   */
  constructor(base, signal, onProgress) {
    this.#base = base;
    this.#signal = signal;
    this.#onProgress = onProgress;
    signal.addEventListener("abort", () => {
      for (const id of this.#bitmaps.keys()) this.close(id);
    });
  }

  /** @param {string} path */
  resolve(path) {
    return new URL(IS_URL.test(path) ? path : path.split("/").map(encodeURIComponent).join("/"), this.#base).href;
  }

  /** @param {string} path */
  markChanged(path) {
    if (this.#signal.aborted) location.reload(); // a game that has failed can swap nothing
    this.#changed.add(path);
  }

  /** @param {string} path */
  async bytes(path) {
    this.#asked++;
    try {
      const cache = this.#changed.delete(path) ? "reload" : "default";
      const response = await download(this.resolve(path), { signal: this.#signal, cache });
      return new Uint8Array(await response.arrayBuffer());
    } finally {
      // One more may always follow, so the bar never stands full while the game still loads.
      this.#onProgress(++this.#arrived / (this.#asked + 1));
    }
  }

  /** @param {string} path */
  async image(path) {
    return this.decode(await this.bytes(path));
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async decode(bytes) {
    const header = new DataView(bytes.buffer);
    // A PNG of a few kilobytes can claim gigabytes, so its size is checked first.
    if (bytes.length >= 24 && header.getUint32(0) === 0x89504e47) checkSize(header.getUint32(16), header.getUint32(20));
    const bitmap = await createImageBitmap(new Blob([bytes]), {
      premultiplyAlpha: "premultiply",
      colorSpaceConversion: "none",
    }).catch(() => {
      throw new Error("not an image that the browser can decode, or too large for it");
    });
    checkSize(bitmap.width, bitmap.height);
    return bitmap;
  }

  /** @param {Bitmap} bitmap */
  keep(bitmap) {
    this.#bitmaps.set(++this.#lastId, bitmap);
    return this.#lastId;
  }

  /** @param {number} id */
  get(id) {
    return this.#bitmaps.get(id);
  }

  /** @param {number} id */
  close(id) {
    const bitmap = this.#bitmaps.get(id);
    if (bitmap instanceof ImageBitmap) bitmap.close();
    this.#bitmaps.delete(id);
  }

  /**
   * Copies a rectangle of a bitmap into rows of premultiplied pixels.
   * @param {number} id
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {Uint8Array} out
   * @param {number} stride
   */
  read(id, x, y, width, height, out, stride) {
    const context = this.#scratchOf(width, height);
    const bitmap = this.#bitmaps.get(id);
    context.clearRect(0, 0, width, height);
    if (bitmap instanceof ImageData) context.putImageData(bitmap, -x, -y, x, y, width, height);
    else if (bitmap) context.drawImage(bitmap, x, y, width, height, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    for (let row = 0, from = 0; row < height; row++) {
      for (let to = row * stride, end = to + width * 4; to < end; to += 4, from += 4) {
        const alpha = data[from + 3];
        for (let c = 0; c < 3; c++) out[to + c] = (data[from + c] * alpha + 127) / 255;
        out[to + 3] = alpha;
      }
    }
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #scratchOf(width, height) {
    this.#scratch ??= /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
    );
    const { canvas } = this.#scratch;
    if (canvas.width < width || canvas.height < height) Object.assign(canvas, { width, height });
    return this.#scratch;
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
function checkSize(width, height) {
  if (width * height > MAX_PIXELS)
    throw new Error(`${width}x${height} is over the limit of ${MAX_PIXELS} pixels an image`);
}

/**
 * Returns premultiplied pixels as a PNG file.
 * @param {Uint8Array} pixels
 * @param {number} width
 * @param {number} height
 */
export function encodePNG(pixels, width, height) {
  const image = new ImageData(width, height);
  for (let i = 0; i < pixels.length; i++) image.data[i] = i % 4 === 3 ? pixels[i] : (pixels[i] * 255) / pixels[i | 3];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (c) => c.charCodeAt(0));
}
