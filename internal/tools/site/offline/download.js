// Downloads a build for the service worker, and checks each file against the build's list.
import { missingFiles, PAGE, urlOf, write } from "./store.js";

const PARALLEL_DOWNLOADS = 4;

/** How long a download may go without data. One that hung would hold up every later update. */
const STALL_MS = 30_000;

/**
 * Fetches a whole response.
 * @param {string} url
 * @param {RequestCache} cache
 */
async function get(url, cache) {
  const controller = new AbortController();
  let timer = 0;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), STALL_MS);
  };
  try {
    restartTimer();
    const { status, headers, body } = await fetch(url, { cache, signal: controller.signal });
    const reader = body?.getReader();
    const chunks = [];
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      chunks.push(next.value);
      restartTimer();
    }
    return { status, headers, blob: new Blob(chunks) };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Fetches a file past the browser's cache and a CDN's.
 * @param {string} url
 */
export function getFresh(url) {
  return get(`${url}?t=${Date.now()}`, "no-store");
}

/**
 * Stores those of a build's files that are not stored yet. After a failure, the ones that arrived stay.
 * @param {import("./store.js").Build} build
 */
export async function downloadBuild(build) {
  const missing = await missingFiles(build);
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (missing.reduce((sum, [, file]) => sum + file.size, usage) > quota) {
    throw new DOMException("the browser has no room for the game", "QuotaExceededError");
  }
  const work = async () => {
    for (let next = missing.pop(); next; next = missing.pop()) await downloadFile(build, ...next);
  };
  for (const result of await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, work))) {
    if (result.status === "rejected") throw result.reason;
  }
}

/**
 * @param {import("./store.js").Build} build
 * @param {string} name
 * @param {import("./store.js").File} file
 */
async function downloadFile(build, name, file) {
  /** @param {Awaited<ReturnType<typeof get>>} answer */
  async function isRight({ status, headers, blob }) {
    if (status !== 200) return false;
    // Hosts add scripts of their own to a page.
    if (name === PAGE) return (await blob.text()).includes(build.script);
    return headers.has("drowse-unversioned") || (await digest(blob)) === file.sha256;
  }
  // This is the URL that the game uses, so what it has just loaded comes from the browser's cache.
  let answer = await get(urlOf(name) + (file.version ? `?v=${file.version}` : ""), "default");
  if (!(await isRight(answer))) {
    answer = await getFresh(urlOf(name));
    if (answer.status !== 200) throw new Error(`the server answered ${answer.status} for ${urlOf(name)}`);
    if (!(await isRight(answer))) throw new Error(`${urlOf(name)} is not the file that was built`);
  }
  const headers = new Headers(answer.headers);
  for (const ofTheTransfer of ["content-encoding", "content-length", "vary"]) headers.delete(ofTheTransfer);
  await write(name, file, new Response(answer.blob, { headers }));
}

/** @param {Blob} blob */
async function digest(blob) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
