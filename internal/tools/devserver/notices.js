/** @typedef {{path: string, text: string}} Missing An asset that the server does not have. */

const MAX_WARNINGS = 100;
const DISMISSED = "drowse-dismissed-warnings";
const FONT = "font: 14px/1.6 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere";

/** @param {string} text empty to show the game again */
export function showError(text) {
  document.getElementById("drowse-build-error")?.remove();
  if (!text) return;
  const overlay = document.createElement("pre");
  overlay.id = "drowse-build-error";
  overlay.setAttribute("role", "alert");
  overlay.style.cssText = `position: fixed; inset: 0; z-index: 2147483647; margin: 0; padding: 2em; overflow: auto;
    background: #1b1020f0; color: #ffd9d9; ${FONT}`;
  overlay.textContent = text;
  document.body.append(overlay);
}

/** A strip of warnings at the bottom of the page. The game goes on above it. */
export class Notices {
  /** @type {Set<string>} The game's own, which last until the page reloads. */
  #warnings = new Set();
  /** @type {Missing[]} */
  #missing = [];
  /** @type {Set<string>} A game may ask for an optional file on every load, so these survive a reload. */
  #dismissed = new Set(loadDismissed());

  /**
   * Reports whether the warning is new.
   * @param {string} text
   */
  add(text) {
    if (this.#warnings.has(text) || this.#warnings.size >= MAX_WARNINGS) return false;
    this.#warnings.add(text);
    this.#show();
    return true;
  }

  /** @param {Missing[]} missing */
  setMissing(missing) {
    this.#missing = missing;
    this.#show();
  }

  /** Merges the game's warning about a file, which says who needs it, with the server's, which says why it is missing. */
  #lines() {
    const unmatched = new Set(this.#missing);
    const lines = [...this.#warnings].map((warning) => {
      const missing = this.#missing.find(({ path }) => warning.includes(`load ${path}: `));
      if (!missing) return warning;
      unmatched.delete(missing);
      return warning.split(`load ${missing.path}: `)[0] + missing.text;
    });
    return [...lines, ...[...unmatched].map(({ text }) => text)];
  }

  #show() {
    document.getElementById("drowse-warnings")?.remove();
    const lines = this.#lines().filter((line) => !this.#dismissed.has(line));
    if (lines.length === 0) return;
    const close = document.createElement("button");
    close.textContent = "Dismiss";
    close.style.cssText = "all: revert; float: right; position: sticky; top: 0; margin-left: 1em";
    close.onmousedown = (event) => event.preventDefault(); // the game keeps the focus
    close.onclick = () => {
      for (const line of lines) this.#dismissed.add(line);
      this.#show();
      sessionStorage.setItem(DISMISSED, JSON.stringify([...this.#dismissed]));
    };
    const strip = document.createElement("div");
    strip.id = "drowse-warnings";
    strip.setAttribute("role", "status");
    strip.style.cssText = `position: fixed; inset: auto 0 0; z-index: 2147483646; max-height: 30vh; padding: 0.5em 1em;
      overflow: auto; background: #2b2410f0; color: #f3c56b; text-align: left; ${FONT}`;
    strip.append(close, lines.join("\n"));
    document.body.append(strip);
  }
}

/** @returns {string[]} */
function loadDismissed() {
  try {
    return JSON.parse(sessionStorage.getItem(DISMISSED) ?? "[]");
  } catch {
    return []; // the browser blocks storage
  }
}
