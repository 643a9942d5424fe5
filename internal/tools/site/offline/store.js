// What the service worker keeps: one cache for each game, which holds its state and its builds' files.
// A file is stored under its digest, so builds share those that did not change.

/**
 * @typedef {object} File
 * @property {string} sha256
 * @property {number} size
 * @property {string} [version] What the game puts in an asset's URL.
 */

/**
 * The list of a build's files. Package site writes it.
 * @typedef {object} Build
 * @property {string} script The name of its module, which identifies it.
 * @property {Record<string, File>} files
 */

/**
 * Later versions of this worker read it too, so only add to it.
 * @typedef {object} State
 * @property {Build[]} builds Those whose download was completed.
 * @property {string} [current] The script of the build that a new page gets. Without one, it gets the host's.
 * @property {Build} [pending] The build whose download has begun.
 * @property {number} [failingSince] When an update first failed although the host was up.
 * @property {Record<string, string>} tabs The script that each client runs, by the client's ID.
 */

export const FOLDER = new URL(".", location.href).href;
export const PAGE = "index.html";

const CACHE = `drowse ${FOLDER}`;
const STATE = `${FOLDER}?state`;

/** @type {State} */
export const state = { builds: [], tabs: {} };
export let isLoaded = false;

/** @type {Promise<void> | undefined} */
let loading;
let saving = Promise.resolve();

/** Reads the state. The browser stops an idle worker, so any event may be the first. */
export function load() {
  loading ??= caches
    .match(STATE, { cacheName: CACHE })
    .then((stored) => stored?.json())
    .catch(() => undefined)
    .then((stored) => {
      Object.assign(state, stored);
      isLoaded = true;
    });
  return loading;
}

export function isEmpty() {
  return state.builds.length === 0 && !state.pending;
}

/** Writes the state in one step. That step is what switches a game from one build to the next. */
export function save() {
  const write = async () => {
    if (isEmpty()) await caches.delete(CACHE);
    else await (await caches.open(CACHE)).put(STATE, new Response(JSON.stringify(state)));
  };
  saving = saving.then(write, write);
  return saving;
}

/** @param {string | undefined} script */
export function buildOf(script) {
  return state.builds.find((build) => build.script === script);
}

/** @param {Build | undefined} build @param {string} name */
export function fileOf(build, name) {
  return build && Object.hasOwn(build.files, name) ? build.files[name] : undefined;
}

/** @param {string} name */
export function urlOf(name) {
  return FOLDER + name.split("/").map(encodeURIComponent).join("/");
}

/** @param {string} name @param {File} file */
function keyOf(name, file) {
  return `${urlOf(name)}?sha256=${file.sha256}`;
}

/** @param {string} name @param {File} file */
export function read(name, file) {
  return caches.match(keyOf(name, file), { cacheName: CACHE }).catch(() => undefined);
}

/** @param {string} name @param {File} file @param {Response} response */
export async function write(name, file, response) {
  await (await caches.open(CACHE)).put(keyOf(name, file), response);
}

async function storedKeys() {
  return new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
}

/** @param {Build} build */
export async function missingFiles(build) {
  const stored = await storedKeys();
  return Object.entries(build.files).filter(([name, file]) => !stored.has(keyOf(name, file)));
}

/** Drops the builds that no tab runs and no new page gets, and frees the files that only they had. */
export async function freeUnused() {
  const used = [state.current, ...Object.values(state.tabs)];
  state.builds = state.builds.filter((build) => used.includes(build.script));
  await save();
  if (isEmpty()) return;
  const unused = await storedKeys();
  unused.delete(STATE);
  for (const build of [...state.builds, state.pending]) {
    for (const [name, file] of Object.entries(build?.files ?? {})) unused.delete(keyOf(name, file));
  }
  const cache = await caches.open(CACHE);
  await Promise.all([...unused].map((key) => cache.delete(key)));
}
