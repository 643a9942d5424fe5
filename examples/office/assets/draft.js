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

/**
 * @param {Listener[]} some
 * @param {Listener[]} others
 */
function without(some, others) {
  return some.filter(({ id }) => others.every((other) => other.id !== id));
}

function newcomers() {
  return without(listeners, audience ?? listeners);
}

/** In a meeting that was empty all along, a line goes to the log and is marked there. */
function deserted() {
  return !talking || (listeners.length === 0 && Boolean(audience?.length));
}

function excess() {
  return [...field.value.trim()].length - MOST_CHARACTERS;
}

/** Returns why the draft cannot simply be sent, or "". */
function warning() {
  const refused = refusedAt === null ? "" : "Not sent. ";
  const names = newcomers().map((listener) => `\u2068${listener.name}\u2069`); // isolated, in case one is right-to-left
  if (excess() > 0) return `${refused}Too long: ${MOST_CHARACTERS + excess()} characters of ${MOST_CHARACTERS}.`;
  if (deserted()) return `${refused}Nobody is listening.${audience ? " Your text is kept." : ""}`;
  if (names.length === 0) return "";
  const who = new Intl.ListFormat("en").format(names.length > 3 ? [...names.slice(0, 3), "others"] : names);
  return refused ? `Not sent. Send it to ${who}?` : `Now listening: ${who}.`;
}

/** @param {EventTarget | null} focused */
function refresh(focused = document.activeElement) {
  form.hidden = !talking && !field.value && !(focused instanceof Node && form.contains(focused));
  const text = form.hidden ? "" : warning();
  if (hint.textContent !== text) hint.textContent = text; // or a screen reader would repeat it for each key
  send.textContent = refusedAt !== null && newcomers().length > 0 && excess() <= 0 ? "Yes, send" : "Send";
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
  } else if (deserted() || excess() > 0 || (newcomers().length > 0 && !confirmed)) {
    refusedAt ??= now;
  } else {
    // Those who have left may only be reconnecting. They get the line if they are soon back, and its mark names them if not.
    const absent = newcomers().length > 0 ? [] : without(audience ?? [], listeners);
    game.send("say", JSON.stringify({ text: field.value, to: [...listeners, ...absent] }));
    field.value = "";
    [audience, refusedAt, lastSent] = [null, null, { at: now, to: listeners }];
  }
  refresh();
}

function leaveField() {
  document.querySelector("canvas")?.focus();
}

/**
 * Enter moves the keyboard to the field at once: the game would take a frame, and walk on the first letters.
 * So does a letter, if there is a draft and the keyboard was not given to the game.
 * @param {KeyboardEvent} e
 */
function takeKeyboard(e) {
  const unfocused = e.target === document.body;
  const enter = e.key === "Enter" && !e.repeat && (unfocused || e.target instanceof HTMLCanvasElement);
  const letter = unfocused && field.value !== "" && e.key.length === 1 && !e.ctrlKey && !e.metaKey;
  if (!(enter || letter) || !chat.offsetParent) return;
  if (enter) e.preventDefault();
  e.stopPropagation();
  refresh(field);
  field.focus();
}

/**
 * A website in the side panel may take the keyboard by itself, in mid-sentence. A page cannot tell that from
 * a tap on the website, so it takes the keyboard back only once after each key.
 */
function resistWebsites() {
  let typed = false;
  field.addEventListener("input", () => {
    typed = field.value !== "";
  });
  field.onblur = () => {
    if (!typed) return;
    typed = false;
    setTimeout(() => document.activeElement?.matches("iframe:not(:hover)") && field.focus());
  };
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
  addEventListener("keydown", takeKeyboard, { capture: true });
  // A click on the log, unless it selects text, is no reason to start walking.
  chat.onclick = () => {
    if (document.activeElement === document.body && getSelection()?.isCollapsed) field.focus();
  };
  resistWebsites();
}

// Text that comes back from the log, or from before a reload, is meant for nobody until the writer says so.
chat.addEventListener("restore", (e) => {
  field.value = `${field.value} ${/** @type {CustomEvent} */ (e).detail}`.trimStart();
  [audience, refusedAt] = [[], null];
  refresh();
});
chat.addEventListener("game", (e) => connect(/** @type {CustomEvent} */ (e).detail));
