// The chat panel. It writes whatever people say as text, never as markup.

/** @typedef {import("./panels.js").Game} Game */

const MOST_LINES = 200;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
function add(parent, tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {Function} listener Gets the message's JSON, parsed.
 */
function listen(game, name, listener) {
  game.on(name, (data) => listener(JSON.parse(data)));
}

/** Gives the keyboard focus back to the game. */
function leaveControls() {
  document.querySelector("canvas")?.focus();
}

/** @param {Game} game */
function connectChat(game) {
  const [chat, lines] = [byId("chat"), byId("lines")];
  const field = /** @type {HTMLInputElement} */ (byId("line"));
  // A talk that has ended stays until it is closed, so nobody misses its last words.
  listen(game, "talk", (/** @type {string} */ title) => {
    if (!title && chat.contains(document.activeElement)) leaveControls();
    byId("talk").textContent = title || "The talk has ended";
    byId("say").hidden = !title;
    byId("close-chat").hidden = Boolean(title);
    chat.hidden = !title && !lines.firstChild;
    lines.scrollTop = lines.scrollHeight;
  });
  listen(game, "said", (/** @type {{name: string, text: string, you: boolean}} */ said) => {
    const following = said.you || lines.scrollHeight - lines.scrollTop - lines.clientHeight < 30;
    const line = add(lines, "p");
    line.classList.toggle("you", said.you);
    add(line, "bdi", `${said.name} `);
    add(line, "bdi", said.text);
    if (lines.childElementCount > MOST_LINES) lines.firstChild?.remove();
    chat.hidden = false;
    if (following) lines.scrollTop = lines.scrollHeight;
  });
  listen(game, "type", () => field.focus());
  byId("close-chat").onclick = () => {
    lines.replaceChildren();
    chat.hidden = true;
  };
  byId("say").onsubmit = (e) => {
    e.preventDefault();
    if (field.value) game.send("say", field.value);
    else leaveControls();
    field.value = "";
  };
  field.onkeydown = (e) => {
    if (!e.isComposing && (e.key === "Escape" || (!field.value && e.key.startsWith("Arrow")))) leaveControls();
  };
}

byId("chat").addEventListener("game", (e) => connectChat(/** @type {CustomEvent} */ (e).detail));
