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

  /**
   * Returns a shader's source, whose entry point is `s${index}_main`.
   * @param {number} index
   */
  source(index) {
    return `\n${this.shaders[index].glsl.replaceAll("$", `s${index}_`)}\n`;
  }
}
