import { EVENT_MOUSE_MOTION } from "../constants.js";

/** How long after a press a game that limits its frame rate may still be answering it. */
const LATE_TICK_MS = 200;

/** @param {import("../host.js").Host} host */
export default function ({ element, canvas, events, signal }) {
  /** @type {(locked: boolean, refused: boolean) => void} */
  let changed = () => {};
  let wanted = false;
  let pending = false;
  /** The callbacks that a press has scheduled and that have yet to run, and whether a request waits for one. */
  let carriers = 0;
  let deferred = false;

  const isLocked = () => /** @type {Document | ShadowRoot} */ (canvas.getRootNode()).pointerLockElement === canvas;

  function refuse() {
    if (!pending || signal.aborted) return; // it is reported twice, or is another game's
    pending = false;
    changed(false, wanted);
  }

  function onChange() {
    const locked = isLocked();
    if (locked) pending = false;
    // The game may have changed its mind while the browser decided.
    if (locked && !wanted) document.exitPointerLock();
    else changed(locked, false);
  }

  function request() {
    deferred = false;
    if (!wanted || isLocked() || signal.aborted) return;
    pending = true;
    // An iPhone has no such method, and only some browsers return a promise.
    if (canvas.requestPointerLock) canvas.requestPointerLock()?.catch(refuse);
    else queueMicrotask(refuse);
    canvas.focus({ preventScroll: true }); // a button that keeps the focus would take Space and Enter
  }

  /** @param {boolean} locked */
  function set(locked) {
    wanted = locked;
    if (!locked && isLocked()) document.exitPointerLock();
    if (carriers > 0) deferred = true;
    else request();
  }

  function carry() {
    carriers--;
    if (deferred) request();
  }

  /**
   * Safari grants a lock only in a press's handler, or in a callback that the handler has scheduled. The tick of a
   * game that was already awake is neither, so its request is made from such a callback.
   * @param {Event} e
   */
  function onPress(e) {
    if (isLocked() || !(e.target === document.body || e.composedPath().includes(element))) return;
    carriers += 2;
    requestAnimationFrame(carry);
    setTimeout(carry, LATE_TICK_MS);
  }
  for (const type of ["pointerdown", "pointerup", "click", "keydown"]) addEventListener(type, onPress, { signal });

  return {
    /** @param {typeof changed} listener */
    listen(listener) {
      changed = listener;
      document.addEventListener("pointerlockchange", onChange, { signal });
      document.addEventListener("pointerlockerror", refuse, { signal });
      const move = (/** @type {MouseEvent} */ e) => events.push(EVENT_MOUSE_MOTION, 0, 0, e.movementX, e.movementY);
      canvas.addEventListener("mousemove", (e) => isLocked() && move(e), { signal });
    },
    set,
    destroy: () => set(false),
  };
}
