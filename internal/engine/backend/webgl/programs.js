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

/** Compiles each variant of the shaders when it is first needed. It assembles them as glsl.Source does. */
export class Programs {
  #gl;
  /** @type {Map<number, Program>} */
  #compiled = new Map();
  /** @type {Program | undefined} */
  #current;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {import("./shading.js").Shading} [shading]
   */
  constructor(gl, shading) {
    this.#gl = gl;
    this.shading = shading;
  }

  /**
   * @param {number} features
   * @param {number} backdropBlend A frame.Blend that reads the backdrop, or 0.
   */
  useSprites(features, backdropBlend) {
    const key = features + backdropBlend * (gpu.SHADER_FEATURES + 1);
    if (!this.#compiled.has(key)) {
      const defines = `#define FEATURES ${features}\n#define BACKDROP_BLEND ${backdropBlend}\n`;
      this.#compile(key, defines, SPRITE_VERTEX, SPRITE_FRAGMENT);
    }
    return this.#use(key);
  }

  useBlit() {
    if (!this.#compiled.has(BLIT)) this.#compile(BLIT, "", BLIT_VERTEX, BLIT_FRAGMENT);
    return this.#use(BLIT);
  }

  /** @param {number} key */
  #use(key) {
    const program = /** @type {Program} */ (this.#compiled.get(key));
    if (program !== this.#current) this.#gl.useProgram(program.linked);
    this.#current = program;
    return program;
  }

  /**
   * @param {number} key
   * @param {string} defines
   * @param {string} vertex
   * @param {string} fragment
   */
  #compile(key, defines, vertex, fragment) {
    const gl = this.#gl;
    const program = gl.createProgram();
    const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].flatMap((type, i) => {
      const shader = gl.createShader(type);
      if (!shader) return []; // the context is lost
      gl.shaderSource(
        shader,
        `#version 300 es\n${defines}#define VARYING ${i === 0 ? `out\n${vertex}` : `in\n${fragment}`}`,
      );
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return [shader];
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [gl.getProgramInfoLog(program), ...shaders.map((shader) => gl.getShaderInfoLog(shader))];
      throw new Error(`drowse: this device cannot compile the shader:\n${logs.join("\n")}`);
    }
    this.#compiled.set(key, new Program(gl, program));
    this.#use(key);
    for (const [unit, name] of gpu.TABLE_UNIFORMS.entries()) gl.uniform1i(gl.getUniformLocation(program, name), unit);
    gl.uniform1i(gl.getUniformLocation(program, "uAtlas"), gpu.ATLAS_UNIT);
    gl.uniform1i(gl.getUniformLocation(program, "uSource"), gpu.SOURCE_UNIT);
  }
}
