import { EVENT_MOUSE_MOTION } from "../constants.js";

/** @param {import("../host.js").Host} host */
export default function ({ canvas, events, signal }) {
  /** @type {(locked: boolean, refused: boolean) => void} */
  let changed = () => {};
  let wanted = false;
  let pending = false;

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

  /** @param {boolean} locked */
  function set(locked) {
    wanted = locked;
    if (!locked && isLocked()) document.exitPointerLock();
    if (!locked || isLocked()) return;
    pending = true;
    // An iPhone has no such method, and only some browsers return a promise.
    if (canvas.requestPointerLock) canvas.requestPointerLock()?.catch(refuse);
    else queueMicrotask(refuse);
    canvas.focus({ preventScroll: true }); // a button that keeps the focus would take Space and Enter
  }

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
