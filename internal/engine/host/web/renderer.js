import { Programs } from "./programs.js";
import { Atlas, newTexture, TABLES, Table, Unit } from "./textures.js";

// These follow internal/engine/frame: Op, Blend, and the words of a Command.
const Op = { target: 0, clear: 1, draw: 2, blit: 3, capture: 4 };
const Blend = { normal: 0, add: 1, screen: 2, multiply: 3, replace: 4, firstWithBackdrop: 5 };
const [OP, TARGET, X0, Y0, X1, Y1, BLEND, FEATURES, FIRST, COUNT, FIRST_LENS, LENS_COUNT, SOURCE, X, Y, COLOR, WORDS] =
  Array(17).keys();
const CANVAS = 0;

/**
 * @typedef {object} Target
 * @property {number} width
 * @property {number} height
 * @property {WebGLFramebuffer | null} framebuffer
 * @property {WebGLTexture | null} texture
 */

/** Carries out frame descriptions with WebGL2. It decides nothing, and lasts as long as its context. */
export class Renderer {
  #gl;
  #stage;
  #tables;
  #programs;
  #transparent;
  /** @type {Target} */
  #canvas = { width: 0, height: 0, framebuffer: null, texture: null };
  /** @type {Map<number, Target>} */
  #targets = new Map([[CANVAS, this.#canvas]]);
  /** @type {Target | undefined} */
  #bound;
  #blend = -1;
  #quads = 0;
  /** @type {WebGLTexture | undefined} */
  #backdrop;
  #ints = new Int32Array();
  #words = new Uint32Array();
  #floats = new Float32Array();

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {import("./stage.js").Stage} stage
   */
  constructor(gl, stage) {
    this.#gl = gl;
    this.#stage = stage;
    /** @type {number} A context that is lost already answers null. */
    this.maxSide = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? 2048;
    this.#transparent = gl.getContextAttributes()?.alpha;
    this.#tables = TABLES.map((_, unit) => new Table(gl, unit));
    this.#programs = new Programs(gl);
    this.atlas = new Atlas(gl);
    // Metal and Direct3D take flat varyings from a triangle's first vertex, and imitating GL's last one is slow.
    // All corners of a quad have the same values, so either will do.
    const provoking = gl.getExtension("WEBGL_provoking_vertex");
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    gl.enable(gl.SCISSOR_TEST);
    gl.disable(gl.DITHER);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  }

  /**
   * Sizes everything and uploads the tables. False means that the context is lost.
   * @param {ArrayBuffer} memory
   * @param {number} header The address of a web.header.
   */
  begin(memory, header) {
    if (this.#gl.isContextLost()) return false;
    this.#view(memory);
    const ints = this.#ints;
    const at = header / 4;
    const [width, height, viewX, viewY, , pixelated, pages] = ints.subarray(at);
    if (width > 0) this.#stage.fit(width, height, viewX, viewY, this.#floats[at + 4], pixelated !== 0);
    if (width !== this.#canvas.width || height !== this.#canvas.height) {
      Object.assign(this.#canvas, { width, height });
      this.#bound = undefined;
    }
    this.atlas.reserve(pages);
    for (let i = 0; i < TABLES.length; i++) this.#tables[i].reserve(ints[at + 7 + i], this.maxSide);
    const first = this.#words[at + 7 + TABLES.length] / 4;
    for (let u = first, end = first + 4 * ints[at + 8 + TABLES.length]; u < end; u += 4) {
      this.#tables[ints[u]].write(ints[u + 1], ints[u + 2], this.#words, this.#words[u + 3] / 4);
    }
    return true;
  }

  /**
   * Views go stale when wasm memory grows.
   * @param {ArrayBuffer} memory
   */
  #view(memory) {
    if (this.#ints.buffer === memory) return;
    this.#ints = new Int32Array(memory);
    this.#words = new Uint32Array(memory);
    this.#floats = new Float32Array(memory);
  }

  /**
   * @param {ArrayBuffer} memory
   * @param {number} lenses
   * @param {number} commands
   * @param {number} count
   */
  run(memory, lenses, commands, count) {
    this.#view(memory);
    for (let i = 0; i < count; i++) {
      const c = this.#ints.subarray(commands / 4 + i * WORDS, commands / 4 + (i + 1) * WORDS);
      if (c[OP] === Op.target) {
        this.#define(c[TARGET], c[X1], c[Y1]);
        continue;
      }
      const target = this.#bind(c[TARGET]);
      // The canvas counts its rows from the bottom. Other targets are kept top down, like images.
      const bottom = target === this.#canvas ? target.height - c[Y1] : c[Y0];
      this.#gl.scissor(c[X0], bottom, c[X1] - c[X0], c[Y1] - c[Y0]);
      if (c[OP] === Op.clear) this.#clear(c[COLOR]);
      else if (c[OP] === Op.draw) this.#draw(c, target, bottom, lenses / 4 + 4 * c[FIRST_LENS]);
      else if (c[OP] === Op.blit) this.#blit(c, target);
      else this.#capture(c);
    }
  }

  /**
   * @param {number} id
   * @param {number} width
   * @param {number} height
   */
  #define(id, width, height) {
    const gl = this.#gl;
    const old = this.#targets.get(id);
    gl.deleteFramebuffer(old?.framebuffer ?? null);
    gl.deleteTexture(old?.texture ?? null);
    this.#targets.delete(id);
    this.#bound = undefined;
    if (width === 0) return;
    const texture = newTexture(gl, Unit.source, gl.TEXTURE_2D, gl.NEAREST);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
    this.#targets.set(id, { width, height, texture, framebuffer: gl.createFramebuffer() });
    this.#bind(id);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  }

  /** @param {number} id */
  #bind(id) {
    const gl = this.#gl;
    const target = /** @type {Target} */ (this.#targets.get(id));
    if (target !== this.#bound) {
      this.#bound = target;
      gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
      gl.viewport(0, 0, target.width, target.height);
    }
    return target;
  }

  /** @param {number} color A frame.Color. */
  #clear(color) {
    const gl = this.#gl;
    const alpha = 1 - (color >>> 24) / 255;
    const channel = (/** @type {number} */ shift) => (((color >>> shift) & 255) / 255) * alpha;
    gl.clearColor(channel(16), channel(8), channel(0), alpha);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /** @param {number} mode */
  #setBlend(mode) {
    if (mode === this.#blend) return;
    const gl = this.#gl;
    this.#blend = mode;
    if (mode >= Blend.replace) {
      gl.disable(gl.BLEND);
      return;
    }
    gl.enable(gl.BLEND);
    if (mode === Blend.add) gl.blendFunc(gl.ONE, gl.ONE);
    else if (mode === Blend.screen) gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR);
    else if (mode === Blend.multiply) gl.blendFunc(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA);
    else gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /**
   * @param {Int32Array} c
   * @param {Target} target
   * @param {number} bottom
   * @param {number} lenses
   */
  #draw(c, target, bottom, lenses) {
    const gl = this.#gl;
    const isCanvas = target === this.#canvas;
    const backdropMode = c[BLEND] >= Blend.firstWithBackdrop ? c[BLEND] : 0;
    const uniforms = this.#programs.useSprites(c[FEATURES], backdropMode);
    if (backdropMode) {
      this.#backdrop ??= newTexture(gl, Unit.source, gl.TEXTURE_2D, gl.NEAREST);
      this.#bindSource(this.#backdrop);
      const format = isCanvas && !this.#transparent ? gl.RGB : gl.RGBA;
      gl.copyTexImage2D(gl.TEXTURE_2D, 0, format, c[X0], bottom, c[X1] - c[X0], c[Y1] - c[Y0], 0);
      gl.uniform2i(uniforms.uCorner, c[X0], bottom);
    }
    this.#setBlend(c[BLEND]);
    this.#reserveQuads(c[COUNT]);
    gl.uniform3f(uniforms.uTarget, target.width, target.height, isCanvas ? -1 : 1);
    gl.uniform1i(uniforms.uFirst, c[FIRST]);
    gl.uniform4fv(uniforms.uLenses, this.#floats, lenses, 4 * c[LENS_COUNT]);
    gl.drawElements(gl.TRIANGLES, 6 * c[COUNT], gl.UNSIGNED_INT, 0);
  }

  /**
   * The indices never change: they only let a quad's two triangles share their corners.
   * @param {number} count
   */
  #reserveQuads(count) {
    if (count <= this.#quads) return;
    this.#quads = Math.max(Math.ceil(count * 1.25), 2 * this.#quads, 256);
    const corners = [0, 1, 2, 2, 1, 3];
    const indices = new Uint32Array(6 * this.#quads);
    for (let i = 0; i < indices.length; i++) indices[i] = 4 * Math.floor(i / 6) + corners[i % 6];
    this.#gl.bufferData(this.#gl.ELEMENT_ARRAY_BUFFER, indices, this.#gl.STATIC_DRAW);
  }

  /** @param {WebGLTexture | null} texture */
  #bindSource(texture) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + Unit.source);
    gl.bindTexture(gl.TEXTURE_2D, texture);
  }

  /**
   * @param {Int32Array} c
   * @param {Target} target
   */
  #blit(c, target) {
    const gl = this.#gl;
    const source = /** @type {Target} */ (this.#targets.get(c[SOURCE]));
    const uniforms = this.#programs.useBlit();
    this.#bindSource(source.texture);
    this.#setBlend(c[BLEND]);
    gl.uniform2f(uniforms.uTarget, target.width, target.height);
    gl.uniform4f(uniforms.uFrom, c[X] - c[X0], c[Y] - c[Y0], source.width, source.height);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  /** @param {Int32Array} c */
  #capture(c) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + Unit.atlas);
    gl.copyTexSubImage3D(gl.TEXTURE_2D_ARRAY, 0, c[X], c[Y], c[SOURCE], c[X0], c[Y0], c[X1] - c[X0], c[Y1] - c[Y0]);
  }

  /** @param {number} id */
  read(id) {
    const gl = this.#gl;
    if (gl.isContextLost() || !this.#targets.has(id)) return null;
    const { width, height } = this.#bind(id);
    const pixels = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return { width, height, pixels };
  }

  /** Browsers allow few contexts, and collect them late. */
  destroy() {
    this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
}
