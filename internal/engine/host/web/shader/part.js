import { Shading } from "../../../backend/webgl/shading.js";

export default function () {
  const shading = new Shading();
  return {
    shading,
    imports: { setPasses: (/** @type {number} */ address) => shading.passes.locate(address) },
    /**
     * @param {string} name
     * @param {string} glsl
     * @param {number} reads
     */
    add: (name, glsl, reads) => void shading.shaders.push({ name, glsl, reads }),
  };
}
