/** An address that may well hold a page: one with no file type, or with a page's. */
const PAGE_PATH = /\/[^./]*$|\.(\w?html?|php|aspx?|jsp)$/i;
const PAGE_START = /^\s*<(!doctype html|html|head|body)\b/i;

/** The server does not have a file. */
export class MissingError extends Error {}

/**
 * Reports whether a status means that there is no such file. itch.io and other hosts on cloud storage say 403.
 * @param {number} status
 */
export function isMissing(status) {
  return status === 403 || status === 404 || status === 410;
}

/**
 * Fetches a file. Any other answer becomes an error that gives the address and the cause.
 * @param {string} url
 * @param {RequestInit} options
 */
export async function download(url, options) {
  const response = await fetch(url, options).catch(() => {
    const cors = url.startsWith(`${location.origin}/`) ? "" : ", or it does not allow this site to read it (CORS)";
    throw new Error(`there was no answer from ${url.slice(0, 300)}${cors}`);
  });
  if (!response.ok) {
    const Failure = isMissing(response.status) ? MissingError : Error;
    throw new Failure(`the server answered ${response.status} for ${url}`);
  }
  if (await isFallbackPage(url, response)) {
    throw new MissingError(`the server answered with a web page for ${url}, so the file is probably missing`);
  }
  return response;
}

/**
 * Hosts of single-page apps answer every unknown path with their page. The type alone does
 * not tell, since other hosts give it to every file that they do not know.
 * @param {string} url
 * @param {Response} response
 */
async function isFallbackPage(url, response) {
  if (!url.startsWith("http") || PAGE_PATH.test(new URL(url).pathname)) return false;
  if (!response.headers.get("content-type")?.startsWith("text/html")) return false;
  const start = await (await response.clone().blob()).slice(0, 1024).text();
  return PAGE_START.test(start.replace(/<!--.*?-->/gs, ""));
}

/**
 * @param {Response} response
 * @param {(received: number) => void} onProgress
 */
export async function readAll(response, onProgress) {
  const reader = response.body?.getReader();
  const chunks = [];
  let received = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    chunks.push(next.value);
    received += next.value.length;
    onProgress(received);
  }
  const bytes = new Uint8Array(received);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
