// The chat's text field. A draft is never lost, never turns into steps, and never goes to someone it
// was not meant for. So the field stays while it has text or the keyboard, whatever happens to the talk.

/** @typedef {import("./panels.js").Game} Game */
/** @typedef {{id: string, name: string}} Listener */

/** protocol.MaxChat, in code points. */
const MOST_CHARACTERS = 500;
/** A line begun this soon after the last one is meant for the same people. In milliseconds, like the next. */
const SAME_BREATH = 1500;
/** A second Enter that comes sooner than this was not an answer to a warning. */
const TIME_TO_READ = 400;

const chat = /** @type {HTMLElement} */ (document.getElementById("chat"));
const form = /** @type {HTMLFormElement} */ (document.getElementById("say"));
const field = /** @type {HTMLInputElement} */ (document.getElementById("line"));
const send = /** @type {HTMLElement} */ (document.getElementById("send"));
const hint = /** @type {HTMLElement} */ (document.getElementById("held"));

let talking = false;
/** @type {Listener[]} */
let listeners = [];
/** @type {Listener[] | null} Those whom the draft is meant for. It is null while there is no draft. */
let audience = null;
/** @type {{at: number, to: Listener[]} | null} The last line, while the keyboard has stayed in the field. */
let lastSent = null;
/** @type {number | null} When Enter was last refused, if the writer has done nothing since. */
let refusedAt = null;

function newcomers() {
  return listeners.filter((listener) => audience?.every((known) => known.id !== listener.id));
}

function excess() {
  return [...field.value.trim()].length - MOST_CHARACTERS;
}

/** Returns why the draft cannot simply be sent, or "". */
function warning() {
  const refused = refusedAt === null ? "" : "Not sent. ";
  const names = newcomers().map((listener) => `\u2068${listener.name}\u2069`); // isolated, in case one is right-to-left
  if (excess() > 0) return `${refused}Too long: ${MOST_CHARACTERS + excess()} characters of ${MOST_CHARACTERS}.`;
  if (!talking && audience) return `${refused}Nobody is listening. Your text is kept.`;
  if (names.length === 0) return "";
  const who = new Intl.ListFormat("en").format(names.length > 3 ? [...names.slice(0, 3), "others"] : names);
  return refused ? `Not sent. Send it to ${who}?` : `Now listening: ${who}.`;
}

/** @param {EventTarget | null} focused */
function refresh(focused = document.activeElement) {
  const text = warning();
  if (hint.textContent !== text) hint.textContent = text; // or a screen reader would repeat it for each key
  send.textContent = refusedAt !== null && newcomers().length > 0 && excess() <= 0 ? "Yes, send" : "Send";
  form.hidden = !talking && !field.value && !(focused instanceof Node && form.contains(focused));
  chat.dispatchEvent(new Event("draft"));
}

/** @param {Event} e */
function edited(e) {
  const sameBreath = lastSent && e.timeStamp - lastSent.at < SAME_BREATH ? lastSent.to : null;
  audience = field.value ? (audience ?? sameBreath ?? listeners) : null;
  refusedAt = null;
  refresh();
}

/**
 * @param {Game} game
 * @param {number} now
 */
function submit(game, now) {
  const confirmed = refusedAt !== null && now - refusedAt >= TIME_TO_READ;
  if (!field.value) {
    leaveField();
  } else if (!talking || excess() > 0 || (newcomers().length > 0 && !confirmed)) {
    refusedAt ??= now;
  } else {
    game.send("say", JSON.stringify({ text: field.value, to: listeners }));
    field.value = "";
    [audience, refusedAt, lastSent] = [null, null, { at: now, to: listeners }];
  }
  refresh();
}

function leaveField() {
  document.querySelector("canvas")?.focus();
}

/**
 * Enter moves the keyboard to the field at once. The game would take a frame, and walk on the first letters.
 * @param {KeyboardEvent} e
 */
function takeEnter(e) {
  const inGame = e.target instanceof HTMLCanvasElement || e.target === document.body;
  if (e.key !== "Enter" || e.repeat || !inGame || !field.offsetParent) return;
  e.preventDefault();
  e.stopPropagation();
  field.focus();
}

/** @param {Game} game */
function connect(game) {
  game.on("listeners", (data) => {
    [listeners, refusedAt] = [JSON.parse(data), null];
    refresh();
  });
  game.on("talk", (data) => {
    talking = JSON.parse(data) !== "";
    refresh();
  });
  form.onsubmit = (e) => {
    e.preventDefault();
    submit(game, e.timeStamp);
  };
  form.addEventListener("focusout", (e) => {
    lastSent = null;
    // When only the window loses the keyboard, the field is still the active element, and must stay.
    refresh(e.relatedTarget ?? document.activeElement);
  });
  field.oninput = edited;
  field.onkeydown = (e) => {
    if (e.key === "Enter" && e.repeat) e.preventDefault();
    if (!e.isComposing && (e.key === "Escape" || (!field.value && e.key.startsWith("Arrow")))) leaveField();
  };
  addEventListener("keydown", takeEnter, { capture: true });
}

// Text that comes back from the log, or from before a reload, is meant for nobody until the writer says so.
chat.addEventListener("restore", (e) => {
  field.value = `${field.value} ${/** @type {CustomEvent} */ (e).detail}`.trimStart();
  [audience, refusedAt] = [[], null];
  refresh();
});
chat.addEventListener("game", (e) => connect(/** @type {CustomEvent} */ (e).detail));
