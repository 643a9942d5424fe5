import { Shading } from "../../../backend/webgl/shading.js";

export default function () {
  const shading = new Shading();
  return {
    shading,
    /**
     * @param {string} name
     * @param {string} glsl
     * @param {number} reads
     */
    add: (name, glsl, reads) => void shading.shaders.push({ name, glsl, reads }),
  };
}
