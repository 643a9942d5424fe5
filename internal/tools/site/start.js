// This keeps to the syntax of 2017, so that an old browser can say that it is too old.

/** @param {string} url the game's module */
export async function start(url) {
  let element = document.getElementById("drowse") || document.body;
  try {
    if (element instanceof HTMLCanvasElement) {
      element = document.body; // nothing shows inside a canvas
      throw new Error('it makes its own canvas. In index.html, give the id "drowse" to a div.');
    }
    if (location.protocol === "file:") {
      throw new Error("browsers do not load games from files. Put this folder on a web server, or use drowse serve.");
    }
    const { mount } = await import(url).catch(() => importAnyType(url));
    const touchAction = new URLSearchParams(location.search).get("touchAction") || undefined;
    Object.assign(window, { game: mount(element, { touchAction }) });
  } catch (error) {
    const cause = error instanceof SyntaxError ? TOO_OLD : error instanceof Error ? error.message : error;
    const message = document.createElement("p");
    message.setAttribute("role", "alert");
    message.style.margin = "2em";
    message.textContent = `The game could not start: ${cause}`;
    element.append(message);
    console.error(error);
  }
}

const TOO_OLD = "this browser is too old. It needs Safari 16.4, Firefox 125, Chrome or Edge 94, or a later version.";

/**
 * Imports a module that its host does not label as JavaScript. If the module is gone, this page came
 * from a cache after an update, and the current module will reload it.
 * @param {string} url
 */
async function importAnyType(url) {
  const source = await fetchModule(url).catch((error) => fetchModule("./drowse.js").catch(() => Promise.reject(error)));
  const blob = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(blob).finally(() => URL.revokeObjectURL(blob));
}

/** @param {string} url */
async function fetchModule(url) {
  const response = await fetch(url, { cache: "no-cache" }).catch(() => null);
  if (!response && origin === "null")
    throw new Error("its iframe's sandbox needs allow-same-origin, or its host CORS.");
  if (!response) throw new Error(`${url} did not load (no connection).`);
  if (!response.ok) throw new Error(`${url} did not load (${response.status}).`);
  const source = await response.text();
  // Hosts of single-page apps answer every unknown path with their page.
  if (/^\s*</.test(source)) throw new Error(`${url} is missing: the server answered with a web page.`);
  return source;
}
