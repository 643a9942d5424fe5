import * as gpu from "./constants.js";
import { BLIT_FRAGMENT, BLIT_VERTEX, SPRITE_FRAGMENT, SPRITE_VERTEX } from "./shaders.js";

const UNIFORMS = ["uTarget", "uFirst", "uProjections", "uRotation", "uCorner", "uFrom"];
const BLIT = -1;

/** A linked program. It skips setting a uniform to the value that it has, as most of a patched frame's draws would. */
class Program {
  #gl;
  #target = new Float32Array(3);
  #projections = new Float32Array();

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {WebGLProgram} linked
   */
  constructor(gl, linked) {
    this.#gl = gl;
    this.linked = linked;
    /** @type {Record<string, WebGLUniformLocation | null>} */
    this.uniforms = Object.fromEntries(UNIFORMS.map((name) => [name, gl.getUniformLocation(linked, name)]));
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} direction -1 if the rows count from the bottom.
   */
  setTarget(width, height, direction) {
    const last = this.#target;
    if (last[0] === width && last[1] === height && last[2] === direction) return;
    last[0] = width;
    last[1] = height;
    last[2] = direction;
    this.#gl.uniform3fv(this.uniforms.uTarget, last);
  }

  /**
   * @param {Float32Array} floats
   * @param {number} first
   * @param {number} count
   */
  setProjections(floats, first, count) {
    if (count > this.#projections.length) this.#projections = new Float32Array(count).fill(Number.NaN);
    const last = this.#projections;
    let changed = false;
    for (let i = 0; i < count; i++) {
      const value = floats[first + (i >> 2) * gpu.PROJECTION_LENGTH + (i & 3)]; // the first vec4 of each
      changed ||= last[i] !== value;
      last[i] = value;
    }
    const { uRotation } = this.uniforms;
    if (uRotation) this.#gl.uniform4fv(uRotation, floats, first + gpu.PROJECTION_ROTATION, 4);
    if (changed) this.#gl.uniform4fv(this.uniforms.uProjections, last, 0, count);
  }
}

/**
 * What a program is made of, after the version line.
 * @typedef {object} Source
 * @property {string} defines
 * @property {string} vertex
 * @property {string} fragment
 * @property {() => string} [blame] Names the Go function at fault if the driver refuses the program.
 */

/**
 * Returns a frame.Blend if it reads the backdrop, and otherwise 0.
 * @param {number} mode
 */
export const backdropOf = (mode) => (mode >= gpu.BLEND_OVERLAY && mode <= gpu.BLEND_MULTIPLY_EXACT ? mode : 0);

/**
 * @param {number} features
 * @param {number} backdropBlend
 */
export const spriteVariant = (features, backdropBlend) => features + backdropBlend * (gpu.SHADER_FEATURES + 1);

/**
 * @param {number} features
 * @param {number} backdropBlend
 * @returns {Source}
 */
export const spriteSource = (features, backdropBlend) => ({
  defines: `#define FEATURES ${features}\n#define BACKDROP_BLEND ${backdropBlend}\n`,
  vertex: SPRITE_VERTEX,
  fragment: SPRITE_FRAGMENT,
});

/** Compiles each program when it is first needed. It assembles the shaders as package glsl does. */
export class Programs {
  #gl;
  /** @type {Map<number | string, {linked: WebGLProgram, source: Source, program?: Program}>} */
  #started = new Map();
  /** @type {Program | undefined} */
  #current;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {import("./shading.js").Shading} [shading]
   */
  constructor(gl, shading) {
    this.#gl = gl;
    this.shading = shading;
    this.materials = shading?.materialPrograms(gl, this);
  }

  /**
   * Returns the key of a draw's program, and starts that if it is new.
   * @param {number} features
   * @param {number} backdropBlend A frame.Blend that reads the backdrop, or 0.
   * @param {number} materials A frame.ShaderSet.
   */
  startSprites(features, backdropBlend, materials) {
    if (this.materials && features & gpu.HAS_MATERIALS)
      return this.materials.choose(features, backdropBlend, materials);
    const key = spriteVariant(features, backdropBlend);
    if (!this.has(key)) this.start(key, spriteSource(features, backdropBlend));
    return key;
  }

  useBlit() {
    if (!this.has(BLIT)) this.start(BLIT, { defines: "", vertex: BLIT_VERTEX, fragment: BLIT_FRAGMENT });
    return this.use(BLIT);
  }

  /** @param {number | string} key Numbers are this class's own. */
  has(key) {
    return this.#started.has(key);
  }

  /**
   * Hands a program to the driver, and does not wait for it. Several can then compile at once.
   * @param {number | string} key
   * @param {Source} source
   */
  start(key, source) {
    const linked = this.link(source);
    this.#started.set(key, { linked, source });
    return linked;
  }

  /**
   * Makes a started program current. The first call waits for the driver, and throws if that refuses it.
   * @param {number | string} key
   */
  use(key) {
    const started = /** @type {{linked: WebGLProgram, source: Source, program?: Program}} */ (this.#started.get(key));
    started.program ??= this.#finish(started.linked, started.source);
    if (started.program !== this.#current) this.#gl.useProgram(started.linked);
    this.#current = started.program;
    return started.program;
  }

  /** @param {Source} source */
  link({ defines, vertex, fragment }) {
    const gl = this.#gl;
    const linked = gl.createProgram();
    for (const [i, type] of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].entries()) {
      const shader = gl.createShader(type);
      if (!shader) break; // the context is lost
      gl.shaderSource(
        shader,
        `#version 300 es\n${defines}#define VARYING ${i === 0 ? `out\n${vertex}` : `in\n${fragment}`}`,
      );
      gl.compileShader(shader);
      gl.attachShader(linked, shader);
    }
    gl.linkProgram(linked);
    return linked;
  }

  /** @param {WebGLProgram} linked */
  refuses(linked) {
    return !this.#gl.getProgramParameter(linked, this.#gl.LINK_STATUS) && !this.#gl.isContextLost();
  }

  /**
   * @param {WebGLProgram} linked
   * @param {Source} source
   */
  #finish(linked, source) {
    const gl = this.#gl;
    if (this.refuses(linked)) {
      const logs = [
        gl.getProgramInfoLog(linked),
        ...(gl.getAttachedShaders(linked) ?? []).map((shader) => gl.getShaderInfoLog(shader)),
      ];
      const name = source.blame ? ` ${source.blame()}` : "";
      throw new Error(`drowse: this device cannot compile the shader${name}:\n${logs.join("\n")}`);
    }
    gl.useProgram(linked);
    for (const [unit, name] of gpu.TABLE_UNIFORMS.entries()) gl.uniform1i(gl.getUniformLocation(linked, name), unit);
    gl.uniform1i(gl.getUniformLocation(linked, "uAtlas"), gpu.ATLAS_UNIT);
    gl.uniform1i(gl.getUniformLocation(linked, "uSource"), gpu.SOURCE_UNIT);
    return new Program(gl, linked);
  }
}
