// Counts what a page schedules and draws. It runs before the page's own scripts.
(() => {
  if ("probe" in globalThis) return;
  const counts = { raf: 0, timers: 0, glCalls: 0, draws: 0, clears: 0, frames: 0, uploaded: 0 };
  /** @type {Record<"raf" | "timers", Set<number>>} */
  const pending = { raf: new Set(), timers: new Set() };
  /** @type {Record<string, any>} */
  const scope = globalThis;
  const nextFrame = requestAnimationFrame.bind(window);
  const delay = setTimeout.bind(window);

  /**
   * @param {string} set
   * @param {string} clear
   * @param {"raf" | "timers"} kind
   */
  function countCallbacks(set, clear, kind) {
    const [realSet, realClear] = [scope[set], scope[clear]];
    scope[set] = (/** @type {Function} */ callback, /** @type {unknown[]} */ ...rest) => {
      const counted = (/** @type {unknown[]} */ ...args) => {
        if (set !== "setInterval") pending[kind].delete(id);
        counts[kind]++;
        callback(...args);
      };
      const id = realSet(counted, ...rest);
      pending[kind].add(id);
      return id;
    };
    scope[clear] = (/** @type {number} */ id) => {
      pending[kind].delete(id);
      realClear(id);
    };
  }
  countCallbacks("requestAnimationFrame", "cancelAnimationFrame", "raf");
  countCallbacks("setTimeout", "clearTimeout", "timers");
  countCallbacks("setInterval", "clearInterval", "timers");

  const GL = WebGL2RenderingContext;

  /**
   * @param {any} data
   * @param {number} offset in elements, as is length
   */
  function bufferBytes(data, offset = 0, length = 0) {
    if (!data?.byteLength) return 0;
    const size = data.BYTES_PER_ELEMENT ?? 1;
    return length ? length * size : data.byteLength - offset * size;
  }

  /**
   * @param {number} texels
   * @param {any[]} args the call's format, type and source
   */
  function textureBytes(texels, [format, , source]) {
    if (!source || typeof source === "number") return 0;
    /** @type {number[][]} */
    const byChannels = [
      [GL.RED, GL.RED_INTEGER, GL.ALPHA, GL.LUMINANCE],
      [GL.RG, GL.RG_INTEGER, GL.LUMINANCE_ALPHA],
      [GL.RGB, GL.RGB_INTEGER],
    ];
    const channels = byChannels.findIndex((formats) => formats.includes(format)) + 1 || 4;
    return texels * channels * (source.BYTES_PER_ELEMENT ?? 1);
  }

  /** @param {any[]} args the call's format, type and picture */
  const pictureBytes = (args) => textureBytes(args[2].width * args[2].height, args);

  /** @type {Record<string, (args: any[]) => number>} */
  const uploads = {
    bufferData: (a) => bufferBytes(a[1], a[3], a[4]),
    bufferSubData: (a) => bufferBytes(a[2], a[3], a[4]),
    texImage2D: (a) => (a.length === 6 ? pictureBytes(a.slice(3)) : textureBytes(a[3] * a[4], a.slice(6))),
    texSubImage2D: (a) => (a.length === 7 ? pictureBytes(a.slice(4)) : textureBytes(a[4] * a[5], a.slice(6))),
    texImage3D: (a) => textureBytes(a[3] * a[4] * a[5], a.slice(7)),
    texSubImage3D: (a) => textureBytes(a[5] * a[6] * a[7], a.slice(8)),
  };

  let inFrame = false;
  function countFrame() {
    if (inFrame) return;
    inFrame = true;
    counts.frames++;
    queueMicrotask(() => {
      inFrame = false;
    });
  }

  // Held weakly, so that tests for leaks see contexts go.
  /** @type {WeakRef<WebGL2RenderingContext>[]} */
  const contexts = [];
  const seen = new WeakSet();
  const getError = GL.prototype.getError;

  for (const [name, { value: real }] of Object.entries(Object.getOwnPropertyDescriptors(GL.prototype))) {
    if (typeof real !== "function" || name === "constructor") continue;
    const draws = /^draw(Arrays|Elements|RangeElements)/.test(name);
    const clears = name === "clear";
    const upload = uploads[name];
    /**
     * @this {WebGL2RenderingContext}
     * @param {unknown[]} args
     */
    function counted(...args) {
      if (!seen.has(this)) {
        seen.add(this);
        contexts.push(new WeakRef(this));
      }
      counts.glCalls++;
      if (draws) counts.draws++;
      if (clears) counts.clears++;
      if (draws || clears) countFrame();
      if (upload) counts.uploaded += upload(args);
      return real.apply(this, args);
    }
    Object.assign(GL.prototype, { [name]: counted });
  }

  scope.probe = {
    counts,

    logGLErrors() {
      for (const context of contexts) {
        const gl = context.deref();
        const code = gl && getError.call(gl);
        if (code && code !== GL.CONTEXT_LOST_WEBGL) console.error(`GL error 0x${code.toString(16)}`);
      }
    },

    /**
     * Reports what ran during some milliseconds and frames. It counts none of its own.
     * @param {number} milliseconds
     * @param {number} frames
     */
    async watch(milliseconds, frames) {
      const before = { ...counts };
      const time = new Promise((resolve) => delay(resolve, milliseconds));
      for (let i = 0; i < frames && !document.hidden; i++) await new Promise(nextFrame);
      await time;
      return { before, after: { ...counts }, raf: pending.raf.size, timers: pending.timers.size };
    },
  };
})();
