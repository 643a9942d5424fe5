import * as gpu from "./constants.js";
import { Programs } from "./programs.js";
import { Atlas, newTexture, Table } from "./textures.js";

/**
 * The canvas's place on the page.
 * @typedef {object} Surface
 * @property {(width: number, height: number, x: number, y: number, enlarge: number, pixelated: boolean) => void} fit
 */

/**
 * @typedef {object} Target
 * @property {number} width
 * @property {number} height
 * @property {WebGLFramebuffer | null} framebuffer
 * @property {WebGLTexture | null} texture
 */

/** @param {Int32Array} c A frame.Command. */
const boxWidth = (c) => c[gpu.COMMAND_BOX_X1] - c[gpu.COMMAND_BOX_X0];
/** @param {Int32Array} c */
const boxHeight = (c) => c[gpu.COMMAND_BOX_Y1] - c[gpu.COMMAND_BOX_Y0];

/** Runs a frame's commands with WebGL2. A restored context gets a new Renderer. */
export class Renderer {
  #gl;
  #surface;
  #tables;
  #programs;
  #transparent;
  /** @type {Target} */
  #canvas = { width: 0, height: 0, framebuffer: null, texture: null };
  /** @type {Map<number, Target>} */
  #targets = new Map([[gpu.CANVAS, this.#canvas]]);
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
   * @param {Surface} surface
   */
  constructor(gl, surface) {
    this.#gl = gl;
    this.#surface = surface;
    /** @type {number} A lost context answers null. */
    this.maxSide = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? gpu.PAGE_SIZE;
    this.#transparent = gl.getContextAttributes()?.alpha;
    this.#tables = gpu.TABLE_UNIFORMS.map((_, unit) => new Table(gl, unit));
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
   * @param {number} address Of a webgl.header.
   */
  begin(memory, address) {
    if (this.#gl.isContextLost()) return false;
    this.#view(memory);
    const words = this.#words;
    const header = this.#ints.subarray(address / 4);
    const width = header[gpu.HEADER_WIDTH];
    const height = header[gpu.HEADER_HEIGHT];
    if (width > 0) {
      const enlarge = this.#floats[address / 4 + gpu.HEADER_ENLARGE];
      const pixelated = header[gpu.HEADER_PIXELATED] !== 0;
      this.#surface.fit(width, height, header[gpu.HEADER_VIEW_X], header[gpu.HEADER_VIEW_Y], enlarge, pixelated);
    }
    if (width !== this.#canvas.width || height !== this.#canvas.height) {
      Object.assign(this.#canvas, { width, height });
      this.#bound = undefined;
    }
    this.atlas.reserve(header[gpu.HEADER_PAGES]);
    for (let i = 0; i < gpu.TABLES; i++) this.#tables[i].reserve(header[gpu.HEADER_CAPACITY + i], this.maxSide);
    for (let i = 0; i < header[gpu.HEADER_UPLOAD_COUNT]; i++) {
      const at = (header[gpu.HEADER_UPLOADS] >>> 2) + i * gpu.UPLOAD_LENGTH;
      const table = this.#tables[words[at + gpu.UPLOAD_TABLE]];
      table.write(words[at + gpu.UPLOAD_FIRST], words[at + gpu.UPLOAD_COUNT], words, words[at + gpu.UPLOAD_WORDS] / 4);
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
   * @param {number} projections
   * @param {number} commands
   * @param {number} count
   */
  run(memory, projections, commands, count) {
    this.#view(memory);
    for (let i = 0; i < count; i++) {
      const c = this.#ints.subarray(commands / 4 + i * gpu.COMMAND_LENGTH);
      const op = c[gpu.COMMAND_OP];
      if (op === gpu.OP_TARGET) {
        this.#define(c[gpu.COMMAND_TARGET], c[gpu.COMMAND_BOX_X1], c[gpu.COMMAND_BOX_Y1]);
        continue;
      }
      const target = this.#bind(c[gpu.COMMAND_TARGET]);
      // The canvas counts its rows from the bottom. Other targets are kept top down, like images.
      const bottom = target === this.#canvas ? target.height - c[gpu.COMMAND_BOX_Y1] : c[gpu.COMMAND_BOX_Y0];
      this.#gl.scissor(c[gpu.COMMAND_BOX_X0], bottom, boxWidth(c), boxHeight(c));
      if (op === gpu.OP_CLEAR) this.#clear(c[gpu.COMMAND_COLOR]);
      else if (op === gpu.OP_DRAW) this.#draw(c, target, bottom, projections / 4);
      else if (op === gpu.OP_BLIT) this.#blit(c, target);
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
    const texture = newTexture(gl, gpu.SOURCE_UNIT, gl.TEXTURE_2D, gl.NEAREST);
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
    if (mode === gpu.BLEND_REPLACE || mode >= gpu.BLEND_OVERLAY) {
      gl.disable(gl.BLEND);
      return;
    }
    gl.enable(gl.BLEND);
    if (mode === gpu.BLEND_ADD) gl.blendFunc(gl.ONE, gl.ONE);
    else if (mode === gpu.BLEND_SCREEN) gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR);
    else if (mode === gpu.BLEND_MULTIPLY) gl.blendFunc(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA);
    else gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /**
   * @param {Int32Array} c
   * @param {Target} target
   * @param {number} bottom
   * @param {number} projections The index of their first word.
   */
  #draw(c, target, bottom, projections) {
    const gl = this.#gl;
    const isCanvas = target === this.#canvas;
    const backdropBlend = c[gpu.COMMAND_BLEND] >= gpu.BLEND_OVERLAY ? c[gpu.COMMAND_BLEND] : 0;
    const uniforms = this.#programs.useSprites(c[gpu.COMMAND_FEATURES], backdropBlend);
    if (backdropBlend) {
      this.#backdrop ??= newTexture(gl, gpu.SOURCE_UNIT, gl.TEXTURE_2D, gl.NEAREST);
      this.#bindSource(this.#backdrop);
      const format = isCanvas && !this.#transparent ? gl.RGB : gl.RGBA;
      gl.copyTexImage2D(gl.TEXTURE_2D, 0, format, c[gpu.COMMAND_BOX_X0], bottom, boxWidth(c), boxHeight(c), 0);
      gl.uniform2i(uniforms.uCorner, c[gpu.COMMAND_BOX_X0], bottom);
    }
    this.#setBlend(c[gpu.COMMAND_BLEND]);
    this.#reserveQuads(c[gpu.COMMAND_COUNT]);
    gl.uniform3f(uniforms.uTarget, target.width, target.height, isCanvas ? -1 : 1);
    gl.uniform1i(uniforms.uFirst, c[gpu.COMMAND_FIRST]);
    const first = projections + 4 * c[gpu.COMMAND_FIRST_PROJECTION]; // each is one vec4
    gl.uniform4fv(uniforms.uProjections, this.#floats, first, 4 * c[gpu.COMMAND_PROJECTION_COUNT]);
    gl.drawElements(gl.TRIANGLES, 6 * c[gpu.COMMAND_COUNT], gl.UNSIGNED_INT, 0);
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
    gl.activeTexture(gl.TEXTURE0 + gpu.SOURCE_UNIT);
    gl.bindTexture(gl.TEXTURE_2D, texture);
  }

  /**
   * @param {Int32Array} c
   * @param {Target} target
   */
  #blit(c, target) {
    const gl = this.#gl;
    const source = /** @type {Target} */ (this.#targets.get(c[gpu.COMMAND_SOURCE]));
    const uniforms = this.#programs.useBlit();
    this.#bindSource(source.texture);
    this.#setBlend(c[gpu.COMMAND_BLEND]);
    gl.uniform2f(uniforms.uTarget, target.width, target.height);
    gl.uniform4f(
      uniforms.uFrom,
      c[gpu.COMMAND_X] - c[gpu.COMMAND_BOX_X0],
      c[gpu.COMMAND_Y] - c[gpu.COMMAND_BOX_Y0],
      source.width,
      source.height,
    );
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  /** @param {Int32Array} c */
  #capture(c) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + gpu.ATLAS_UNIT);
    gl.copyTexSubImage3D(
      gl.TEXTURE_2D_ARRAY,
      0,
      c[gpu.COMMAND_X],
      c[gpu.COMMAND_Y],
      c[gpu.COMMAND_SOURCE],
      c[gpu.COMMAND_BOX_X0],
      c[gpu.COMMAND_BOX_Y0],
      boxWidth(c),
      boxHeight(c),
    );
  }

  /**
   * Returns a target's width or height, or 0 if it cannot be read.
   * @param {number} id
   * @param {number} vertical
   */
  side(id, vertical) {
    const target = this.#gl.isContextLost() ? undefined : this.#targets.get(id);
    return (vertical ? target?.height : target?.width) ?? 0;
  }

  /**
   * @param {number} id
   * @param {Uint8Array} pixels
   */
  read(id, pixels) {
    const gl = this.#gl;
    const { width, height } = this.#bind(id);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }

  /** Frees the context now, since browsers allow only a few and are slow to collect them. */
  destroy() {
    this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
}
