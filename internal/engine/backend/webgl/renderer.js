import * as gpu from "./constants.js";
import { backdropOf, Programs } from "./programs.js";
import { Atlas, newTexture, Table } from "./textures.js";

/**
 * @typedef {object} Target
 * @property {number} width
 * @property {number} height
 * @property {WebGLFramebuffer | null} framebuffer
 * @property {WebGLTexture | null} texture
 */

/** As a frame.Color, whose top byte is transparency. */
const TRANSPARENT = 255 << 24;

/** @param {Int32Array} c A frame.Command. */
const boxWidth = (c) => c[gpu.COMMAND_BOX_X1] - c[gpu.COMMAND_BOX_X0];
/** @param {Int32Array} c */
const boxHeight = (c) => c[gpu.COMMAND_BOX_Y1] - c[gpu.COMMAND_BOX_Y0];

/** Runs a frame's commands on one WebGL2 context. A restored context gets a new Renderer. */
export class Renderer {
  #gl;
  #offscreen;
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
  /** @type {number | undefined} */
  #clearColor;
  #scissor = new Int32Array([-1, 0, 0, 0]);
  /** The command that is being run. */
  #command = new Int32Array(gpu.COMMAND_LENGTH);
  #quads = 0;
  /** @type {WebGLTexture | undefined} Holds a backdrop or a pane, for one draw. */
  #scratch;
  #ints = new Int32Array();
  #words = new Uint32Array();
  #floats = new Float32Array();

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {boolean} transparent Whether the canvas's picture has alpha.
   * @param {boolean} offscreen Whether the canvas's picture is kept in a texture, and not on the context's own canvas.
   * @param {import("./shading.js").Shading} [shading] The game's own shaders, if it has any.
   */
  constructor(gl, transparent, offscreen, shading) {
    this.#gl = gl;
    this.#offscreen = offscreen;
    /** @type {number} A lost context answers null. */
    this.maxSide = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? gpu.PAGE_SIZE;
    this.#transparent = transparent;
    this.#tables = gpu.TABLE_UNIFORMS.map((_, unit) => new Table(gl, unit));
    this.#programs = new Programs(gl, shading);
    this.atlas = new Atlas(gl);
    // Metal and Direct3D take flat varyings from a triangle's first vertex, and imitating GL's last one is slow.
    // All corners of a quad have the same values, so either will do.
    const provoking = gl.getExtension("WEBGL_provoking_vertex");
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    gl.enable(gl.SCISSOR_TEST);
    gl.disable(gl.DITHER);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  }

  get lost() {
    return this.#gl.isContextLost();
  }

  /**
   * Sizes everything and uploads the tables.
   * @param {ArrayBuffer} memory
   * @param {number} header The index of a webgl.header's first word.
   */
  begin(memory, header) {
    this.#view(memory);
    const words = this.#words;
    this.#resize(words[header + gpu.HEADER_WIDTH], words[header + gpu.HEADER_HEIGHT]);
    this.atlas.reserve(words[header + gpu.HEADER_PAGES]);
    for (let i = 0; i < gpu.TABLES; i++) this.#tables[i].reserve(words[header + gpu.HEADER_CAPACITY + i], this.maxSide);
    for (let i = 0; i < words[header + gpu.HEADER_UPLOAD_COUNT]; i++) {
      const at = (words[header + gpu.HEADER_UPLOADS] >>> 2) + i * gpu.UPLOAD_LENGTH;
      const table = this.#tables[words[at + gpu.UPLOAD_TABLE]];
      table.write(words[at + gpu.UPLOAD_FIRST], words[at + gpu.UPLOAD_COUNT], words, words[at + gpu.UPLOAD_WORDS] / 4);
    }
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #resize(width, height) {
    const canvas = this.#canvas;
    if (width === canvas.width && height === canvas.height) return;
    canvas.width = width;
    canvas.height = height;
    this.#bound = undefined;
    if (!this.#offscreen) return;
    this.#free(canvas);
    if (width > 0) this.#allocate(canvas, this.#transparent ? this.#gl.RGBA8 : this.#gl.RGB8);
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
   * @param {boolean} withCanvas If false, only caches and render textures are drawn.
   */
  run(memory, projections, commands, count, withCanvas) {
    this.#view(memory);
    const c = this.#command;
    this.#programs.materials?.startFrame(this.#ints, commands / 4, count, withCanvas);
    for (let i = 0, at = commands / 4; i < count; i++, at += c.length) {
      if (!withCanvas && this.#ints[at + gpu.COMMAND_FOR_CANVAS]) continue;
      for (let word = 0; word < c.length; word++) c[word] = this.#ints[at + word]; // subarray would allocate
      const op = c[gpu.COMMAND_OP];
      if (op === gpu.OP_TARGET) {
        this.#define(c[gpu.COMMAND_TARGET], c[gpu.COMMAND_BOX_X1], c[gpu.COMMAND_BOX_Y1]);
        continue;
      }
      const target = this.#bind(this.#target(c[gpu.COMMAND_TARGET]));
      // The canvas counts its rows from the bottom. Other targets are kept top down, like images.
      const bottom = target === this.#canvas ? target.height - c[gpu.COMMAND_BOX_Y1] : c[gpu.COMMAND_BOX_Y0];
      this.#clip(c[gpu.COMMAND_BOX_X0], bottom, boxWidth(c), boxHeight(c));
      if (op === gpu.OP_CLEAR) this.#clear(c[gpu.COMMAND_COLOR]);
      else if (op === gpu.OP_DRAW) this.#draw(c, target, bottom, projections / 4);
      else if (op === gpu.OP_BLIT) this.#blit(c, target);
      else if (op === gpu.OP_HALVE) this.#halve(c);
      else if (op === gpu.OP_PASS) this.#pass(c, target, bottom);
      else this.#capture(c);
    }
  }

  /** @param {number} id */
  #target(id) {
    return /** @type {Target} */ (this.#targets.get(id));
  }

  /**
   * @param {number} id
   * @param {number} width
   * @param {number} height
   */
  #define(id, width, height) {
    const old = this.#targets.get(id);
    if (old) this.#free(old);
    this.#targets.delete(id);
    if (width === 0) return;
    const target = { width, height, framebuffer: null, texture: null };
    this.#allocate(target, this.#gl.RGBA8);
    this.#targets.set(id, target);
  }

  /**
   * @param {Target} target
   * @param {number} format
   */
  #allocate(target, format) {
    const gl = this.#gl;
    target.texture = newTexture(gl, gpu.SOURCE_UNIT, gl.TEXTURE_2D, gl.NEAREST);
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, target.width, target.height);
    target.framebuffer = gl.createFramebuffer();
    this.#bind(target);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target.texture, 0);
  }

  /** @param {Target} target */
  #free(target) {
    this.#gl.deleteFramebuffer(target.framebuffer);
    this.#gl.deleteTexture(target.texture);
    this.#bound = undefined;
  }

  /** @param {Target} target */
  #bind(target) {
    const gl = this.#gl;
    if (target !== this.#bound) {
      this.#bound = target;
      gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
      gl.viewport(0, 0, target.width, target.height);
    }
    return target;
  }

  /**
   * @param {number} x
   * @param {number} bottom
   * @param {number} width
   * @param {number} height
   */
  #clip(x, bottom, width, height) {
    const last = this.#scissor;
    if (last[0] === x && last[1] === bottom && last[2] === width && last[3] === height) return;
    last[0] = x;
    last[1] = bottom;
    last[2] = width;
    last[3] = height;
    this.#gl.scissor(x, bottom, width, height);
  }

  /** @param {number} color A frame.Color. */
  #clear(color) {
    const gl = this.#gl;
    if (color !== this.#clearColor) {
      this.#clearColor = color;
      const alpha = 1 - (color >>> 24) / 255;
      const scale = alpha / 255;
      gl.clearColor(((color >>> 16) & 255) * scale, ((color >>> 8) & 255) * scale, (color & 255) * scale, alpha);
    }
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /** @param {number} mode */
  #setBlend(mode) {
    if (mode === this.#blend) return;
    const gl = this.#gl;
    this.#blend = mode;
    if (mode === gpu.BLEND_REPLACE || backdropOf(mode)) {
      gl.disable(gl.BLEND);
      return;
    }
    gl.enable(gl.BLEND);
    if (mode === gpu.BLEND_ADD) gl.blendFunc(gl.ONE, gl.ONE);
    else if (mode === gpu.BLEND_SCREEN) gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR);
    else if (mode === gpu.BLEND_MULTIPLY) gl.blendFunc(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA);
    else if (mode === gpu.BLEND_FILL) gl.blendFunc(gl.SRC_ALPHA_SATURATE, gl.ONE);
    else gl.blendFunc(mode === gpu.BLEND_ERASE ? gl.ZERO : gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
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
    const key = this.#programs.startSprites(
      c[gpu.COMMAND_FEATURES],
      backdropOf(c[gpu.COMMAND_BLEND]),
      c[gpu.COMMAND_MATERIALS],
    );
    const program = this.#programs.use(key);
    this.#prepareBlend(c, target, bottom, program.uniforms);
    this.#reserveQuads(c[gpu.COMMAND_COUNT]);
    program.setTarget(target.width, target.height, isCanvas ? -1 : 1);
    gl.uniform1i(program.uniforms.uFirst, c[gpu.COMMAND_FIRST]);
    const first = projections + gpu.PROJECTION_LENGTH * c[gpu.COMMAND_FIRST_PROJECTION];
    program.setProjections(this.#floats, first, 4 * c[gpu.COMMAND_PROJECTION_COUNT]);
    gl.drawElements(gl.TRIANGLES, 6 * c[gpu.COMMAND_COUNT], gl.UNSIGNED_INT, 0);
  }

  /**
   * @param {Int32Array} c
   * @param {Target} target
   * @param {number} bottom
   */
  #pass(c, target, bottom) {
    const gl = this.#gl;
    const flipAt = target === this.#canvas ? target.height : 0;
    const program = this.#programs.shading?.passes.use(gl, this.#programs, this.#ints.buffer, c, this.#targets, flipAt);
    if (program) this.#prepareBlend(c, target, bottom, program.uniforms);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  /**
   * Sets a command's blend mode. If that reads the backdrop, it gives the current program a copy.
   * @param {Int32Array} c
   * @param {Target} target
   * @param {number} bottom
   * @param {Record<string, WebGLUniformLocation | null>} uniforms
   */
  #prepareBlend(c, target, bottom, uniforms) {
    const gl = this.#gl;
    if (backdropOf(c[gpu.COMMAND_BLEND])) {
      this.#bindScratch();
      const format = target === this.#canvas && !this.#transparent ? gl.RGB : gl.RGBA;
      gl.copyTexImage2D(gl.TEXTURE_2D, 0, format, c[gpu.COMMAND_BOX_X0], bottom, boxWidth(c), boxHeight(c), 0);
      gl.uniform2i(uniforms.uCorner, c[gpu.COMMAND_BOX_X0], bottom);
    }
    this.#setBlend(c[gpu.COMMAND_BLEND]);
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

  #bindScratch() {
    this.#scratch ??= newTexture(this.#gl, gpu.SOURCE_UNIT, this.#gl.TEXTURE_2D, this.#gl.NEAREST);
    this.#bindSource(this.#scratch);
  }

  /**
   * @param {Int32Array} c
   * @param {Target} target
   */
  #blit(c, target) {
    const source = this.#target(c[gpu.COMMAND_SOURCE]);
    this.#bindSource(source.texture);
    this.#setBlend(c[gpu.COMMAND_BLEND]);
    this.#cover(target, source, c[gpu.COMMAND_X] - c[gpu.COMMAND_BOX_X0], c[gpu.COMMAND_Y] - c[gpu.COMMAND_BOX_Y0]);
  }

  /**
   * Fills the scissor box from the bound source, whose pixel (x, y) lies at the target's corner.
   * @param {Target} target
   * @param {{width: number, height: number}} source
   * @param {number} x
   * @param {number} y
   */
  #cover(target, source, x, y) {
    const gl = this.#gl;
    const { uniforms } = this.#programs.useBlit();
    gl.uniform3f(uniforms.uTarget, target.width, target.height, target === this.#canvas ? -1 : 1);
    gl.uniform4f(uniforms.uFrom, x, y, source.width, source.height);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  /** @param {Int32Array} c */
  #halve(c) {
    const gl = this.#gl;
    const x = c[gpu.COMMAND_BOX_X0];
    const y = c[gpu.COMMAND_BOX_Y0];
    const width = boxWidth(c) >> 1 || 1;
    const height = boxHeight(c) >> 1 || 1;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#target(c[gpu.COMMAND_SOURCE]).framebuffer);
    this.#bound = undefined;
    this.#clip(0, 0, width, height);
    gl.blitFramebuffer(x, y, x + boxWidth(c), y + boxHeight(c), 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.LINEAR);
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
   * Returns a square of an offscreen picture. Its pixels stay on the GPU.
   * @param {number} x
   * @param {number} y
   * @param {number} side
   */
  cut(x, y, side) {
    const gl = this.#gl;
    const output = /** @type {OffscreenCanvas} */ (gl.canvas);
    if (output.width !== side) output.width = output.height = side;
    const picture = this.#bind(this.#canvas);
    const width = Math.min(side, picture.width - x);
    const height = Math.min(side, picture.height - y);
    const top = picture.height - y;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    this.#clip(0, 0, side, side);
    gl.blitFramebuffer(x, top - height, x + width, top, 0, side - height, width, side, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, picture.framebuffer);
    return output.transferToImageBitmap();
  }

  /**
   * Replaces a part of the canvas with a pane.
   * @param {HTMLCanvasElement} pane
   * @param {number} x
   * @param {number} y
   */
  paste(pane, x, y) {
    const gl = this.#gl;
    this.#clipCanvas(x, y, pane.width);
    this.#bindScratch();
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, pane);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    this.#setBlend(gpu.BLEND_REPLACE);
    this.#cover(this.#canvas, pane, -x, -y);
  }

  /**
   * Makes a square of the canvas transparent.
   * @param {number} x
   * @param {number} y
   * @param {number} side
   */
  erase(x, y, side) {
    this.#clipCanvas(x, y, side);
    this.#clear(TRANSPARENT);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} side
   */
  #clipCanvas(x, y, side) {
    this.#clip(x, this.#bind(this.#canvas).height - y - side, side, side);
  }

  /**
   * Returns a target's width or height, or 0 if it cannot be read.
   * @param {number} id
   * @param {number} vertical
   */
  side(id, vertical) {
    const target = this.lost ? undefined : this.#targets.get(id);
    return (vertical ? target?.height : target?.width) ?? 0;
  }

  /**
   * @param {number} id
   * @param {Uint8Array} pixels
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  read(id, pixels, x, y, width, height) {
    const gl = this.#gl;
    this.#bind(this.#target(id));
    gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }

  /** Frees the context now, since browsers allow only a few and are slow to collect them. */
  destroy() {
    this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
}
