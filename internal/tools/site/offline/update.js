// Keeps the service worker's current build in step with the host's.
import { downloadBuild, getFresh } from "./download.js";
import { buildOf, FOLDER, freeUnused, save, state } from "./store.js";

export const LATEST = "drowse-latest.json";

/** How long a starting page waits for the host's answer, and for a whole update. The page gives up after 10 s. */
const [ANSWER_WAIT_MS, UPDATE_WAIT_MS] = [2000, 8000];

/** A host that has had a wrong file for this long is not in the middle of an upload. */
const GIVE_UP_MS = 24 * 60 * 60 * 1000;

/** @type {{ done: Promise<void>, hostAnswered: boolean } | undefined} */
let running;
let queue = Promise.resolve();

/**
 * Keeps downloading and freeing apart, since a download counts on the files that it finds stored.
 * @param {() => Promise<void>} job
 */
function inTurn(job) {
  queue = queue.then(job).catch((error) => console.warn("drowse: the offline copy was not updated:", error));
  return queue;
}

/** Asks the host for its build, and makes that the current one once all of it is stored. */
export function update() {
  running ??= {
    hostAnswered: false,
    done: inTurn(followHost).finally(() => {
      running = undefined;
    }),
  };
  return running.done;
}

/** Waits for the running update for as long as a player should. After that it is for the next visit. */
export function waitForUpdate() {
  return new Promise((resolve) => {
    setTimeout(() => running?.hostAnswered || resolve(undefined), ANSWER_WAIT_MS);
    setTimeout(resolve, UPDATE_WAIT_MS);
    Promise.resolve(running?.done).then(resolve);
  });
}

export function freeUnusedInTurn() {
  return inTurn(freeUnused);
}

async function followHost() {
  const latest = await askHost();
  if (!latest) return;
  if (running) running.hostAnswered = true;
  try {
    if (latest.offline) await install(latest.script, latest.offline);
    else state.current = state.pending = undefined;
  } catch (error) {
    // Going without an offline copy is better than never getting an update.
    if (error instanceof DOMException && error.name === "QuotaExceededError") {
      state.current = state.pending = undefined;
    } else if (await askHost()) {
      // The network is up, so a file is wrong, missing or blocked.
      state.failingSince ??= Date.now();
      if (Date.now() - state.failingSince > GIVE_UP_MS) state.current = undefined;
    }
    throw error;
  } finally {
    await save();
  }
}

/**
 * Resolves to nothing if the host is down, and to no names if it no longer has the game.
 * @returns {Promise<{ script?: string, offline?: string } | undefined>}
 */
async function askHost() {
  const answer = await getFresh(FOLDER + LATEST).catch(() => undefined);
  if (!answer) return undefined;
  if ([403, 404, 410].includes(answer.status)) return {};
  if (answer.status !== 200) return undefined;
  const text = await answer.blob.text();
  // Hosts of single-page apps answer every unknown path with their page.
  return /^\s*</.test(text) ? {} : JSON.parse(text);
}

/** @param {string | undefined} script @param {string} list */
async function install(script, list) {
  const name = script?.replace("./", "");
  // A build that is stored already is checked too, since other code on the origin may delete caches.
  const build = buildOf(name) ?? (await readList(new URL(list, FOLDER).href, name));
  state.pending = build;
  await save();
  await downloadBuild(build);
  if (!buildOf(name)) state.builds.push(build);
  state.current = name;
  state.pending = state.failingSince = undefined;
}

/**
 * @param {string} url
 * @param {string | undefined} script
 * @returns {Promise<import("./store.js").Build>}
 */
async function readList(url, script) {
  const { blob } = await getFresh(url);
  const build = await new Response(blob).json().catch(() => undefined);
  if (!build?.files || build.script !== script) throw new Error(`${url} is missing or damaged`);
  return build;
}
