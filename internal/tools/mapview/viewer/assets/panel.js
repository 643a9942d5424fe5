/**
 * @typedef {{ send(name: string, data?: string): void, on(name: string, listener: (data: string) => void): void }} Game
 * @typedef {{ key: string, name: string, depth: number, visible: boolean }} Row
 */

/** @type {Record<string, string>} The message for each character. "=" is where "+" needs Shift. */
const COMMANDS = { "+": "closer", "=": "closer", "-": "farther", "−": "farther", 0: "fit", 1: "actual" };
const PANS = /^(Arrow|Key[WASD]$)/;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {(Node | string)[]} content
 */
function element(tag, ...content) {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

/**
 * Takes the keys wherever the focus is. Commands go by the character typed, since layouts
 * put them in different places.
 * @param {Game} game
 */
function listenToKeys(game) {
  const canvas = byId("map").querySelector("canvas");
  addEventListener("keydown", (event) => {
    const { key, code, ctrlKey, altKey, metaKey } = event;
    if (metaKey || (ctrlKey && !altKey)) return; // the browser's; Windows reports AltGr as Ctrl and Alt
    if (Object.hasOwn(COMMANDS, key)) {
      event.preventDefault();
      if (!event.repeat) game.send(COMMANDS[key]);
    } else if (PANS.test(code) && !altKey && event.target !== canvas) {
      event.preventDefault();
      canvas?.dispatchEvent(new KeyboardEvent("keydown", { key, code })); // the game sees any release
    }
  });
}

/**
 * Starts the viewer beside its panel. The view and the switches last as long as the tab.
 * @param {(element: HTMLElement, options: { params: Record<string, string> }) => Game} mount
 */
export function start(mount) {
  const params = { view: sessionStorage.getItem("view") ?? "", layers: sessionStorage.getItem("layers") ?? "{}" };
  /** @type {Record<string, boolean>} */
  const switched = JSON.parse(params.layers);
  const game = mount(byId("map"), { params });

  /** @param {Row} row */
  function line({ key, name, depth, visible }) {
    if (!key) return element("h2", name);
    const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: visible });
    box.addEventListener("change", () => {
      switched[key] = box.checked;
      sessionStorage.setItem("layers", JSON.stringify(switched));
      game.send(box.checked ? "show" : "hide", key);
    });
    const label = element("label", box, name || "(no name)");
    label.style.marginLeft = `${depth * 16}px`;
    return label;
  }

  game.on("layers", (data) => {
    /** @type {Row[]} */
    const rows = JSON.parse(data);
    document.title = `${rows[0].name} - drowse view`;
    byId("layers").replaceChildren(...rows.map(line));
  });
  game.on("view", (data) => {
    sessionStorage.setItem("view", data);
    byId("zoom").textContent = `${Math.round(JSON.parse(data).zoom * 100)}%`;
  });
  game.on("warning", (text) => byId("warnings").append(element("p", text)));
  for (const id of ["fit", "actual"]) byId(id).addEventListener("click", () => game.send(id));
  listenToKeys(game);
  return game;
}
