/**
 * Follows the development server. It sets no timer, so it never wakes an idle
 * page: after losing the server it tries again when the page is next looked at.
 * @param {string} socketName
 * @param {string} version the version of this page
 * @param {number} swaps how many swaps the page has seen, or was loaded after
 */
export function follow(socketName, version, swaps) {
  const url = new URL(socketName, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  /** @type {WebSocket | undefined} */
  let socket;

  function connect() {
    if (socket && socket.readyState !== WebSocket.CLOSED) return;
    socket = new WebSocket(url);
    socket.onmessage = ({ data }) => {
      /** @type {{version: string, error: string, swaps: number, assets?: string[]}} */
      const state = JSON.parse(data);
      if (state.assets) swaps++;
      if (state.version !== version || state.swaps !== swaps) return location.reload();
      showError(state.error);
      if (state.assets) swap(state.assets).catch(() => location.reload());
    };
  }
  connect();
  addEventListener("focus", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
}

/**
 * Fails if there is no running game to take the files.
 * @param {string[]} paths
 */
async function swap(paths) {
  const game = Reflect.get(window, "game");
  await game.ready;
  await Promise.all(paths.map((path) => game.reloadAsset(path)));
}

/** @param {string} text empty to show the game again */
function showError(text) {
  document.getElementById("drowse-build-error")?.remove();
  if (!text) return;
  const overlay = document.createElement("pre");
  overlay.id = "drowse-build-error";
  overlay.setAttribute("role", "alert");
  overlay.style.cssText = `position: fixed; inset: 0; z-index: 2147483647; margin: 0; padding: 2em; overflow: auto;
    background: #1b1020f0; color: #ffd9d9; font: 14px/1.6 ui-monospace, monospace; white-space: pre-wrap`;
  overlay.textContent = text;
  document.body.append(overlay);
}
