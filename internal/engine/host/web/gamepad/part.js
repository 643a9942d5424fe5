import * as go from "./constants.js";

// Milliseconds between polls. They use a timer, which costs the browser far less than an animation frame.
const [POLL_AT_REST, POLL_IN_USE] = [16, 8];
// A worn trigger does not quite return to zero.
const TRIGGER_DEAD_ZONE = 0.08;
const MAX_REPORTS = 256;

/** @returns {(Gamepad | null)[]} */
function gamepads() {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // an insecure page, or a frame without the permission
  }
}

/** @param {import("../host.js").Host} host */
export default function (host) {
  const words = new Int32Array(go.PAD_REPORT_LENGTH);
  const floats = new Float32Array(words.buffer);
  /** @type {{ name: string, words: Int32Array }[]} what was last reported, by index */
  let known = [];
  /** @type {Int32Array[]} */
  let reports = [];
  /** @type {(() => void) | undefined} */
  let changed;
  let deadZone = 0;
  let timer = 0;

  /** Writes a pad's state into words. @param {Gamepad} pad */
  function read(pad) {
    // On an unknown device the further axes may be pedals, which rest at -1.
    for (let axis = 0; axis < (pad.mapping === "standard" ? 4 : 2); axis += 2) {
      const x = pad.axes[axis] || 0;
      const y = pad.axes[axis + 1] || 0;
      if (Math.hypot(x, y) > deadZone) floats.set([x, y], go.PAD_REPORT_AXES + axis);
    }
    for (let b = 0; b < Math.min(pad.buttons.length, go.PAD_BUTTONS); b++) {
      const { pressed, value } = pad.buttons[b];
      if (pressed) words[go.PAD_REPORT_HELD] |= 1 << b;
      if (pressed || value > TRIGGER_DEAD_ZONE) floats[go.PAD_REPORT_VALUES + b] = value || 1;
    }
  }

  /** Queues a report if the pad has changed. @param {number} index @param {Gamepad | null} pad */
  function compare(index, pad) {
    words.fill(0);
    words[go.PAD_REPORT_INDEX] = index;
    known[index] ??= { name: "", words: words.slice() };
    const last = known[index];
    if (pad) {
      words[go.PAD_REPORT_CONNECTED] = 1;
      last.name = pad.id;
      if (!document.hidden) read(pad);
    }
    if (words.every((word, i) => word === last.words[i])) return;
    last.words = words.slice();
    // Reports pile up while the game loads. Old ones can be dropped, since each holds a pad's whole state.
    const oldest =
      reports.length < MAX_REPORTS ? -1 : reports.findIndex((report) => report[go.PAD_REPORT_INDEX] === index);
    if (oldest >= 0) reports.splice(oldest, 1);
    reports.push(last.words);
  }

  function poll() {
    clearTimeout(timer);
    if (!changed) return;
    const pads = gamepads();
    const before = reports.length;
    let connected = false;
    let inUse = false;
    for (let index = 0; index < Math.max(pads.length, known.length); index++) {
      const pad = pads[index]?.connected ? pads[index] : null;
      if (!pad && !known[index]?.words[go.PAD_REPORT_CONNECTED]) continue;
      if (pad && known[index] && known[index].name !== pad.id) compare(index, null); // another took its place
      compare(index, pad);
      connected ||= pad !== null;
      inUse ||= words.some((word, i) => word !== 0 && i !== go.PAD_REPORT_INDEX && i !== go.PAD_REPORT_CONNECTED);
    }
    if (connected && !document.hidden) timer = setTimeout(poll, inUse ? POLL_IN_USE : POLL_AT_REST);
    if (before === 0 && reports.length > 0) changed();
  }

  /** @param {(() => void) | undefined} listener */
  function watch(listener) {
    changed = listener;
    // A listener is enough to make the browser poll the hardware itself.
    const method = listener ? "addEventListener" : "removeEventListener";
    window[method]("gamepadconnected", poll);
    window[method]("gamepaddisconnected", poll);
    document[method]("visibilitychange", poll);
    if (!listener) {
      known = [];
      reports = [];
    }
    queueMicrotask(poll); // not from inside the tick that called
  }

  return {
    watch,
    /** @param {number} radius */
    setDeadZone(radius) {
      deadZone = radius;
    },
    /** @param {number} index */
    name: (index) => known[index]?.name ?? "",
    imports: {
      /** @param {number} at */
      next(at) {
        const report = reports.shift();
        if (report) new Int32Array(host.memory(), at >>> 0, go.PAD_REPORT_LENGTH).set(report);
        return report ? 1 : 0;
      },
    },
    destroy: () => watch(undefined),
  };
}
