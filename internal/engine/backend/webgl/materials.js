import fragment from "../glsl/material.frag.glsl";
import common from "../glsl/material.glsl";
import vertex from "../glsl/material.vert.glsl";
import inputs from "../glsl/shading.glsl";
import * as gpu from "./constants.js";
import { backdropOf, spriteSource, spriteVariant } from "./programs.js";

/** The frames in a row for which a draw puts up with a program that holds twice the shaders that it needs. */
const PATIENCE = 120;

/**
 * Adds code to a shader. Firefox initializes every varying at the start of main, so none may be declared after that.
 * @param {string} shader
 * @param {string} code
 */
const beforeMain = (shader, code) => shader.replace("void main()", (main) => `\n${code}\n${main}`);

/**
 * A sprite program with some of the game's shaders.
 * @typedef {object} Bundle
 * @property {string} key
 * @property {number} set A frame.ShaderSet.
 * @property {number[]} shaders Their indexes.
 * @property {WebGLProgram} [linked]
 */

/**
 * The bundle that draws one set of shaders.
 * @typedef {object} Choice
 * @property {Bundle} bundle
 * @property {number[]} needs
 * @property {number} known How many shaders the game had. A later one may share a bit of the set.
 * @property {number} first The frame since which it has been used in every frame.
 * @property {number} last
 * @property {Bundle} [narrower] One that is compiling.
 */

/**
 * Chooses the programs for draws with materials, on one context.
 *
 * Waiting for the driver stalls the game, so a draw takes any program that holds its shaders, and a new one also
 * takes in those of the last that it overlaps. Materials that come and go thus compile once or twice each.
 */
export class MaterialPrograms {
  #gl;
  #programs;
  #shading;
  #parallel;
  /** @type {Map<number, {bundles: Bundle[], choices: Map<number, Choice>}>} By features and blend mode. */
  #variants = new Map();
  #frame = 0;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {import("./programs.js").Programs} programs
   * @param {import("./shading.js").Shading} shading
   */
  constructor(gl, programs, shading) {
    this.#gl = gl;
    this.#programs = programs;
    this.#shading = shading;
    this.#parallel = gl.getExtension("KHR_parallel_shader_compile");
  }

  /**
   * Starts all the sprite programs that a frame lacks, so that the driver can compile them side by side.
   * @param {Int32Array} ints
   * @param {number} first The index of the first command.
   * @param {number} count
   * @param {boolean} withCanvas
   */
  startFrame(ints, first, count, withCanvas) {
    this.#frame++;
    for (let i = 0, at = first; i < count; i++, at += gpu.COMMAND_LENGTH) {
      if (ints[at + gpu.COMMAND_OP] !== gpu.OP_DRAW) continue;
      if (!withCanvas && ints[at + gpu.COMMAND_FOR_CANVAS]) continue;
      const blend = backdropOf(ints[at + gpu.COMMAND_BLEND]);
      this.#programs.startSprites(ints[at + gpu.COMMAND_FEATURES], blend, ints[at + gpu.COMMAND_MATERIALS]);
    }
  }

  /**
   * Returns the key of a draw's program, and starts that if it is new.
   * @param {number} features
   * @param {number} backdropBlend
   * @param {number} set A frame.ShaderSet.
   */
  choose(features, backdropBlend, set) {
    let variant = this.#variants.get(spriteVariant(features, backdropBlend));
    if (!variant) {
      variant = { bundles: [], choices: new Map() };
      this.#variants.set(spriteVariant(features, backdropBlend), variant);
    }
    let choice = variant.choices.get(set);
    const known = this.#shading.shaders.length;
    if (choice?.known !== known) {
      const needs = this.#members(set);
      const bundle = this.#cover(variant.bundles, features, backdropBlend, set);
      choice = { bundle, needs, known, first: this.#frame, last: this.#frame };
      variant.choices.set(set, choice);
    }
    if (choice.last < this.#frame - 1) choice.first = this.#frame;
    choice.last = this.#frame;
    if (choice.narrower && this.#isReady(choice.narrower)) {
      variant.bundles.push(choice.narrower);
      choice.bundle = choice.narrower;
      choice.narrower = undefined;
    }
    const wasteful = choice.bundle.shaders.length >= Math.max(2 * choice.needs.length, 1);
    if (wasteful && this.#frame - choice.first >= PATIENCE)
      choice.narrower ??= this.#start(features, backdropBlend, set);
    return choice.bundle.key;
  }

  /** @param {number} set */
  #members(set) {
    return [...this.#shading.shaders.keys()].filter((index) => set & (1 << (index % gpu.SHADER_SET_BITS)));
  }

  /**
   * Returns the smallest bundle that holds a set, or else a new one.
   * @param {Bundle[]} bundles
   * @param {number} features
   * @param {number} backdropBlend
   * @param {number} set
   */
  #cover(bundles, features, backdropBlend, set) {
    const needs = this.#members(set);
    const [smallest] = bundles
      .filter(({ shaders }) => needs.every((index) => shaders.includes(index)))
      .sort((a, b) => a.shaders.length - b.shaders.length);
    if (smallest) return smallest;
    const related = bundles.filter((bundle) => bundle.set & set).pop();
    const bundle = this.#start(features, backdropBlend, set | (related?.set ?? 0));
    bundles.push(bundle);
    return bundle;
  }

  /**
   * Without the extension there is no telling, and the first use waits.
   * @param {Bundle} bundle
   */
  #isReady({ linked }) {
    const status = this.#parallel?.COMPLETION_STATUS_KHR;
    return !status || !linked || Boolean(this.#gl.getProgramParameter(linked, status));
  }

  /**
   * @param {number} features
   * @param {number} backdropBlend
   * @param {number} set
   * @returns {Bundle}
   */
  #start(features, backdropBlend, set) {
    const programs = this.#programs;
    const shaders = this.#members(set);
    const key = `materials ${features} ${backdropBlend} ${shaders}`;
    const refused = (/** @type {number} */ index) =>
      programs.refuses(programs.link(this.#source(features, backdropBlend, [index])));
    const blame = () => {
      const atFault = shaders.filter(refused);
      return (atFault.length > 0 ? atFault : shaders).map((index) => this.#shading.shaders[index].name).join(", ");
    };
    if (programs.has(key)) return { key, set, shaders };
    const linked = programs.start(key, { ...this.#source(features, backdropBlend, shaders), blame });
    return { key, set, shaders, linked };
  }

  /**
   * @param {number} features
   * @param {number} backdropBlend
   * @param {number[]} shaders
   */
  #source(features, backdropBlend, shaders) {
    const source = spriteSource(features, backdropBlend);
    let shading = common + fragment;
    if (shaders.length > 0) {
      const cases = shaders.map((index, i) => `${i > 0 ? `if (shader == ${index}u) ` : ""}return s${index}_main();\n`);
      source.defines += "#define HAS_SHADERS\n";
      shading = common + inputs + fragment + shaders.map((index) => this.#shading.source(index)).join("");
      shading += `vec4 runShader(uint shader) {\n${cases.reverse().join("")}}\n`;
    }
    source.vertex = beforeMain(source.vertex, common + vertex);
    source.fragment = beforeMain(source.fragment, shading);
    return source;
  }
}
