import { MaterialPrograms } from "./materials.js";
import { Passes } from "./passes.js";

/**
 * A frame.Shader.
 * @typedef {object} Shader
 * @property {string} name
 * @property {string} glsl
 * @property {number} reads
 */

/** What the renderers of one game need for its own shaders. Only a game that has some downloads this. */
export class Shading {
  /** @type {Shader[]} As Frame.Shaders. */
  shaders = [];
  passes = new Passes(this);

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {import("./programs.js").Programs} programs
   */
  materialPrograms(gl, programs) {
    return new MaterialPrograms(gl, programs, this);
  }

  /**
   * Returns a shader's source, whose entry point is `s${index}_main`.
   * @param {number} index
   */
  source(index) {
    return `\n${this.shaders[index].glsl.replaceAll("$", `s${index}_`)}\n`;
  }
}
