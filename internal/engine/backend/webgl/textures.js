import * as gpu from "./constants.js";
import { crop } from "./crop.js";

/**
 * Makes a texture and leaves it bound to a unit.
 * @param {WebGL2RenderingContext} gl
 * @param {number} unit
 * @param {number} type
 * @param {number} filter
 */
export function newTexture(gl, unit, type, filter) {
  const texture = gl.createTexture();
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(type, texture);
  gl.texParameteri(type, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(type, gl.TEXTURE_MAG_FILTER, filter);
  return texture;
}

/** An array of records, as a texture of words that the shaders fetch from. */
export class Table {
  #gl;
  #unit;
  #wordsPerTexel;
  #rows = 0;
  /** @type {WebGLTexture | null} */
  #texture = null;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {number} unit
   */
  constructor(gl, unit) {
    this.#gl = gl;
    this.#unit = unit;
    this.#wordsPerTexel = unit === gpu.TABLE_ORDER ? 1 : 4;
  }

  /**
   * @param {number} words
   * @param {number} maxSide
   */
  reserve(words, maxSide) {
    const gl = this.#gl;
    const rows = Math.min(Math.max(Math.ceil(words / this.#wordsPerTexel / gpu.TABLE_WIDTH), 1), maxSide);
    if (rows <= this.#rows) return;
    this.#rows = rows;
    gl.deleteTexture(this.#texture);
    this.#texture = newTexture(gl, this.#unit, gl.TEXTURE_2D, gl.NEAREST);
    gl.texStorage2D(gl.TEXTURE_2D, 1, this.#wordsPerTexel === 1 ? gl.R32UI : gl.RGBA32UI, gpu.TABLE_WIDTH, rows);
  }

  /**
   * Replaces a range, as up to three rectangles: the end of a row, whole rows, and the start of one.
   * @param {number} firstWord
   * @param {number} wordCount
   * @param {Uint32Array} memory
   * @param {number} from
   */
  write(firstWord, wordCount, memory, from) {
    const gl = this.#gl;
    const per = this.#wordsPerTexel;
    const format = per === 1 ? gl.RED_INTEGER : gl.RGBA_INTEGER;
    const end = (firstWord + wordCount) / per;
    if (end > this.#rows * gpu.TABLE_WIDTH)
      throw new Error("drowse: there are more sprites than this device's textures can list");
    gl.activeTexture(gl.TEXTURE0 + this.#unit);
    for (let texel = firstWord / per, word = from; texel < end; ) {
      const x = texel % gpu.TABLE_WIDTH;
      const width = Math.min(gpu.TABLE_WIDTH - x, end - texel);
      const height = width === gpu.TABLE_WIDTH ? Math.floor((end - texel) / gpu.TABLE_WIDTH) : 1;
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        x,
        (texel - x) / gpu.TABLE_WIDTH,
        width,
        height,
        format,
        gl.UNSIGNED_INT,
        memory,
        word,
      );
      texel += width * height;
      word += width * height * per;
    }
  }
}

/** The texture array that holds every image. */
export class Atlas {
  #gl;
  #pages = 0;
  #texture;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#texture = this.#create(1, 1);
  }

  /**
   * @param {number} side
   * @param {number} pages
   */
  #create(side, pages) {
    const gl = this.#gl;
    const texture = newTexture(gl, gpu.ATLAS_UNIT, gl.TEXTURE_2D_ARRAY, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, gl.RGBA8, side, side, pages);
    return texture;
  }

  /**
   * Grows or shrinks by a copy on the GPU.
   * @param {number} pages
   */
  reserve(pages) {
    if (pages === this.#pages) return;
    const gl = this.#gl;
    const old = this.#texture;
    const reader = gl.createFramebuffer();
    const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    this.#texture = this.#create(gpu.PAGE_SIZE, pages);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, reader);
    for (let page = 0; page < Math.min(pages, this.#pages); page++) {
      gl.framebufferTextureLayer(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, old, 0, page);
      gl.copyTexSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, 0, page, 0, 0, gpu.PAGE_SIZE, gpu.PAGE_SIZE);
    }
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
    gl.deleteFramebuffer(reader);
    gl.deleteTexture(old);
    this.#pages = pages;
  }

  /**
   * @param {import("./crop.js").Bitmap | undefined} bitmap
   * @param {number} fromX
   * @param {number} fromY
   * @param {number} width
   * @param {number} height
   * @param {number} page
   * @param {number} x
   * @param {number} y
   */
  putBitmap(bitmap, fromX, fromY, width, height, page, x, y) {
    if (!bitmap) return;
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + gpu.ATLAS_UNIT);
    // Given UNPACK_SKIP_PIXELS instead, Firefox and WebKit would convert the whole sheet for each part.
    const isWhole = width === bitmap.width && height === bitmap.height;
    const source = isWhole ? bitmap : crop(bitmap, fromX, fromY, width, height).canvas;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, x, y, page, width, height, 1, gl.RGBA, gl.UNSIGNED_BYTE, source);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }

  /**
   * @param {Uint8Array} pixels
   * @param {number} width
   * @param {number} height
   * @param {number} page
   * @param {number} x
   * @param {number} y
   */
  putPixels(pixels, width, height, page, x, y) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + gpu.ATLAS_UNIT);
    gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, x, y, page, width, height, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }
}
