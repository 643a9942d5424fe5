// The start script of a built page and the manual name the same versions.
const TOO_OLD = `This browser is too old for this game.
It needs Safari 16.4, Firefox 125, Chrome or Edge 94, or a later version.`;
const NO_WASM = `This game needs WebAssembly, which is switched off in this browser.
Allow it for this site. On Apple's devices, Lockdown Mode switches it off.`;
const NO_VECTORS = `This game needs WebAssembly's vector instructions (SIMD), which this browser does not offer here.
Update the browser. If it is up to date, this device's processor is too old.`;
export const NO_WEBGL = `This game needs WebGL2, which the browser does not offer here.
Update the browser, or switch on its hardware acceleration.`;

/** The browser lacks something that the game needs. The message is for the player. */
export class UnsupportedError extends Error {}

/**
 * Throws unless the browser has a feature.
 * @param {unknown} feature
 */
export function requireFeature(feature) {
  if (!feature) throw new UnsupportedError(TOO_OLD);
}

/** Throws unless the browser has what every game needs. A part checks what it alone uses. */
export function checkBrowser() {
  requireFeature(globalThis.OffscreenCanvas && Array.prototype.at);
  if (!globalThis.WebAssembly) throw new UnsupportedError(NO_WASM);
}

/** A wasm module with one function, whose body is `i32.const 0; i8x16.splat; drop`. */
const VECTOR_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11,
];

/**
 * Throws the reason why a program could not be instantiated. Vector instructions are checked only
 * then, since a game that is built without them runs anywhere.
 * @param {unknown} error
 * @returns {never}
 */
export function explainRefusal(error) {
  const lacksVectors = error instanceof WebAssembly.CompileError && !WebAssembly.validate(new Uint8Array(VECTOR_PROBE));
  throw lacksVectors ? new UnsupportedError(NO_VECTORS) : error;
}
