// The chat's panel and its log. It writes whatever people say as text, never as markup. draft.js has the text field.

/** @typedef {import("./panels.js").Game} Game */
/** @typedef {{name: string, text: string}} Line */
/** @typedef {Line & {serial: number, pending: boolean, retry: boolean, problem: string}} OwnLine */

const MOST_LINES = 200;
/** In sessionStorage, as {draft: string, lines: (Line & {problem: string})[]}. */
const UNSENT_KEY = "drowse/office/unsent.v1";

/**
 * @param {string} selector
 * @param {ParentNode} parent
 */
const find = (selector, parent = document) => /** @type {HTMLElement} */ (parent.querySelector(selector));

const [chat, log] = [find("#chat"), find("#lines")];
const field = /** @type {HTMLInputElement} */ (find("#line"));
const template = /** @type {HTMLTemplateElement} */ (find("#line-template"));

/** The present talk's, or "" if there is none. */
let title = "";
/** Whether the log keeps its newest line in view. It does until the reader scrolls up. */
let following = true;
/** Where the log was last known to be scrolled to. */
let lastTop = 0;

function showNewest() {
  if (following) log.scrollTop = log.scrollHeight;
  lastTop = log.scrollTop;
}

function refresh() {
  find("#talk").textContent = title || "The talk has ended";
  find("#close-chat").hidden = Boolean(title || field.value);
  // A talk that has ended stays until it is closed, so nobody misses its last words.
  chat.hidden = !title && !find("p", log) && Boolean(find("#say").hidden);
  showNewest();
}

/** Starts a section of the log, so that no line stands under another talk's name. */
function startSection() {
  if (!find("section:last-child p", log)) log.lastChild?.remove();
  const section = log.appendChild(document.createElement("section"));
  section.appendChild(document.createElement("h2")).textContent = title || "Earlier";
  return section;
}

/** @param {Line} line */
function addLine({ name, text }) {
  const row = document.importNode(find("p", template.content), true);
  find(".name", row).textContent = name;
  find(".text", row).textContent = text;
  (log.lastElementChild ?? startSection()).append(row);
  const settled = log.querySelectorAll("p:not(.unsent)");
  if (settled.length > MOST_LINES) removeLine(settled[0]);
  return row;
}

/** @param {Element} row */
function removeLine(row) {
  const section = /** @type {HTMLElement} */ (row.parentElement);
  row.remove();
  if (!find("p", section) && section.nextSibling) section.remove();
}

/** @param {string} text */
function restoreDraft(text) {
  chat.dispatchEvent(new CustomEvent("restore", { detail: text }));
}

/**
 * Shows one of the visitor's own lines, or updates it.
 * @param {Game} game
 * @param {OwnLine} line Its serial is 0 if it is from before a reload.
 */
function showOwnLine(game, line) {
  const known = line.serial ? find(`[data-serial="${line.serial}"]`, log) : null;
  const row = known ?? addLine(line);
  following ||= !known;
  row.dataset.serial = String(line.serial);
  row.className = line.problem ? "you unsent failed" : line.pending ? "you unsent" : "you";
  find("small", row).textContent = line.pending ? "Sending…" : line.problem;
  // A button that vanished with the keyboard on it would pass the next letters to the game.
  if (!line.problem && row.contains(document.activeElement)) field.focus();
  find(".actions", row).hidden = !line.problem;
  find(".retry", row).hidden = !line.retry;
  find(".retry", row).onclick = () => game.send("retry", String(line.serial));
  find(".edit", row).onclick = () => {
    game.send("discard", String(line.serial));
    removeLine(row);
    restoreDraft(line.text);
    field.focus();
  };
  refresh();
}

/** Keeps the newest line in view when the log's box shrinks, as it does for a phone's keyboard. */
function followNewest() {
  log.onscroll = () => {
    // Only a move upwards ends it: the box may have shrunk since the scroll that caused this event.
    following = log.scrollHeight - log.scrollTop - log.clientHeight < 30 || (following && log.scrollTop >= lastTop);
    lastTop = log.scrollTop;
  };
  new ResizeObserver(showNewest).observe(log);
}

/**
 * Keeps the draft and the unsent lines through a reload. Where the browser denies storage, this throws.
 * @param {Game} game
 */
function keepUnsent(game) {
  const { draft = "", lines = [] } = JSON.parse(sessionStorage.getItem(UNSENT_KEY) ?? "{}");
  for (const line of lines) showOwnLine(game, { ...line, serial: 0, pending: false, retry: false });
  if (draft) restoreDraft(draft);
  const store = () => {
    const unsent = [...log.querySelectorAll(".unsent")].map((row) => ({
      name: find(".name", row).textContent,
      text: find(".text", row).textContent,
      problem: row.matches(".failed") ? find("small", row).textContent : "It may not have been sent.",
    }));
    sessionStorage.setItem(UNSENT_KEY, JSON.stringify({ draft: field.value, lines: unsent }));
  };
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store); // a phone may discard a hidden page without another event
}

/** @param {Game} game */
function close(game) {
  const unsent = [...log.querySelectorAll(".unsent")];
  if (unsent.length > 0 && !confirm("Discard the lines that were not sent?")) return;
  for (const row of unsent) game.send("discard", row.getAttribute("data-serial") ?? "");
  log.replaceChildren();
  find("canvas").focus();
  refresh();
}

/** @param {Game} game */
function connect(game) {
  game.on("talk", (data) => {
    title = JSON.parse(data);
    if (title) startSection();
    refresh();
  });
  game.on("said", (data) => {
    addLine(JSON.parse(data));
    refresh();
  });
  game.on("line", (data) => showOwnLine(game, JSON.parse(data)));
  chat.addEventListener("draft", refresh);
  find("#close-chat").onclick = () => close(game);
  followNewest();
  try {
    keepUnsent(game);
  } catch (error) {
    console.warn("office: unsent text is not kept through a reload:", error);
  }
}

chat.addEventListener("game", (e) => connect(/** @type {CustomEvent} */ (e).detail));
