// The service worker of an offline build. It is the same for every build, and learns of builds from the host.
// So an update does not wait for tabs to close, and a build that is not offline needs no file to end it.
import { assign, respond } from "./respond.js";
import { FOLDER, isEmpty, isLoaded, load, PAGE, state } from "./store.js";
import { freeUnusedInTurn, LATEST, update } from "./update.js";

/**
 * TypeScript's library for pages lacks the worker's scope.
 * @type {{
 *   registration: ServiceWorkerRegistration,
 *   clients: { claim(): Promise<void>, get(id: string): Promise<unknown> },
 *   skipWaiting(): Promise<void>,
 *   addEventListener(type: string, listener: (event: WorkerEvent) => void): void,
 * }}
 */
const scope = /** @type {any} */ (self);

/** @typedef {import("./respond.js").FetchEvent & { data?: { running?: unknown }, source: { id: string } }} WorkerEvent */

scope.addEventListener("install", (event) => {
  scope.skipWaiting();
  // An older version of this worker owns the state until this one replaces it.
  if (!scope.registration.active) event.waitUntil(installFirstBuild());
});

scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener("message", (event) => {
  const script = event.data?.running;
  if (typeof script === "string") event.waitUntil(noteRunning(event.source.id, script));
});

scope.addEventListener("fetch", (event) => {
  const name = nameOf(event.request);
  if (name === undefined) return;
  const answer = isLoaded ? respond(event, name) : load().then(() => respond(event, name) ?? fetch(event.request));
  if (!answer) return;
  event.respondWith(answer);
  // Every build's page asks for this, so it also cleans up after the last offline build.
  if (name === LATEST) event.waitUntil(answer.then(cleanUp, cleanUp));
});

/** Fails unless the game is stored, so that navigator.serviceWorker.ready means that it is. The next visit goes on. */
async function installFirstBuild() {
  await load();
  await update();
  if (!state.current) throw new Error("drowse: the game could not be stored for offline use");
}

/**
 * Keeps the files of a page that this worker did not open, as on a first visit.
 * @param {string} client
 * @param {string} script
 */
async function noteRunning(client, script) {
  await load();
  await assign(client, script);
  if (script !== state.current) await update();
  await cleanUp();
}

async function cleanUp() {
  for (const client of Object.keys(state.tabs)) {
    if (!(await scope.clients.get(client))) delete state.tabs[client];
  }
  await freeUnusedInTurn();
  if (isEmpty() && scope.registration.active) await scope.registration.unregister();
}

/**
 * Returns the name of the file that a request may be for, if it is a GET in the game's folder.
 * @param {Request} request
 */
function nameOf({ method, url }) {
  if (method !== "GET" || !url.startsWith(FOLDER)) return undefined;
  try {
    const name = decodeURIComponent(url.slice(FOLDER.length).split(/[?#]/)[0]);
    return name === "" || name.endsWith("/") ? name + PAGE : name;
  } catch {
    return undefined; // a stray percent sign
  }
}
