// Some browsers load no media in a hidden tab or before a gesture, and the set-up must go on.
const PROBE_MS = 3000;

/**
 * Releases an element's connection and buffers.
 * @param {HTMLAudioElement} element
 */
export function unload(element) {
  element.onended = element.onerror = element.onloadedmetadata = null;
  element.removeAttribute("src");
  element.load();
}

/** A file that plays through audio elements, one for each voice. */
export class Stream {
  /**
   * The first voice gets the element that checked the file. In a hidden tab, Chromium would
   * not load a new one until the page has played some media.
   * @type {HTMLAudioElement | undefined}
   */
  #spare;

  /** @param {string} url */
  constructor(url) {
    this.url = url;
  }

  /** Resolves to false if the start of the file is missing or cannot be decoded. */
  async check() {
    const element = this.takeElement();
    let timer = 0;
    await new Promise((resolve) => {
      element.onerror = element.onloadedmetadata = resolve;
      timer = setTimeout(resolve, PROBE_MS);
    });
    clearTimeout(timer);
    this.#spare = element;
    return !element.error;
  }

  takeElement() {
    const spare = this.#spare;
    this.#spare = undefined;
    if (spare && !spare.error) return spare;
    const element = new Audio();
    element.crossOrigin = "anonymous"; // or else WebAudio silently mutes another origin's file
    element.preload = "metadata";
    Object.assign(element, { preservesPitch: false, webkitPreservesPitch: false }); // Safari before 17.2
    element.src = this.url;
    return element;
  }

  free() {
    if (this.#spare) unload(this.#spare);
    this.#spare = undefined;
  }
}
