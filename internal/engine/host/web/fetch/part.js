import { readAll } from "../download.js";
import { ANSWERED, OVERSIZED, UNREACHABLE } from "./constants.js";

/**
 * Gets the end of a request. The headers' names and values alternate.
 * @typedef {(outcome: number, status?: number, url?: string, body?: Uint8Array, ...headers: string[]) => void} Listener
 */

/**
 * @param {Request} request
 * @param {number} maxSize
 * @returns {Promise<Parameters<Listener>>}
 */
async function exchange(request, maxSize) {
  /** @param {number} size */
  const check = (size) => {
    if (size > maxSize) throw new RangeError();
  };
  try {
    const response = await fetch(request);
    if (request.method !== "HEAD") check(Number(response.headers.get("content-length")));
    const body = await readAll(response, check);
    /** @type {string[]} */
    const headers = [];
    response.headers.forEach((value, name) => {
      headers.push(name, value);
    });
    return [ANSWERED, response.status, response.url, body, ...headers];
  } catch (error) {
    return [error instanceof RangeError ? OVERSIZED : UNREACHABLE];
  }
}

/** @param {import("../host.js").Host} host */
export default function (host) {
  return {
    /**
     * @param {string} method
     * @param {string} address
     * @param {Uint8Array<ArrayBuffer>} body
     * @param {number} maxSize
     * @param {boolean} credentials
     * @param {Listener} listener
     * @param {string[]} headers
     * @returns {AbortController | string} what cancels the request, or what is wrong with its address
     */
    send(method, address, body, maxSize, credentials, listener, ...headers) {
      const controller = new AbortController();
      const { signal } = controller;
      let url;
      try {
        url = new URL(address, document.baseURI);
      } catch {
        return "the URL is malformed";
      }
      if (!/^https?:$/.test(url.protocol)) return "the URL's scheme must be http or https";
      if (url.username || url.password) return "the URL cannot hold a user's name or a password";
      const request = new Request(url, {
        method,
        body: body.length ? body : null,
        credentials: credentials ? "include" : "same-origin",
        signal,
      });
      for (let i = 0; i < headers.length; i += 2) request.headers.append(headers[i], headers[i + 1]);
      host.signal.addEventListener("abort", () => controller.abort(), { signal });
      exchange(request, maxSize).then((result) => signal.aborted || listener(...result));
      return controller;
    },
  };
}
