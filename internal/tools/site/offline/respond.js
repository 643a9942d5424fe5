// Chooses the service worker's answer to a request. A tab gets every file from the build that it started with.
import { buildOf, fileOf, PAGE, read, save, state } from "./store.js";
import { LATEST, update, waitForUpdate } from "./update.js";

/** The names that only one build can have given to a file. */
const HASHED_NAME = /^(drowse|game)-[0-9a-f]{12}\.(js|wasm)$/;

/**
 * TypeScript's library for pages lacks it.
 * @typedef {object} FetchEvent
 * @property {Request} request
 * @property {string} clientId
 * @property {string} resultingClientId
 * @property {(response: Promise<Response>) => void} respondWith
 * @property {(work: Promise<unknown>) => void} waitUntil
 */

/**
 * Returns nothing for a request that is left to the network.
 * @param {FetchEvent} event
 * @param {string} name The path below the game's folder.
 * @returns {Promise<Response> | undefined}
 */
export function respond(event, name) {
  const { request, clientId, resultingClientId } = event;
  const version = new URL(request.url).searchParams.get("v");
  if (request.mode === "navigate") return openPage(event, name, version);
  // WebKit may open a page from its own memory, without asking the worker.
  const isOfGame = name === LATEST || fileOf(buildOf(state.current), name);
  if (state.current && isOfGame && clientId && !(clientId in state.tabs)) {
    event.waitUntil(Promise.all([assign(clientId, state.current), update()]));
  }
  const own = buildOf(state.tabs[clientId] ?? state.current);
  if (name === LATEST) return nameLatest(request, Boolean(own));
  // The page is replacing the browser's own copies, because the host's build is no longer an offline one.
  if (!state.current && request.cache === "reload") return undefined;
  if (own && resultingClientId) event.waitUntil(assign(resultingClientId, own.script)); // a web worker

  const exact = [own, ...state.builds]
    .map((build) => fileOf(build, name))
    .find((file) => file && (HASHED_NAME.test(name) || file.version === version));
  const file = exact ?? fileOf(own, name);
  if (file) return serve(request, name, file);

  // A tab whose build is not stored runs the host's files for as long as there is a host.
  const fallback = !own && !version && fileOf(buildOf(state.current), name);
  return fallback ? fetch(request).catch(() => serve(request, name, fallback)) : undefined;
}

/** @param {string} client @param {string} script */
export function assign(client, script) {
  state.tabs[client] = script;
  return save();
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 * @param {string | null} version An iframe's URL has one, which is all that tells of its parent's build.
 */
function openPage(event, name, version) {
  const current = buildOf(state.current);
  const build = [current, ...state.builds].find((each) => fileOf(each, name)?.version === version) ?? current;
  const file = fileOf(build, name);
  if (file || name === PAGE) event.waitUntil(update());
  if (!build || !file) return undefined;
  event.waitUntil(assign(event.resultingClientId, build.script));
  return read(name, file).then((stored) => {
    if (stored) return serve(event.request, name, file);
    state.tabs[event.resultingClientId] = ""; // the host's page may be another build's
    return fetch(event.request);
  });
}

/**
 * Answers a page's check for updates. A page from the cache is told only of a build that is stored whole.
 * @param {Request} request
 * @param {boolean} fromCache
 */
async function nameLatest(request, fromCache) {
  if (fromCache) await waitForUpdate();
  const stored = () => (state.current ? new Response(JSON.stringify({ script: state.current })) : Response.error());
  return fromCache && state.current ? stored() : fetch(request).catch(stored);
}

/**
 * @param {Request} request
 * @param {string} name
 * @param {import("./store.js").File} file
 */
async function serve(request, name, file) {
  const stored = await read(name, file);
  if (!stored) return fetch(request);
  if (stored.headers.has("drowse-unversioned")) return fetch(request).catch(() => inRange(request, stored));
  return inRange(request, stored);
}

/**
 * Media elements ask for parts of a file. They cannot seek without them, and Safari plays nothing.
 * @param {Request} request
 * @param {Response} response
 */
async function inRange(request, response) {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(request.headers.get("range") ?? "") ?? [];
  if (!first && !last) return response;
  const headers = new Headers(response.headers);
  const blob = await response.blob();
  const start = first ? Number(first) : Math.max(blob.size - Number(last), 0);
  const end = first && last ? Math.min(Number(last) + 1, blob.size) : blob.size;
  if (start >= end) return new Response(null, { status: 416, headers: { "content-range": `bytes */${blob.size}` } });
  headers.set("content-range", `bytes ${start}-${end - 1}/${blob.size}`);
  headers.set("content-length", String(end - start));
  return new Response(blob.slice(start, end), { status: 206, headers });
}
