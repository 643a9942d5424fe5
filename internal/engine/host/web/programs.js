import { BLIT_FRAGMENT, BLIT_VERTEX, SPRITE_FRAGMENT, SPRITE_VERTEX } from "./shaders.js";
import { TABLES, Unit } from "./textures.js";

/** The bits of frame.Features, by their names in the shaders. */
const FEATURES = ["NEAREST", "LINEAR", "SHAPES", "CLIP", "REPEAT", "MOTION", "ADD"];
const UNIFORMS = ["uTarget", "uFirst", "uLenses", "uCorner", "uFrom"];
const BLIT = -1;

/** @typedef {Record<string, WebGLUniformLocation | null>} Uniforms */

/** Compiles the shaders, each variant when it is first needed. */
export class Programs {
  #gl;
  /** @type {Map<number, {program: WebGLProgram, uniforms: Uniforms}>} */
  #compiled = new Map();
  /** @type {WebGLProgram | undefined} */
  #current;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
  }

  /**
   * @param {number} features
   * @param {number} backdropMode The frame.Blend that the shader works out itself, or 0.
   */
  useSprites(features, backdropMode) {
    const key = features | (backdropMode << 16);
    if (!this.#compiled.has(key)) {
      const defines = FEATURES.map((name, bit) => `#define ${name} ${(features >> bit) & 1}\n`).join("");
      this.#compile(key, `${defines}#define MODE ${backdropMode}\n`, SPRITE_VERTEX, SPRITE_FRAGMENT);
    }
    return this.#use(key);
  }

  useBlit() {
    if (!this.#compiled.has(BLIT)) this.#compile(BLIT, "", BLIT_VERTEX, BLIT_FRAGMENT);
    return this.#use(BLIT);
  }

  /** @param {number} key */
  #use(key) {
    const { program, uniforms } = /** @type {{program: WebGLProgram, uniforms: Uniforms}} */ (this.#compiled.get(key));
    if (program !== this.#current) this.#gl.useProgram(program);
    this.#current = program;
    return uniforms;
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
      gl.shaderSource(shader, `#version 300 es\n${defines}${i === 0 ? vertex : fragment}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return [shader];
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [gl.getProgramInfoLog(program), ...shaders.map((shader) => gl.getShaderInfoLog(shader))];
      throw new Error(`drowse: this device cannot compile the shader:\n${logs.join("\n")}`);
    }
    const uniforms = Object.fromEntries(UNIFORMS.map((name) => [name, gl.getUniformLocation(program, name)]));
    this.#compiled.set(key, { program, uniforms });
    this.#use(key);
    for (const [unit, name] of TABLES.entries()) gl.uniform1i(gl.getUniformLocation(program, name), unit);
    gl.uniform1i(gl.getUniformLocation(program, "uAtlas"), Unit.atlas);
    gl.uniform1i(gl.getUniformLocation(program, "uSource"), Unit.source);
  }
}
