// Runs in a page before any of its scripts and counts what it does.

/** @typedef {{noraster: boolean, gpuTime: boolean}} Options */
/** @typedef {WebGLRenderingContext | WebGL2RenderingContext} GL */
/** @typedef {ReturnType<typeof newTally>} Tally */

/**
 * Makes `before` run ahead of a method, or in its place if `drop` is set.
 * @param {any} owner
 * @param {string} name
 * @param {(args: any[], self: any) => void} before
 */
function hook(owner, name, before, drop = false) {
  const original = owner[name];
  if (typeof original !== "function") return;
  /** @param {any[]} args */
  owner[name] = function (...args) {
    before(args, this);
    return drop ? undefined : original.apply(this, args);
  };
}

/** The counts of a page, or of a frame from another origin, shared by the frames of the same origin within. */
function newTally() {
  const now = performance.now.bind(performance);
  const zero = () => ({
    start: now(),
    rafs: 0,
    timers: 0,
    draws: 0,
    bytes: 0,
    repainted: 0,
    presented: 0,
    /** @type {number[]} When each drawn frame began. */
    frameAt: [],
    /** @type {number[]} How long its callbacks ran. */
    frameMs: [],
    /** @type {number[]} */
    gpuMs: [],
  });
  let stamp = -1;
  let inRaf = false;
  let drawing = false;
  let spent = 0;
  /** @type {number | null} When the running callback began. */
  let began = null;
  /** @type {Set<string>} */
  const areas = new Set();
  /** @type {Set<HTMLCanvasElement>} */
  const presented = new Set();
  /** @type {(() => void)[]} */
  const afterCallback = [];
  const finishCallback = () => {
    for (const f of afterCallback.splice(0)) f();
  };

  const tally = {
    counts: zero(),
    started: false,
    /** @type {number | null} */
    firstFrameMs: null,
    /** @type {Set<HTMLCanvasElement>} */
    canvases: new Set(),
    /** @type {Set<WebAssembly.Memory>} */
    memories: new Set(),
    /** @type {(() => void)[]} */
    beforeRead: [],
    afterCallback,

    /**
     * Notes that the picture changed. A frame is all the callbacks of one rAF
     * timestamp, or one task outside rAF.
     * @param {boolean} painted False for a clear or a move, which does not count as the first frame.
     */
    touch(painted) {
      if (painted && tally.firstFrameMs === null) {
        tally.firstFrameMs = now();
        afterCallback.push(() => {
          tally.firstFrameMs = now();
        });
      }
      if (drawing) return;
      drawing = true;
      areas.clear();
      presented.clear();
      const { frameAt, frameMs } = tally.counts;
      const from = began ?? now();
      frameAt.push(from);
      frameMs.push(0);
      if (inRaf) return;
      queueMicrotask(() => {
        frameMs[frameMs.length - 1] = now() - from;
        drawing = false;
        finishCallback();
      });
    },

    /**
     * Counts an area of a canvas, once a frame.
     * @param {string} key
     * @param {number} pixels
     */
    repaint(key, pixels) {
      if (areas.has(key)) return;
      areas.add(key);
      tally.counts.repainted += pixels;
    },

    /**
     * Counts a canvas that the browser has to composite anew, once a frame.
     * @param {HTMLCanvasElement | undefined} canvas
     */
    present(canvas) {
      if (!canvas?.isConnected || presented.has(canvas)) return;
      presented.add(canvas);
      tally.counts.presented += canvas.width * canvas.height;
    },

    /** @param {() => void} callback */
    timer(callback) {
      tally.counts.timers++;
      began = now();
      try {
        callback();
      } finally {
        began = null;
      }
    },

    drewThisStamp: false,
    /**
     * @param {number} time
     * @param {() => void} callback
     */
    raf(time, callback) {
      if (time !== stamp) {
        stamp = time;
        spent = 0;
        tally.drewThisStamp = false;
      }
      tally.counts.rafs++;
      inRaf = true;
      drawing = tally.drewThisStamp;
      const from = now();
      began = from;
      try {
        callback();
      } finally {
        spent += now() - from;
        const { frameMs } = tally.counts;
        if (drawing && frameMs.length) frameMs[frameMs.length - 1] = spent;
        tally.drewThisStamp = drawing;
        inRaf = drawing = false;
        began = null;
        finishCallback();
      }
    },

    reset() {
      tally.counts = zero();
      tally.started = true;
    },

    /** @returns {HTMLCanvasElement[]} */
    shown: () => [...tally.canvases].filter((c) => c.isConnected && c.checkVisibility()),

    read() {
      for (const f of tally.beforeRead) f();
      return {
        ...tally.counts,
        end: now(),
        top: window === window.top,
        timeOrigin: performance.timeOrigin,
        started: tally.started,
        firstFrameMs: tally.firstFrameMs,
        canvasPixels: tally.shown().reduce((sum, c) => sum + c.width * c.height, 0),
        wasmBytes: [...tally.memories].reduce((sum, m) => sum + m.buffer.byteLength, 0),
      };
    },
  };
  return tally;
}

/**
 * Counts rAF and timer callbacks, and counts a canvas moved by its style as a drawn frame.
 * @param {Tally} tally
 */
function watchLoop(tally) {
  /** @param {MutationRecord[]} records */
  const restyled = (records) => {
    for (const { target, oldValue } of records) {
      const element = /** @type {Element} */ (target);
      if (element.getAttribute("style") === oldValue || !element.matches("canvas, :has(canvas)")) continue;
      tally.touch(false);
      for (const canvas of tally.canvases) if (element.contains(canvas)) tally.present(canvas);
    }
  };
  const styles = new MutationObserver(restyled);
  styles.observe(document, { subtree: true, attributeFilter: ["style"], attributeOldValue: true });

  const raf = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    raf((time) =>
      tally.raf(time, () => {
        callback(time);
        restyled(styles.takeRecords());
      }),
    );
  const page = /** @type {any} */ (window);
  for (const name of ["setTimeout", "setInterval"]) {
    const arm = page[name].bind(window);
    /** @type {(callback: unknown, ms?: number, ...rest: unknown[]) => number} */
    page[name] = (callback, ms, ...rest) =>
      typeof callback === "function"
        ? arm(() => tally.timer(() => callback.apply(window, rest)), ms)
        : arm(callback, ms);
  }
}

/** @param {Tally} tally */
function watchWasm(tally) {
  const wasm = /** @type {any} */ (WebAssembly);
  /** @param {any} made A memory, an instance, or an instance with its module. */
  const note = (made) => {
    for (const value of [made, ...Object.values((made.instance ?? made).exports ?? {})]) {
      if (value instanceof WebAssembly.Memory) tally.memories.add(value);
    }
    return made;
  };
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const original = wasm[name];
    wasm[name] = (/** @type {unknown[]} */ ...args) => original(...args).then(note);
  }
  for (const name of ["Instance", "Memory"]) {
    wasm[name] = new Proxy(wasm[name], { construct: (type, args) => note(new type(...args)) });
  }
}

/** @returns {Tally | undefined} The tally of the window around this one, if that has the same origin. */
function sharedTally() {
  try {
    return Reflect.get(window.parent, "__drowseTally");
  } catch {
    return undefined;
  }
}

/**
 * @param {Options} options
 * @param {{join: (nothing: "") => void, died: (message: string) => void}} meter Calls to the meter itself.
 * @param {typeof import("./probe_gl.js") & typeof import("./probe_canvas.js") & typeof import("./probe_game.js")} parts
 */
export function install(options, meter, { watchGL, watchCanvases, watchFailures, newKeyFocus }) {
  let tally = sharedTally();
  if (!tally) {
    tally = newTally();
    // The meter asks each tally through the one window that made it.
    Object.defineProperty(window, "__drowseMeter", { value: Object.assign(tally, { keys: newKeyFocus(tally.shown) }) });
    meter.join("");
  }
  Object.defineProperty(window, "__drowseTally", { value: tally });
  watchLoop(tally);
  watchWasm(tally);
  watchGL(tally, options, hook, watchCanvases(tally, options, hook));
  watchFailures(meter.died);
}
