// The page's side of an offline build. It is bundled into the game's module.

/**
 * Installs the service worker once the game has loaded, so that the two do not compete for the network.
 * @template {{ready: Promise<unknown>}} Game
 * @param {{script: string, versions?: Map<string, string>}} build
 * @param {Game} game
 */
export function keepOffline({ script, versions }, game) {
  const folder = new URL(".", script).href;
  // A newer build may take this one's place in the page, and is then the last to get here.
  const mounted = /** @type {Record<symbol, string>} */ (/** @type {unknown} */ (globalThis));
  const key = Symbol.for(`drowse ${folder}`);
  mounted[key] = script;

  async function register() {
    // The worker could not serve a page that is not the site's own.
    if (!versions || !location.href.startsWith(folder)) return;
    const page = decodeURIComponent(location.href.slice(folder.length).split(/[?#]/)[0]);
    if (page !== "" && page !== "index.html" && !versions.has(page)) return;
    const { active, waiting, installing } = await navigator.serviceWorker.register(`${folder}drowse-worker.js`);
    (active ?? waiting ?? installing)?.postMessage({ running: mounted[key].slice(folder.length) });
  }
  // Registering fails over plain HTTP, in a sandbox and in some private windows. The game runs all the same.
  game.ready.then(register, register).catch(() => {});
  return game;
}
