import { crop } from "../../backend/webgl/crop.js";
import { decodeImage } from "./decode.js";
import { download } from "./download.js";
import { findNewer, nameIn, versionOf, withVersion } from "./update.js";

const IS_URL = /^(https?:\/\/|data:|blob:|\/\/)/i;
const UPDATED = "the game has been updated since this page was opened; reload the page";

/** @typedef {import("../../backend/webgl/crop.js").Bitmap} Bitmap */

/** Fetches and decodes files, and keeps the bitmaps that Go refers to by number. */
export class Assets {
  /** @type {Map<number, Bitmap>} */
  #bitmaps = new Map();
  #lastId = 0;
  /** @type {Set<string>} Files that changed on disk, and must not come from the cache. */
  #changed = new Set();
  #requested = 0;
  #finished = 0;
  #base;
  #build;
  /** The version of each asset that was built with this program. */
  #versions;
  #signal;
  #onProgress;

  /**
   * @param {string} base
   * @param {import("./loader.js").Build} build
   * @param {AbortSignal} signal
   * @param {(fraction: number) => void} onProgress
   */
  constructor(base, build, signal, onProgress) {
    this.#base = new URL(".", base).href;
    this.#build = build;
    this.#versions = new Map(build.versions);
    this.#signal = signal;
    this.#onProgress = onProgress;
    signal.addEventListener("abort", () => {
      for (const id of this.#bitmaps.keys()) this.close(id);
    });
  }

  /**
   * Returns a file's URL. That of an asset has its version, so that no cache answers with another build's.
   * @param {string} path
   */
  resolve(path) {
    const { url, version } = this.#find(path);
    return version ? withVersion(url, version) : url;
  }

  /** @param {string} path */
  #find(path) {
    const url = new URL(IS_URL.test(path) ? path : path.split("/").map(encodeURIComponent).join("/"), this.#base).href;
    const name = /[?#]/.test(url) ? undefined : nameIn(this.#base, url);
    return { url, name, version: name && this.#versions.get(name) };
  }

  /** @param {string} path */
  markChanged(path) {
    if (this.#signal.aborted) location.reload(); // a game that has failed cannot swap the file
    this.#changed.add(path);
    this.#versions.delete(this.#find(path).name ?? "");
  }

  /** @param {string} path */
  async bytes(path) {
    this.#requested++;
    try {
      const { url, name, version } = this.#find(path);
      if (version) return await this.#fetchVersion(url, version);
      if (this.#changed.delete(path)) return await this.#fetch(url, "reload");
      return await this.#fetch(url, name && this.#build.versions ? "no-cache" : "default");
    } finally {
      // Another request may follow, so the total counts one more, and the bar is never full during a load.
      this.#onProgress(++this.#finished / (this.#requested + 1));
    }
  }

  /**
   * A host ignores the version in the URL, and after an update answers with the new build's file.
   * @param {string} url
   * @param {string} version
   */
  async #fetchVersion(url, version) {
    const bytes = await this.#fetch(withVersion(url, version), "default", version).catch(() => undefined);
    if (bytes) return bytes;
    if (await findNewer(this.#build)) throw new Error(UPDATED);
    // The file was edited or recompressed on the host, or a service worker knows it only by its plain URL.
    return this.#fetch(url, "no-cache");
  }

  /**
   * @param {string} url
   * @param {RequestCache} cache
   * @param {string} [version] Any other is an error, unless the host says that the file belongs to no build.
   */
  async #fetch(url, cache, version) {
    const response = await download(url, { signal: this.#signal, cache });
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (version && !response.headers.has("drowse-unversioned") && versionOf(bytes) !== version)
      throw new Error(UPDATED);
    return bytes;
  }

  /** @param {string} path */
  async image(path) {
    return decodeImage(await this.bytes(path));
  }

  decode = decodeImage;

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
    const bitmap = this.#bitmaps.get(id);
    if (!bitmap) return;
    const { data } = crop(bitmap, x, y, width, height).getImageData(0, 0, width, height);
    for (let row = 0, from = 0; row < height; row++) {
      for (let to = row * stride, end = to + width * 4; to < end; to += 4, from += 4) {
        const alpha = data[from + 3];
        for (let c = 0; c < 3; c++) out[to + c] = (data[from + c] * alpha + 127) / 255;
        out[to + 3] = alpha;
      }
    }
  }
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
