import { CLOSED, GOT_BINARY, GOT_TEXT, OPENED } from "./constants.js";

/** @param {import("../host.js").Host} host */
export default function (host) {
  /** @type {Map<number, WebSocket>} */
  const sockets = new Map();
  const encoder = new TextEncoder();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let lastID = 0;

  /** @param {number} id */
  function close(id) {
    const socket = sockets.get(id);
    if (!socket) return;
    sockets.delete(id);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(1000);
  }

  // Chromium keeps a page's sockets open in its back/forward cache, and the server would think that the player
  // is still there. The game learns of the closure when the page is back, and then reconnects.
  addEventListener(
    "pagehide",
    () => {
      for (const socket of sockets.values()) socket.close(1000);
    },
    { signal: host.signal },
  );

  return {
    /**
     * @param {string} address
     * @param {(kind: number, data: Uint8Array, code: number) => void} receive
     * @param {string[]} protocols
     * @returns {number | string} the socket's number, or what is wrong with the address
     */
    dial(address, receive, ...protocols) {
      let socket;
      try {
        // Older browsers take only whole ws and wss addresses.
        const url = new URL(address, document.baseURI);
        url.hash = "";
        socket = new WebSocket(url.href.replace(/^http/, "ws"), protocols);
      } catch (error) {
        return /** @type {Error} */ (error).message;
      }
      socket.binaryType = "arraybuffer";
      socket.onopen = () => receive(OPENED, new Uint8Array(), 0);
      socket.onmessage = ({ data }) =>
        typeof data === "string"
          ? receive(GOT_TEXT, encoder.encode(data), 0)
          : receive(GOT_BINARY, new Uint8Array(data), 0);
      socket.onclose = ({ code, reason }) => receive(CLOSED, encoder.encode(reason), code);
      sockets.set(++lastID, socket);
      return lastID;
    },

    /** @param {() => void} listener */
    onOnline: (listener) => addEventListener("online", () => listener(), { signal: host.signal }),

    imports: {
      /** @param {number} id @param {number} at @param {number} size @param {number} text */
      send(id, at, size, text) {
        const socket = sockets.get(id);
        if (socket?.readyState !== WebSocket.OPEN) return 0;
        const bytes = new Uint8Array(host.memory(), at >>> 0, size);
        socket.send(text ? decoder.decode(bytes) : bytes);
        return 1;
      },
      /** @param {number} id */
      buffered: (id) => sockets.get(id)?.bufferedAmount ?? 0,
      close,
    },

    destroy() {
      for (const id of sockets.keys()) close(id);
    },
  };
}
