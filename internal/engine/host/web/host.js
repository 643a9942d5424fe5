/**
 * The argument of a part's default export. A part is the JavaScript half of an optional package, in its part.js.
 * @typedef {object} Host
 * @property {HTMLElement} element A positioned box around the canvas, for overlays.
 * @property {HTMLCanvasElement} canvas
 * @property {AbortSignal} signal Fires when the game is destroyed or fails.
 * @property {(path: string) => string} resolve Turns an asset's path, or a URL, into a URL.
 * @property {() => void} wake Asks for a tick.
 * @property {(event: KeyboardEvent) => void} keyDown Gives the game a key that went down on an overlay.
 * @property {import("./input.js").Input} input For parts that add to the game's input.
 * @property {import("./events.js").Events} events
 * @property {() => ArrayBuffer} memory The wasm memory; ask again after any call into Go.
 */

/**
 * What a part's default export returns. Go gets this object from web.Part.
 * @typedef {object} Part
 * @property {WebAssembly.ModuleImports} [imports] Becomes the wasm import module "drowse/NAME".
 * @property {import("../../backend/webgl/shading.js").Shading} [shading] Of the part "shader", for the renderer.
 * @property {() => void} [destroy]
 */

export {};
