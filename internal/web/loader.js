import { Game } from "./game.js";

/**
 * @typedef {object} MountOptions
 * @property {string | URL} [base] The folder that asset paths start from. The default is the page's.
 * @property {Record<string, string>} [params] Values for the game's Param, before those of the page's query.
 */

/**
 * What the site builder knows.
 * @typedef {object} Build
 * @property {string} wasm
 * @property {number} wasmSize
 * @property {Record<string, (host: import("./host.js").Host) => import("./host.js").Part>} parts
 */

/**
 * Starts a game inside an element, or over the whole page if that is the body.
 * @param {HTMLElement} element
 * @param {MountOptions} options
 * @param {Build} build
 */
export function mountGame(element, options, build) {
  if (!(element instanceof HTMLElement)) throw new TypeError("drowse: mount needs an element to put the game in");
  /** @type {Game | undefined} */
  let game = new Game(element, options, build);
  return {
    /** Resolves after the first tick, and rejects if the game fails or is destroyed before. */
    ready: game.ready,
    /**
     * Gives the game a message. Data that is not a string is sent as JSON.
     * @param {string} name
     * @param {unknown} [data]
     */
    send(name, data = "") {
      game?.send(String(name), typeof data === "string" ? data : JSON.stringify(data));
    },
    /**
     * Listens to the game's messages, and returns a function that stops listening.
     * @param {string} name
     * @param {(data: string) => void} listener
     */
    on(name, listener) {
      game?.listenersOf(name).add(listener);
      return () => void game?.listenersOf(name).delete(listener);
    },
    /** Stops the game, and frees its elements, listeners, timers and memory. */
    destroy() {
      game?.destroy();
      game = undefined;
    },
    /**
     * Shows the new content of an image that changed on the server.
     * @param {string} path
     */
    reloadAsset(path) {
      game?.reloadAsset(path);
    },
  };
}
