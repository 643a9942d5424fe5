import { Game } from "./game.js";
import { findNewerMount } from "./update.js";

export { checkPage } from "./update.js";

/**
 * @typedef {object} MountOptions
 * @property {string | URL} [base] The folder that asset paths start from. The default is the page's.
 * @property {Record<string, string>} [params] Values for the game's Param, before those of the page's query.
 * @property {string} [touchAction] What fingers over the game may do to the page, as in CSS. The default is "none".
 */

/**
 * Describes a build. The site builder writes it into the script.
 * @typedef {object} Build
 * @property {string} script The URL of this module, under its hashed name.
 * @property {string} wasm
 * @property {number} wasmSize
 * @property {Map<string, string>} [versions] Of each asset. A site that is served from its sources has none.
 * @property {Record<string, (host: import("./host.js").Host) => import("./host.js").Part>} parts
 */

/**
 * What mount returns.
 * @typedef {object} Mounted
 * @property {Promise<undefined>} ready Resolves after the first tick, and rejects if the game fails or is destroyed before.
 * @property {(name: string, data: string) => void} send Gives the game a message.
 * @property {(name: string, listener: (data: string) => void) => () => void} on Listens to the game's messages, until the result is called.
 * @property {() => void} destroy Stops the game, and frees its elements, listeners, timers and memory.
 * @property {(path: string) => void} reloadAsset Shows the new content of an image that changed on the server.
 */

/** @typedef {(element: HTMLElement, options: MountOptions) => Mounted} Mount */

/**
 * Starts a game inside an element, or over the whole page if that is the body. If this module came
 * from a cache and the host has a newer build, that build takes the game's place before any of it runs.
 * @param {HTMLElement} element
 * @param {MountOptions} options
 * @param {Build} build
 * @returns {Mounted}
 */
export function mountGame(element, options, build) {
  if (!(element instanceof HTMLElement)) throw new TypeError("drowse: mount needs an element to put the game in");
  if (!CSS.supports("touch-action", options.touchAction ?? "none")) {
    throw new TypeError(
      `drowse: touchAction is a CSS value such as "pan-y", not ${JSON.stringify(options.touchAction)}`,
    );
  }
  /** @type {Set<{name: string, listener: (data: string) => void, stop?: () => void}>} */
  const subscriptions = new Set();
  /** @type {[string, string][] | undefined} The messages so far, until it is known which build runs. */
  let sent = [];
  let handedOver = false;

  /** @param {Mount} mount */
  function handOver(mount) {
    const { activeElement } = /** @type {Document | ShadowRoot} */ (element.getRootNode());
    const hadFocus = activeElement === element.querySelector("canvas");
    handedOver = true;
    game?.destroy();
    game = mount(element, options);
    for (const each of subscriptions) each.stop = game.on(each.name, each.listener);
    for (const [name, data] of sent ?? []) game.send(name, data);
    if (hadFocus) element.querySelector("canvas")?.focus({ preventScroll: true });
  }

  const updateCheck = findNewerMount(build).then((mount) => {
    if (mount && game) handOver(mount);
    sent = undefined;
  });
  /** @type {Mounted | undefined} */
  let game = new Game(element, options, build, updateCheck);
  const ready = game.ready.catch((error) => (handedOver && game ? game.ready : Promise.reject(error)));
  ready.catch(() => {}); // the page shows the failure, so nobody has to listen

  return {
    ready,
    /** @param {unknown} [data] is sent as JSON unless it is a string */
    send(name, data = "") {
      /** @type {[string, string]} */
      const message = [String(name), typeof data === "string" ? data : JSON.stringify(data)];
      sent?.push(message);
      game?.send(...message);
    },
    on(name, listener) {
      const subscription = { name, listener, stop: game?.on(name, listener) };
      if (game) subscriptions.add(subscription);
      return () => void (subscriptions.delete(subscription) && subscription.stop?.());
    },
    destroy() {
      game?.destroy();
      game = undefined;
      for (const each of subscriptions) each.stop = undefined; // the page may keep what on returned
      subscriptions.clear();
    },
    reloadAsset: (path) => game?.reloadAsset(path),
  };
}
