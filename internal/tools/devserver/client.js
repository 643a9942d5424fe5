import { Notices, showError } from "./notices.js";

const ENGINE_PREFIX = "drowse: ";
const MAX_REPORT_LENGTH = 2000;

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
  /** @type {string[]} Reports that wait for the socket. */
  const unsent = [];
  const notices = new Notices();

  function flush() {
    if (socket?.readyState === WebSocket.OPEN) for (const report of unsent.splice(0)) socket.send(report);
  }

  function connect() {
    if (socket && socket.readyState !== WebSocket.CLOSED) return;
    socket = new WebSocket(url);
    socket.onopen = flush;
    socket.onmessage = ({ data }) => {
      /** @type {{version: string, error: string, missing?: import("./notices.js").Missing[], swaps: number, assets?: string[]}} */
      const state = JSON.parse(data);
      if (state.assets) swaps++;
      if (state.version !== version || state.swaps !== swaps) return location.reload();
      showError(state.error);
      notices.setMissing(state.missing ?? []);
      if (state.assets) swap(state.assets).catch(() => location.reload());
    };
  }
  forwardEngineLogs((text, fatal) => {
    if (!fatal && !notices.add(text)) return;
    unsent.push(JSON.stringify({ text: text.slice(0, MAX_REPORT_LENGTH), fatal }));
    flush();
  });
  connect();
  addEventListener("focus", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
}

/**
 * Passes on what the engine writes to the console, so that a built game needs no code for this.
 * @param {(text: string, fatal: boolean) => void} listener
 */
function forwardEngineLogs(listener) {
  for (const level of /** @type {const} */ (["log", "warn", "error"])) {
    const write = console[level];
    console[level] = (...values) => {
      write(...values);
      const [text] = values;
      if (typeof text !== "string" || (level !== "error" && !text.startsWith(ENGINE_PREFIX))) return;
      // A game that dies logs its message first, and then shows it.
      queueMicrotask(() => {
        const fatal = [...document.querySelectorAll("[data-drowse-failure]")].some((m) => m.textContent === text);
        if (!fatal && !text.startsWith(ENGINE_PREFIX)) return;
        const [summary] = text.split("\n\ngoroutine ");
        listener(summary.startsWith(ENGINE_PREFIX) ? summary.slice(ENGINE_PREFIX.length) : summary, fatal);
      });
    };
  }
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
