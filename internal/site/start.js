/** @param {string} url the game's module */
export async function start(url) {
  let element = document.getElementById("drowse") ?? document.body;
  try {
    if (element instanceof HTMLCanvasElement) {
      element = document.body; // nothing shows inside a canvas
      throw new Error('it makes its own canvas. In index.html, give the id "drowse" to a div.');
    }
    if (location.protocol === "file:") {
      throw new Error("browsers do not load games from files. Put this folder on a web server, or use drowse serve.");
    }
    const { mount } = await import(url).catch(() => importAnyType(url));
    Object.assign(window, { game: mount(element) });
  } catch (error) {
    const message = document.createElement("p");
    message.setAttribute("role", "alert");
    message.style.margin = "2em";
    message.textContent = `The game could not start: ${error instanceof Error ? error.message : error}`;
    element.append(message);
    console.error(error);
  }
}

/**
 * Imports a module that its host does not label as JavaScript.
 * @param {string} url
 */
async function importAnyType(url) {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Error(`${url} did not load (${response?.status ?? "no connection"}).`);
  const blob = URL.createObjectURL(new Blob([await response.arrayBuffer()], { type: "text/javascript" }));
  return import(blob).finally(() => URL.revokeObjectURL(blob));
}
