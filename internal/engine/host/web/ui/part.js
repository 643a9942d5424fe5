// The elements that stand for a game's controls. Go says what has changed; this file
// holds no state of the game's.

import * as go from "./constants.js";
import { watchSafeArea } from "./safearea.js";

// iOS zooms the page in on an input with smaller text, so a small input is laid out larger and scaled down.
const MIN_FONT_SIZE = 16;
/** The keys that a slider and a tab list keep from the game. */
const STEP_KEYS = /^(ArrowLeft|ArrowRight|Home|End)$/;
/** A screen reader may drop an announcement that is removed before its turn. */
const KEPT_ANNOUNCEMENTS = 8;
// The page's style sheets must not apply. The pointer passes through to the canvas, which knows what is on top.
const BARE =
  "all:revert;position:absolute;left:0;top:0;box-sizing:border-box;margin:0;padding:0;border:0;" +
  "background:none;transform-origin:0 0;pointer-events:none";

/**
 * @typedef {object} Traits
 * @property {string} name
 * @property {string} description
 * @property {boolean} disabled
 * @property {boolean} explained
 * @property {boolean} outlined
 * @property {boolean} [checked]
 * @property {TextTraits} [text]
 * @property {{ value: number, min: number, max: number, step: number, text: string }} [range]
 * @property {Tab[]} [tabs]
 */

/**
 * @typedef {object} TextTraits
 * @property {boolean} editing
 * @property {string} placeholder
 * @property {string} inputMode
 * @property {number} maxLength
 * @property {boolean} secret
 * @property {string} family
 * @property {number} fontSize
 * @property {number} lineHeight
 * @property {number} padding
 * @property {number} color as 0xRRGGBBAA
 */

/** @typedef {{ name: string, from: number, to: number, chosen: boolean }} Tab */
/** @typedef {{ element: HTMLElement, role: string, enlarge: number }} Control */

/** Drops the digits that a float32 gains as a double, which would put a slider's value off its steps. @param {number} n */
const decimal = (n) => String(Number(n.toPrecision(7)));

/** @param {HTMLElement} element @param {string} name @param {string} value empty to remove the attribute */
function setOrRemove(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/** @param {HTMLElement} element */
const isDisabled = (element) => element.getAttribute("aria-disabled") === "true";

/** @param {import("../host.js").Host} host */
export default function (host) {
  /** @type {Map<number, Control>} */
  const controls = new Map();
  /** @type {(event: number, id: number, text: string) => void} */
  let deliver = () => {};
  let handShown = false;

  const box = document.createElement("div");
  box.style.cssText = "all:initial;position:absolute;inset:0;overflow:clip;pointer-events:none;visibility:inherit";
  // A live region must be on the page before its first text is.
  const announcer = document.createElement("div");
  announcer.style.cssText = `${BARE};width:1px;height:1px;overflow:clip;opacity:0;white-space:nowrap`;
  announcer.setAttribute("aria-live", "polite");
  announcer.setAttribute("aria-relevant", "additions");
  box.append(announcer);
  host.element.append(box);

  /**
   * Reports later, since Go's own changes to an element fire events too, and Go must not be entered while it runs.
   * @param {number} event @param {number} id
   */
  function report(event, id, text = "") {
    queueMicrotask(() => host.signal.aborted || deliver(event, id, text));
  }

  /** @param {number} id */
  const find = (id) => /** @type {Control} */ (controls.get(id));

  function focused() {
    const { activeElement } = /** @type {Document | ShadowRoot} */ (box.getRootNode());
    return box.contains(activeElement) ? activeElement : null;
  }

  function focusGame() {
    const element = focused();
    if (!(element instanceof HTMLElement)) return;
    element.blur();
    host.canvas.focus({ preventScroll: true });
    report(go.FOCUSED, 0); // a window in the background fires no blur
  }
  host.canvas.addEventListener("pointerdown", focusGame, { signal: host.signal });

  /**
   * The disabled attribute would take the focus away, and Tab would start again from the top of the page.
   * So an element gets it only once the focus has left.
   * @param {HTMLElement} element
   */
  function syncDisabled(element) {
    const skipped = isDisabled(element) && !element.hasAttribute("data-explained") && !element.contains(focused());
    if (element.getAttribute("role") === go.ROLE_REGION) element.tabIndex = skipped ? -1 : 0;
    else for (const e of [element, ...element.children]) e.toggleAttribute("disabled", skipped);
  }

  /** @param {KeyboardEvent} e */
  function passToGame(e) {
    if (!e.ctrlKey && !e.altKey) host.keyDown(e);
  }

  /** @param {number} id @param {string} role */
  function newButton(id, role) {
    const button = document.createElement("button");
    button.type = "button";
    if (role !== go.ROLE_BUTTON) button.setAttribute("role", role);
    button.addEventListener("click", () => isDisabled(button) || report(go.ACTIVATED, id));
    // A button uses only Enter and Space. Other keys go to the game, so Escape still closes a menu.
    button.addEventListener("keydown", (e) => {
      if (isDisabled(button) || (e.key !== "Enter" && e.key !== " ")) passToGame(e);
      else if (e.repeat) e.preventDefault();
    });
    return button;
  }

  /** @param {number} id @param {boolean} multiline */
  function newInput(id, multiline) {
    const input = document.createElement(multiline ? "textarea" : "input");
    input.dir = "auto";
    input.autocomplete = "off";
    input.enterKeyHint = multiline ? "enter" : "done";
    input.addEventListener("input", () => report(go.EDITED, id, input.value));
    /** @type {HTMLElement} */ (input).addEventListener("keydown", (e) => {
      if (isDisabled(input)) {
        if (e.key === "Enter") e.preventDefault();
        return host.keyDown(e);
      }
      const end = { ArrowUp: 0, ArrowDown: input.value.length }[e.key];
      const atEnd = end !== undefined && (!multiline || (input.selectionStart === end && input.selectionEnd === end));
      if (atEnd && !e.isComposing && !e.shiftKey && !e.altKey && !e.ctrlKey && !e.metaKey)
        report(go.STEPPED, id, e.key);
      const submits = e.key === "Enter" && (!multiline || e.ctrlKey || e.metaKey);
      // Safari fires compositionend before the keydown that causes it, so only the key code 229 identifies that key.
      if (e.isComposing || e.keyCode === 229 || (!submits && e.key !== "Escape")) return;
      e.preventDefault(); // or a form around the game would be sent
      if (e.key === "Escape") focusGame();
      else if (!e.repeat) report(go.ACTIVATED, id);
    });
    return input;
  }

  /**
   * Go moves a slider or a tab list, so that a key and a gamepad take the same steps.
   * @param {number} id @param {HTMLElement} element
   */
  function reportSteps(id, element) {
    element.addEventListener("keydown", (e) => {
      if (e.key === "Enter") e.preventDefault(); // or a form around the game would be sent
      if (isDisabled(element) || !STEP_KEYS.test(e.key) || e.ctrlKey || e.altKey || e.metaKey) return passToGame(e);
      e.preventDefault();
      report(go.STEPPED, id, e.key);
    });
    return element;
  }

  /** A phone's screen reader can adjust only a native slider. @param {number} id */
  function newSlider(id) {
    const input = document.createElement("input");
    input.type = "range";
    input.addEventListener("input", () => report(go.EDITED, id, input.value));
    return reportSteps(id, input);
  }

  /** @param {number} id @param {string} role @param {boolean} multiline @returns {HTMLElement} */
  function newElement(id, role, multiline) {
    if (role === go.ROLE_TEXTBOX) return newInput(id, multiline);
    if (role === go.ROLE_SLIDER) return newSlider(id);
    if (role === go.ROLE_PROGRESS) return Object.assign(document.createElement("progress"), { max: 100, value: 0 });
    if (role === go.ROLE_BUTTON || role === go.ROLE_LINK || role === go.ROLE_CHECKBOX) return newButton(id, role);
    const div = document.createElement("div");
    if (role !== go.ROLE_TEXT) div.setAttribute("role", role);
    if (role === go.ROLE_TAB_LIST) reportSteps(id, div);
    else div.addEventListener("keydown", passToGame);
    return div;
  }

  /** @param {Control} control @param {TextTraits} traits @param {boolean} disabled */
  function describeInput(control, traits, disabled) {
    const input = /** @type {HTMLInputElement | HTMLTextAreaElement} */ (control.element);
    input.readOnly = disabled;
    input.inputMode = disabled ? "none" : traits.inputMode;
    input.spellcheck = false;
    input.setAttribute("aria-placeholder", traits.placeholder); // the canvas draws it
    if (traits.maxLength > 0) input.maxLength = traits.maxLength;
    if (traits.inputMode !== "") input.autocapitalize = "off";
    control.enlarge = Math.max(1, MIN_FONT_SIZE / traits.fontSize);
    const padding = `${traits.padding * control.enlarge}px`;
    Object.assign(input.style, {
      fontFamily: traits.family,
      fontSize: `${traits.fontSize * control.enlarge}px`,
      color: `#${traits.color.toString(16).padStart(8, "0")}`,
      opacity: traits.editing ? "1" : "0",
      pointerEvents: disabled ? "none" : "auto",
    });
    if (input instanceof HTMLInputElement) {
      input.type = traits.secret ? "password" : "text";
      input.style.padding = `0 ${padding}`;
      return;
    }
    // Lines must break where the canvas breaks them, so no scroll bar may take width. Text would scroll through a padding.
    Object.assign(input.style, {
      border: `${padding} solid transparent`,
      lineHeight: traits.lineHeight,
      resize: "none",
      scrollbarWidth: "none",
      fontVariantLigatures: "none",
    });
    if (!traits.editing) input.scrollTop = 0;
  }

  /** Only the chosen tab is a stop of the Tab key. @param {number} id @param {HTMLElement} list @param {Tab[]} tabs */
  function describeTabs(id, list, tabs) {
    const hadFocus = list.contains(focused());
    tabs.forEach(({ name, from, to, chosen }, index) => {
      let tab = /** @type {HTMLButtonElement | undefined} */ (list.children[index]);
      if (!tab) {
        tab = list.appendChild(document.createElement("button"));
        tab.type = "button";
        tab.setAttribute("role", "tab");
        tab.addEventListener("click", () => report(go.EDITED, id, String(index)));
      }
      tab.style.cssText = `${BARE};left:${100 * from}%;width:${100 * (to - from)}%;height:100%`;
      tab.tabIndex = chosen ? 0 : -1;
      tab.setAttribute("aria-label", name);
      tab.setAttribute("aria-selected", String(chosen));
      if (chosen && hadFocus) tab.focus({ preventScroll: true });
    });
    if (hadFocus && tabs.length === 0) focusGame();
    while (list.children.length > tabs.length) list.lastElementChild?.remove();
  }

  return {
    /** @param {typeof deliver} listener */
    listen(listener) {
      deliver = listener;
    },

    /** @param {number} id @param {number} after @param {string} role @param {boolean} multiline */
    insert(id, after, role, multiline) {
      const element = newElement(id, role, multiline);
      element.style.cssText = BARE;
      element.addEventListener("focusin", () => report(go.FOCUSED, id));
      element.addEventListener("focusout", (e) => {
        // An element stays active while its window is in the background, and the focus moves among a list's tabs.
        if (element.contains(focused()) || element.contains(/** @type {Node | null} */ (e.relatedTarget))) return;
        syncDisabled(element);
        report(go.FOCUSED, 0);
      });
      controls.set(id, { element, role, enlarge: 1 });
      if (after === 0) box.prepend(element);
      else find(after).element.after(element);
    },

    /** @param {number} id */
    remove(id) {
      const { element } = find(id);
      if (element.contains(focused())) focusGame();
      element.remove();
      controls.delete(id);
    },

    /** @param {number} id @param {Traits} traits */
    describe(id, traits) {
      const control = find(id);
      const { element } = control;
      if (control.role === go.ROLE_TEXT) {
        element.textContent = traits.name;
        Object.assign(element.style, { opacity: "0", overflow: "clip", whiteSpace: "pre-line" });
        return;
      }
      element.setAttribute("aria-label", traits.name);
      element.setAttribute("aria-disabled", String(traits.disabled));
      element.toggleAttribute("data-explained", traits.explained);
      // Older browsers read only the title. It would show as a tooltip on an input, which the pointer reaches.
      setOrRemove(element, "aria-description", traits.description);
      if (!traits.text) setOrRemove(element, "title", traits.description);
      if (traits.checked !== undefined) element.setAttribute("aria-checked", String(traits.checked));
      if (traits.range) {
        const { min, max, step, value, text } = traits.range;
        Object.assign(element, { min: decimal(min), max: decimal(max), step: decimal(step), value: decimal(value) });
        setOrRemove(element, "aria-valuetext", text);
      }
      if (traits.tabs) describeTabs(id, element, traits.tabs);
      syncDisabled(element);
      if (traits.outlined) element.style.outlineOffset = "2px";
      else element.style.outline = "none";
      if (traits.text) describeInput(control, traits.text, traits.disabled);
      else if (!traits.outlined) element.style.opacity = "0";
    },

    /** @param {string} text */
    announce(text) {
      const line = document.createElement("div");
      // VoiceOver skips a text that equals the one before it.
      line.textContent = announcer.lastChild?.textContent === text ? `${text}\u00a0` : text;
      announcer.append(line);
      if (announcer.children.length > KEPT_ANNOUNCEMENTS) announcer.firstChild?.remove();
    },

    /** @param {number} id @param {string} text */
    setText(id, text) {
      /** @type {HTMLInputElement} */ (find(id).element).value = text;
    },

    /** @param {number} id */
    focus(id) {
      if (id === 0) return focusGame();
      const { element } = find(id);
      const tab = /** @type {HTMLElement | null} */ (element.querySelector("[aria-selected=true]"));
      (tab ?? element).focus({ preventScroll: true });
      report(go.FOCUSED, id);
    },

    /** Leaves alone a cursor that the game has chosen. @param {boolean} on */
    setHand(on) {
      const { style } = host.canvas;
      if (handShown && style.cursor === "pointer") style.cursor = "";
      handShown = on && style.cursor === "";
      if (handShown) style.cursor = "pointer";
    },

    /** @param {(sides: number[]) => void} changed */
    watchSafeArea: (changed) => watchSafeArea(host, changed),

    imports: {
      /**
       * @param {number} id @param {number} x @param {number} y
       * @param {number} width @param {number} height @param {number} scale of an input's text, or 0
       */
      place(id, x, y, width, height, scale) {
        const { element, enlarge } = find(id);
        const k = (scale || 1) / enlarge;
        element.style.transform = `translate(${x}px,${y}px) scale(${k})`;
        element.style.width = `${width / k}px`;
        element.style.height = `${height / k}px`;
      },

      /** @param {number} id @param {number} percent */
      setPercent(id, percent) {
        /** @type {HTMLProgressElement} */ (find(id).element).value = percent;
      },
    },

    destroy() {
      box.remove();
    },
  };
}
