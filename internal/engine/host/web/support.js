// The start script of a built page and the manual name the same versions.
const TOO_OLD = `This browser is too old for this game.
It needs Safari 16.4, Firefox 125, Chrome or Edge 94, or a later version.`;
const NO_WASM = `This game needs WebAssembly, which is switched off in this browser.
Allow it for this site. On Apple's devices, Lockdown Mode switches it off.`;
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
