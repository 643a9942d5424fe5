// The elements that stand for a game's controls. Go says what has changed; this file
// holds no state of the game's.

import { ACTIVATED, EDITED, FOCUSED, ROLE_BUTTON, ROLE_TEXTBOX } from "./constants.js";

// iOS zooms the page in on an input with smaller text, so a small input is laid out larger and scaled down.
const MIN_FONT_SIZE = 16;

/**
 * @typedef {object} Traits
 * @property {string} name
 * @property {boolean} disabled
 * @property {boolean} outlined
 * @property {boolean} editing
 * @property {string} placeholder
 * @property {string} inputMode
 * @property {number} maxLength
 * @property {boolean} secret
 * @property {string} family
 * @property {number} fontSize
 * @property {number} padding
 * @property {number} color as 0xRRGGBBAA
 */

/** @typedef {{ element: HTMLElement, enlarge: number }} Control */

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
    report(FOCUSED, 0); // a window in the background fires no blur
  }
  host.canvas.addEventListener("pointerdown", focusGame, { signal: host.signal });

  /**
   * The disabled attribute would take the focus away, and Tab would start again from the top of the page.
   * So an element gets it only once the focus has left.
   * @param {HTMLElement} element
   */
  function syncDisabled(element) {
    element.toggleAttribute("disabled", isDisabled(element) && element !== focused());
  }

  /** @param {number} id */
  function newButton(id) {
    const button = document.createElement("button");
    button.type = "button";
    button.addEventListener("click", () => isDisabled(button) || report(ACTIVATED, id));
    // A button uses only Enter and Space. Other keys go to the game, so Escape still closes a menu.
    button.addEventListener("keydown", (e) => {
      if (!isDisabled(button) && (e.key === "Enter" || e.key === " ")) {
        if (e.repeat) e.preventDefault();
      } else if (!e.ctrlKey && !e.altKey) {
        host.keyDown(e);
      }
    });
    return button;
  }

  /** @param {number} id */
  function newInput(id) {
    const input = document.createElement("input");
    input.dir = "auto";
    input.autocomplete = "off";
    input.enterKeyHint = "done";
    input.addEventListener("input", () => report(EDITED, id, input.value));
    input.addEventListener("keydown", (e) => {
      if (isDisabled(input)) {
        if (e.key === "Enter") e.preventDefault();
        return host.keyDown(e);
      }
      // Safari fires compositionend before the keydown that causes it, so only the key code 229 identifies that key.
      if (e.isComposing || e.keyCode === 229 || (e.key !== "Enter" && e.key !== "Escape")) return;
      e.preventDefault(); // or a form around the game would be sent
      if (e.key === "Escape") focusGame();
      else if (!e.repeat) report(ACTIVATED, id);
    });
    return input;
  }

  /** @param {Control} control @param {HTMLInputElement} input @param {Traits} traits */
  function describeInput(control, input, traits) {
    input.type = traits.secret ? "password" : "text";
    input.readOnly = traits.disabled;
    input.inputMode = traits.disabled ? "none" : traits.inputMode;
    input.spellcheck = false;
    input.setAttribute("aria-placeholder", traits.placeholder); // the canvas draws it
    if (traits.maxLength > 0) input.maxLength = traits.maxLength;
    if (traits.inputMode !== "") input.autocapitalize = "off";
    control.enlarge = Math.max(1, MIN_FONT_SIZE / traits.fontSize);
    Object.assign(input.style, {
      fontFamily: traits.family,
      fontSize: `${traits.fontSize * control.enlarge}px`,
      padding: `0 ${traits.padding * control.enlarge}px`,
      color: `#${traits.color.toString(16).padStart(8, "0")}`,
      opacity: traits.editing ? "1" : "0",
      pointerEvents: traits.disabled ? "none" : "auto",
    });
  }

  return {
    /** @param {typeof deliver} listener */
    listen(listener) {
      deliver = listener;
    },

    /** @param {number} id @param {number} after @param {string} role */
    insert(id, after, role) {
      /** @type {HTMLElement} */
      const element =
        role === ROLE_BUTTON
          ? newButton(id)
          : role === ROLE_TEXTBOX
            ? newInput(id)
            : document.createElement("progress");
      // The page's style sheets must not apply. The pointer passes through to the canvas, which knows what is on top.
      element.style.cssText =
        "all:revert;position:absolute;left:0;top:0;box-sizing:border-box;margin:0;padding:0;border:0;" +
        "background:none;transform-origin:0 0;pointer-events:none";
      if (element instanceof HTMLProgressElement) Object.assign(element, { max: 100, value: 0 });
      element.addEventListener("focus", () => report(FOCUSED, id));
      element.addEventListener("blur", () => {
        if (element === focused()) return; // it stays active while its window is in the background
        syncDisabled(element);
        report(FOCUSED, 0);
      });
      controls.set(id, { element, enlarge: 1 });
      if (after === 0) box.prepend(element);
      else find(after).element.after(element);
    },

    /** @param {number} id */
    remove(id) {
      const { element } = find(id);
      if (element === focused()) focusGame();
      element.remove();
      controls.delete(id);
    },

    /** @param {number} id @param {Traits} traits */
    describe(id, traits) {
      const control = find(id);
      const { element } = control;
      element.setAttribute("aria-label", traits.name);
      element.setAttribute("aria-disabled", String(traits.disabled));
      syncDisabled(element);
      if (traits.outlined) element.style.outlineOffset = "2px";
      else element.style.outline = "none";
      if (element instanceof HTMLInputElement) describeInput(control, element, traits);
      else if (!traits.outlined) element.style.opacity = "0";
    },

    /** @param {number} id @param {string} text */
    setText(id, text) {
      /** @type {HTMLInputElement} */ (find(id).element).value = text;
    },

    /** @param {number} id */
    focus(id) {
      if (id === 0) return focusGame();
      find(id).element.focus({ preventScroll: true });
      report(FOCUSED, id);
    },

    /** Leaves alone a cursor that the game has chosen. @param {boolean} on */
    setHand(on) {
      const { style } = host.canvas;
      if (handShown && style.cursor === "pointer") style.cursor = "";
      handShown = on && style.cursor === "";
      if (handShown) style.cursor = "pointer";
    },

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
