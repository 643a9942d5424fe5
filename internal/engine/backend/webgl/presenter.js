import * as gpu from "./constants.js";
import { Renderer } from "./renderer.js";

/**
 * The canvas's place on the page.
 * @typedef {object} Surface
 * @property {(width: number, height: number, x: number, y: number, enlarge: number, pixelated: boolean) => void} fit
 */

/**
 * The small canvases over it.
 * @typedef {object} Overlay
 * @property {(x: number, y: number, picture: ImageBitmap) => boolean} show True if the pane is new.
 * @property {(each?: (pane: HTMLCanvasElement, x: number, y: number) => void) => void} clear
 */

/**
 * Gets frames onto the page, whole or as panes.
 *
 * Any draw on a WebGL canvas makes the browser composite all of it, and a context cannot hand a small picture to
 * the page except from a small canvas. So panes come from a second context, the mirror, which is sent the same
 * tables and textures as the first. Go says when the mirror exists and which frames it shows.
 */
export class Presenter {
  #main;
  /** @type {Renderer | undefined} */
  #mirror;
  #transparent;
  #surface;
  #overlay;
  #onMirrorLost;
  #shading;
  #ints = new Int32Array();
  #floats = new Float32Array();
  /** The index of the current frame's header. */
  #header = 0;
  /** False once the browser has failed to make a mirror. */
  canMirror = true;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Surface} surface
   * @param {Overlay} overlay
   * @param {() => void} onMirrorLost The picture must then be drawn again from nothing.
   * @param {import("./shading.js").Shading} [shading]
   */
  constructor(gl, surface, overlay, onMirrorLost, shading) {
    this.#shading = shading;
    this.#transparent = Boolean(gl.getContextAttributes()?.alpha);
    this.#main = new Renderer(gl, this.#transparent, false, shading);
    this.#surface = surface;
    this.#overlay = overlay;
    this.#onMirrorLost = onMirrorLost;
  }

  get main() {
    return this.#main;
  }

  /**
   * Starts a frame. False means that a context is lost.
   * @param {ArrayBuffer} memory
   * @param {number} address Of a webgl.header.
   */
  begin(memory, address) {
    if (this.#main.lost) return false;
    if (this.#mirror?.lost) {
      this.#loseMirror();
      return false;
    }
    this.#view(memory);
    this.#header = address / 4;
    const repaints = this.#field(gpu.HEADER_REPAINTS);
    if (repaints === gpu.REPAINTS_EVERYTHING) this.#overlay.clear();
    if (repaints === gpu.REPAINTS_PART && this.#field(gpu.HEADER_PANE_COUNT) === 0) this.merge();
    if (this.#field(gpu.HEADER_PANES_READY)) this.#openMirror();
    else this.#closeMirror();
    if (this.#field(gpu.HEADER_WIDTH) > 0) {
      this.#surface.fit(
        this.#field(gpu.HEADER_WIDTH),
        this.#field(gpu.HEADER_HEIGHT),
        this.#field(gpu.HEADER_VIEW_X),
        this.#field(gpu.HEADER_VIEW_Y),
        this.#floats[this.#header + gpu.HEADER_ENLARGE],
        this.#field(gpu.HEADER_PIXELATED) !== 0,
      );
    }
    this.#main.begin(memory, this.#header);
    this.#mirror?.begin(memory, this.#header);
    return true;
  }

  /** @param {ArrayBuffer} memory */
  #view(memory) {
    if (this.#ints.buffer === memory) return;
    this.#ints = new Int32Array(memory);
    this.#floats = new Float32Array(memory);
  }

  /** @param {number} offset */
  #field(offset) {
    return this.#ints[this.#header + offset];
  }

  #openMirror() {
    if (this.#mirror || !this.canMirror) return;
    const canvas = new OffscreenCanvas(1, 1);
    // Panes always have alpha. Under an opaque one, Chromium's software compositor skips the wrong rows of the canvas.
    const gl = canvas.getContext("webgl2", { alpha: true, antialias: false, depth: false });
    this.canMirror = gl !== null;
    if (!gl) return;
    const mirror = new Renderer(gl, this.#transparent, true, this.#shading);
    this.#mirror = mirror;
    canvas.addEventListener("webglcontextlost", (e) => {
      if (this.#mirror !== mirror) return;
      e.preventDefault(); // as for the game's own context, though a later mirror gets a new one
      this.#loseMirror();
    });
  }

  #closeMirror() {
    if (!this.#mirror) return;
    this.merge();
    this.#dropMirror();
  }

  #loseMirror() {
    this.#dropMirror();
    this.#onMirrorLost();
  }

  #dropMirror() {
    this.#overlay.clear();
    this.#mirror?.destroy();
    this.#mirror = undefined;
  }

  /** @param {(atlas: import("./textures.js").Atlas) => void} upload */
  toAtlas(upload) {
    upload(this.#main.atlas);
    if (this.#mirror) upload(this.#mirror.atlas);
  }

  /**
   * Ends a frame.
   * @param {ArrayBuffer} memory
   * @param {number} projections
   * @param {number} commands
   * @param {number} count
   */
  run(memory, projections, commands, count) {
    this.#view(memory);
    const mirror = this.#mirror;
    const panes = mirror ? this.#field(gpu.HEADER_PANE_COUNT) : 0;
    this.#main.run(memory, projections, commands, count, panes === 0);
    if (!mirror) return;
    mirror.run(memory, projections, commands, count, panes > 0);
    try {
      for (let i = 0, at = this.#field(gpu.HEADER_PANES) >>> 2; i < panes; i++, at += gpu.BOX_LENGTH) {
        const x = this.#ints[at + gpu.BOX_X0];
        const y = this.#ints[at + gpu.BOX_Y0];
        const side = this.#ints[at + gpu.BOX_X1] - x;
        const isNew = this.#overlay.show(x, y, mirror.cut(x, y, side));
        if (isNew && this.#transparent) this.#main.erase(x, y, side); // or the old picture would show through
      }
    } catch {
      this.#loseMirror(); // a transfer throws if the context has just been lost, or memory is short
    }
  }

  /** Moves the panes into the canvas, which then holds the whole picture again. */
  merge() {
    this.#overlay.clear(this.#paste);
  }

  /** @type {(pane: HTMLCanvasElement, x: number, y: number) => void} */
  #paste = (pane, x, y) => this.#main.paste(pane, x, y);

  /** Lets go of all but the game's own context. */
  abandon() {
    this.#dropMirror();
  }

  destroy() {
    this.#dropMirror();
    this.#main.destroy();
  }
}
