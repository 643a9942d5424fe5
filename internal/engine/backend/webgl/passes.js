import backdrop from "../glsl/backdrop.glsl";
import constants from "../glsl/constants.glsl";
import fragment from "../glsl/pass.frag.glsl";
import declarations from "../glsl/pass.glsl";
import vertex from "../glsl/pass.vert.glsl";
import precision from "../glsl/precision.glsl";
import shading from "../glsl/shading.glsl";
import * as gpu from "./constants.js";
import { backdropOf } from "./programs.js";

/** The sampler, the texture unit and the field of a frame.PassSetup for each picture that a pass may read. */
const PICTURES = /** @type {const} */ ([
  ["uInput", gpu.INPUT_UNIT, gpu.PASS_SETUP_INPUT],
  ["uOriginal", gpu.ORIGINAL_UNIT, gpu.PASS_SETUP_ORIGINAL],
  ["uMask", gpu.MASK_UNIT, gpu.PASS_SETUP_MASK],
]);

/** Sets up the passes of filters, for the renderers of one game. */
export class Passes {
  #shading;
  #ints = new Int32Array();
  #floats = new Float32Array();
  /** The index of the first word of the frame's passes. */
  #first = 0;
  /** @type {Map<number, string>} The names of programs, so that no draw makes a string. */
  #keys = new Map();

  /** @param {import("./shading.js").Shading} shaders */
  constructor(shaders) {
    this.#shading = shaders;
  }

  /** @param {number} address Of Frame.Passes. */
  locate(address) {
    this.#first = address >>> 2;
  }

  /**
   * Makes a pass's program current, with its uniforms and pictures.
   * @param {WebGL2RenderingContext} gl
   * @param {import("./programs.js").Programs} programs
   * @param {ArrayBufferLike} memory
   * @param {Int32Array} c A frame.Command.
   * @param {Map<number, {texture: WebGLTexture | null}>} targets
   * @param {number} flipAt The height of a target whose rows count from the bottom, or 0.
   */
  use(gl, programs, memory, c, targets, flipAt) {
    if (this.#ints.buffer !== memory) {
      this.#ints = new Int32Array(/** @type {ArrayBuffer} */ (memory));
      this.#floats = new Float32Array(/** @type {ArrayBuffer} */ (memory));
    }
    const at = this.#first + c[gpu.COMMAND_FIRST] * (gpu.PASS_SETUP_LENGTH + gpu.PASS_UNIFORMS_LENGTH);
    const program = this.#program(gl, programs, at, backdropOf(c[gpu.COMMAND_BLEND]));
    for (const picture of PICTURES) {
      if (!program.uniforms[picture[0]]) continue;
      gl.activeTexture(gl.TEXTURE0 + picture[1]);
      gl.bindTexture(gl.TEXTURE_2D, targets.get(this.#ints[at + picture[2]])?.texture ?? null);
    }
    gl.uniform4fv(program.uniforms.uPass, this.#floats, at + gpu.PASS_SETUP_LENGTH, gpu.PASS_UNIFORMS_LENGTH);
    gl.uniform3f(program.uniforms.uBox, -c[gpu.COMMAND_BOX_X0], flipAt - c[gpu.COMMAND_BOX_Y0], flipAt ? -1 : 1);
    return program;
  }

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {import("./programs.js").Programs} programs
   * @param {number} at The index of a pass's first word.
   * @param {number} blend A frame.Blend that reads the backdrop, or 0.
   */
  #program(gl, programs, at, blend) {
    const shader = this.#ints[at + gpu.PASS_SETUP_SHADER];
    const variant = this.#ints[at + gpu.PASS_SETUP_VARIANT];
    const number = (shader << 16) | (variant << 8) | blend;
    const key = this.#keys.get(number) ?? `pass ${number}`;
    if (programs.has(key)) return programs.use(key);

    this.#keys.set(number, key);
    const isCopy = shader === gpu.COPY_SHADER;
    const shade = isCopy ? "inColor" : `s${shader}_main`;
    programs.start(key, {
      defines: `#define VARIANT ${variant}\n#define BACKDROP_BLEND ${blend}\n#define SHADE ${shade}\n`,
      vertex,
      fragment:
        precision +
        constants +
        declarations +
        shading +
        backdrop +
        (isCopy ? "" : this.#shading.source(shader)) +
        fragment,
      blame: isCopy ? undefined : () => this.#shading.shaders[shader].name,
    });
    const program = programs.use(key);
    for (const name of ["uPass", "uBox", ...PICTURES.map((picture) => picture[0])]) {
      program.uniforms[name] = gl.getUniformLocation(program.linked, name);
    }
    for (const [name, unit] of PICTURES) gl.uniform1i(program.uniforms[name], unit);
    return program;
  }
}
