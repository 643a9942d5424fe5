// Hosts that set no cache headers leave it to the browser how long it keeps a file. So a returning
// player may hold any mixture of an old build's files, and only the host knows the current one.

/** Names the current build's script. Package site writes it. */
const LATEST = "drowse-latest.json";

/** How long a host may take to name its build before the one in the cache runs. */
const TIMEOUT_MS = 10_000;

/** The script that this tab has reloaded the page for. */
const RELOADED = "drowse-reloaded";

/** @type {Promise<string | undefined> | undefined} The check of the page while it runs, with the result of findNewer. */
let pageCheck;

/**
 * Reloads a page of the site's own if it is stale. Call it as the page loads, before the user has done anything there.
 * @param {import("./loader.js").Build} build
 */
export function checkPage(build) {
  const name = nameIn(new URL(".", build.script).href, location.href) ?? "/";
  if (!build.versions || !(name === "" || name === "index.html" || build.versions.has(name))) return;
  pageCheck = findNewer(build).then(async (newer) => {
    const [changed] = await Promise.all([refreshPage(build, Boolean(newer)), newer && refreshModule(build)]);
    if ((changed || newer) && mayReloadFor(newer ?? build.script)) {
      location.reload();
      await new Promise(() => {});
    }
    pageCheck = undefined;
    return newer;
  });
}

/**
 * Resolves to the mount function of a newer build, or to nothing if this one is to run.
 * It does not resolve while the page reloads.
 * @param {import("./loader.js").Build} build
 * @returns {Promise<import("./loader.js").Mount | undefined>}
 */
export async function findNewerMount(build) {
  const newer = build.versions && (await (pageCheck ?? findNewer(build)));
  if (!newer) return undefined;
  // A build that is still being uploaded may lack its script.
  const [module] = await Promise.all([import(newer).catch(() => undefined), refreshModule(build)]);
  return module?.mount;
}

/** @param {import("./loader.js").Build} build */
function refreshModule({ script }) {
  return refresh(new URL("drowse.js", script).href, "reload");
}

/**
 * Allows one reload for a build, since a host may put something new into every answer.
 * @param {string} script
 */
function mayReloadFor(script) {
  try {
    if (sessionStorage.getItem(RELOADED) === script) return false;
    sessionStorage.setItem(RELOADED, script);
    return true;
  } catch {
    // Storage is blocked, as in a sandbox.
    return (
      /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0])?.type !== "reload"
    );
  }
}

/**
 * Returns the URL of the script that has replaced this build's, if there is one. Without an answer the build counts as current.
 * @param {import("./loader.js").Build} build
 * @returns {Promise<string | undefined>}
 */
export async function findNewer({ script }) {
  try {
    // The query gets past a CDN's cache too.
    const response = await fetch(new URL(`${LATEST}?t=${Date.now()}`, script), {
      cache: "no-store",
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
    const latest = new URL((await response.json()).script, script);
    return latest.href !== script && new URL(".", latest).href === new URL(".", script).href ? latest.href : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Brings the browser's copies of the page, and of the files that its scripts load by plain URLs, up to date.
 * Reports whether any was stale. Files that the page loads later are refreshed for its next visit.
 * @param {import("./loader.js").Build} build
 * @param {boolean} outdated Whether even a file that did not come from the cache may be stale.
 */
async function refreshPage({ script, versions }, outdated) {
  const folder = new URL(".", script).href;
  // After a rollback the host's files are older, and it would answer that the browser's copies are unchanged.
  const cache = outdated ? "reload" : "no-cache";
  const seen = new Set();
  /** @param {PerformanceEntry[]} entries */
  const refreshAll = async (entries) => {
    const urls = /** @type {PerformanceResourceTiming[]} */ (entries)
      .filter((entry) => (outdated || !entry.transferSize) && !["audio", "video"].includes(entry.initiatorType))
      .filter(({ entryType, name }) => entryType === "navigation" || isPageFile(name))
      .map(({ name }) => name)
      .filter((url) => !seen.has(url) && seen.add(url));
    return (await Promise.all(urls.map((url) => refresh(url, cache)))).includes(true);
  };
  /** @param {string} url */
  const isPageFile = (url) => versions?.has(nameIn(folder, url) ?? "") && !url.includes(withVersion("", ""));
  new PerformanceObserver((list) => refreshAll(list.getEntries())).observe({ type: "resource" });
  return refreshAll(["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)));
}

/**
 * Has the browser ask the host about its copy of a file, and reports whether that changed.
 * @param {string} url
 * @param {RequestCache} mode
 */
async function refresh(url, mode) {
  const read = async (/** @type {RequestCache} */ cache) => {
    const response = await fetch(url, { cache });
    if (!response.ok) throw new Error(response.statusText);
    return versionOf(new Uint8Array(await response.arrayBuffer()));
  };
  try {
    return (await read("force-cache")) !== (await read(mode));
  } catch {
    return false;
  }
}

/**
 * Returns the path of a URL below a folder, if it lies there.
 * @param {string} folder
 * @param {string} url
 */
export function nameIn(folder, url) {
  if (!url.startsWith(folder)) return undefined;
  try {
    return decodeURIComponent(url.slice(folder.length).split(/[?#]/)[0]);
  } catch {
    return undefined; // a stray percent sign
  }
}

/**
 * @param {string} url
 * @param {string} version
 */
export function withVersion(url, version) {
  return `${url}?v=${version}`;
}

/**
 * Returns the 32-bit FNV-1a hash in base 36, as in package site. The browser's own digests need HTTPS.
 * @param {Uint8Array} bytes
 */
export function versionOf(bytes) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return (hash >>> 0).toString(36);
}
