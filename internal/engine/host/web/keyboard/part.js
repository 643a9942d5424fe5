/** The keys that edit text, and what stands for them in it. */
const CONTROLS = new Map([
  ["Backspace", "\b"],
  ["Enter", "\n"],
]);
/** KeyboardEvent.key is either what the key types, or a name such as "Shift", "F1" or "Dead". */
const NAMED_KEY = /^[A-Z][A-Za-z0-9]+$/;
const APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

/**
 * Reports whether a key's modifiers make it a shortcut. AltGr types characters, and Windows reports it as Ctrl+Alt.
 * Apple's Option key types characters too.
 * @param {KeyboardEvent} e
 */
function isShortcut(e) {
  if (APPLE) return e.ctrlKey;
  return e.ctrlKey !== e.altKey && !e.getModifierState("AltGraph");
}

/** @param {import("../host.js").Host} host */
export default function (host) {
  /** @type {Map<string, string>} */
  const layout = new Map();
  /** @type {((code: string, character: string) => void) | undefined} */
  let learned;
  /** @type {((text: string) => void) | undefined} */
  let typed;
  let afterDeadKey = false;

  /** @param {string} character @param {string} code */
  function learn(character, code) {
    if (host.signal.aborted || layout.get(code) === character) return;
    layout.set(code, character);
    learned?.(code, character);
  }

  async function readLayout() {
    try {
      const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
      (await keyboard?.getLayoutMap())?.forEach(learn);
    } catch {
      // A frame without the permission learns from key events alone.
    }
  }

  host.input.onKeyDown = (e) => {
    if (e.isComposing || host.signal.aborted) return;
    const character = NAMED_KEY.test(e.key) ? "" : e.key;
    const modified = e.shiftKey || e.ctrlKey || e.altKey || e.getModifierState("AltGraph");
    // After a dead key, the character is not the key's own.
    if (character && !modified && !afterDeadKey) learn(character, e.code);
    const text = character || CONTROLS.get(e.key);
    if (text || e.key === "Dead") afterDeadKey = !text;
    if (!text || !typed || isShortcut(e)) return;
    e.preventDefault(); // or Firefox would start a search for "/"
    typed(text);
  };

  return {
    /** @param {NonNullable<typeof learned>} listener */
    watchLayout(listener) {
      learned = listener;
      // Go must not be entered while it runs.
      queueMicrotask(() => {
        for (const [code, character] of layout) if (!host.signal.aborted) listener(code, character);
      });
      readLayout();
      addEventListener("focus", readLayout, { signal: host.signal }); // the player may have changed the layout
    },

    /** @param {typeof typed} listener */
    watchText(listener) {
      typed = listener;
    },
  };
}
