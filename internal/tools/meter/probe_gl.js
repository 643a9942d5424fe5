// The part of the probe that watches WebGL 1 and 2.

/** @typedef {import("./probe.js").Tally} Tally */
/** @typedef {import("./probe.js").GL} GL */
/** @typedef {(owner: any, name: string, before: (args: any[], self: any) => void, drop?: boolean) => void} Hook */

/** @type {Record<number, number>} Channels by pixel format; the others have four. */
const CHANNELS = { 6402: 1, 6403: 1, 6406: 1, 6409: 1, 36244: 1, 6410: 2, 33319: 2, 33320: 2, 6407: 3, 36248: 3 };
/** @type {Record<number, number>} Bytes a channel by type; the others pack a whole pixel. */
const CHANNEL_BYTES = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5131: 2, 36193: 2, 5124: 4, 5125: 4, 5126: 4 };
const PACKED_IN_TWO_BYTES = [0x8033, 0x8034, 0x8363];
const SCISSOR_TEST = 0x0c11;
const READ_FRAMEBUFFER = 0x8ca8;
const DRAW_FRAMEBUFFER = 0x8ca9;
// Timing every frame would cost the page CPU time of its own.
const GPU_SAMPLE_MS = 100;

/** @param {any} view */
function viewBytes(view, offset = 0, length = 0) {
  if (!view || typeof view === "number") return 0;
  const element = view.BYTES_PER_ELEMENT || 1;
  return length ? length * element : view.byteLength - offset * element;
}

/**
 * The bytes of a texture upload whose format, type and source start at args[at].
 * @param {any[]} args
 * @param {number} at
 * @param {number} [pixels] Left out where the source is an image with a size of its own.
 */
function textureBytes(args, at, pixels) {
  const [format, type, source] = args.slice(at);
  if (!source || typeof source !== "object") return 0;
  const packed = PACKED_IN_TWO_BYTES.includes(type) ? 2 : 4;
  const texel = CHANNEL_BYTES[type] ? CHANNEL_BYTES[type] * (CHANNELS[format] ?? 4) : packed;
  if (pixels !== undefined) return texel * pixels;
  const width = source.videoWidth || source.naturalWidth || source.displayWidth || source.width;
  const height = source.videoHeight || source.naturalHeight || source.displayHeight || source.height;
  return texel * width * height;
}

/** @type {Record<string, (a: any[]) => number>} */
const UPLOADS = {
  bufferData: (a) => viewBytes(a[1], a[3], a[4]),
  bufferSubData: (a) => viewBytes(a[2], a[3], a[4]),
  texImage2D: (a) => (a.length === 6 ? textureBytes(a, 3) : textureBytes(a, 6, a[3] * a[4])),
  texSubImage2D: (a) => (a.length === 7 ? textureBytes(a, 4) : textureBytes(a, 6, a[4] * a[5])),
  texImage3D: (a) => textureBytes(a, 7, a[3] * a[4] * a[5]),
  texSubImage3D: (a) => textureBytes(a, 8, a[5] * a[6] * a[7]),
  compressedTexImage2D: (a) => viewBytes(a[6], a[7], a[8]),
  compressedTexSubImage2D: (a) => viewBytes(a[7], a[8], a[9]),
  compressedTexImage3D: (a) => viewBytes(a[7], a[8], a[9]),
  compressedTexSubImage3D: (a) => viewBytes(a[9], a[10], a[11]),
};

/**
 * Times a sample of frames on the GPU, and stops once the page runs queries of its own.
 * @param {Tally} tally
 * @param {Hook} hook
 * @returns {(gl: GL) => void} To be called before each draw.
 */
function gpuTimer(tally, hook) {
  const { beginQuery } = WebGL2RenderingContext.prototype;
  /** @type {{gl: WebGL2RenderingContext, query: WebGLQuery, disjoint: number, into: number[]}[]} */
  let pending = [];
  /** @type {(() => void) | null} */
  let end = null;
  let next = 0;
  const collect = () => {
    pending = pending.filter(({ gl, query, disjoint, into }) => {
      if (gl.isContextLost()) return false;
      if (!gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) return true;
      if (!gl.getParameter(disjoint)) into.push(gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6);
      gl.deleteQuery(query);
      return false;
    });
  };
  tally.beforeRead.push(collect);
  hook(WebGL2RenderingContext.prototype, "beginQuery", () => {
    end?.();
    pending = [];
    next = Number.POSITIVE_INFINITY;
  });
  let sampledFrame = -1;
  return (gl) => {
    const frame = tally.counts.frameAt.at(-1) ?? 0;
    if (frame === sampledFrame || !(gl instanceof WebGL2RenderingContext)) return;
    sampledFrame = frame;
    if (frame < next) return;
    next = frame + GPU_SAMPLE_MS;
    const timer = gl.getExtension("EXT_disjoint_timer_query_webgl2");
    if (!timer) return;
    collect();
    const query = gl.createQuery();
    beginQuery.call(gl, timer.TIME_ELAPSED_EXT, query);
    end = () => {
      end = null;
      gl.endQuery(timer.TIME_ELAPSED_EXT);
      pending.push({ gl, query, disjoint: timer.GPU_DISJOINT_EXT, into: tally.counts.gpuMs });
    };
    tally.afterCallback.push(() => end?.());
  };
}

/**
 * @param {Tally} tally
 * @param {import("./probe.js").Options} options
 * @param {Hook} hook
 * @param {import("./probe_canvas.js").Routes} routes
 */
export function watchGL(tally, { noraster, gpuTime }, hook, routes) {
  /** @typedef {WebGLFramebuffer | null} Framebuffer */
  /** @type {WeakMap<GL, {id: number, draw: Framebuffer, read: Framebuffer, clipped: boolean, scissor: number[]}>} */
  const states = new WeakMap();
  /** @param {GL} gl */
  const stateOf = (gl) => {
    const state = states.get(gl) ?? {
      id: Math.random(),
      draw: null,
      read: null,
      clipped: false,
      scissor: [0, 0, 1e9, 1e9],
    };
    states.set(gl, state);
    return state;
  };
  /** @type {WeakSet<WebGLFramebuffer>} Those that an offscreen canvas is filled from. They hold the page's picture. */
  const pictures = new WeakSet();
  const timeOnGPU = gpuTime && !noraster ? gpuTimer(tally, hook) : () => {};

  /**
   * @param {GL} gl
   * @param {boolean} painted
   */
  const write = (gl, painted) => {
    tally.touch(painted);
    timeOnGPU(gl);
    const { canvas } = gl;
    const { id, draw, clipped, scissor } = stateOf(gl);
    if (!routes.reachesPage(canvas)) return;
    if (draw) {
      // A framebuffer's size is not known, so only a scissor box can be counted.
      if (clipped && pictures.has(draw)) tally.repaint(`${id} picture ${scissor}`, scissor[2] * scissor[3]);
      return;
    }
    tally.present(routes.element(canvas));
    const [x, y, w, h] = clipped ? scissor : [0, 0, canvas.width, canvas.height];
    const width = Math.max(0, Math.min(x + w, canvas.width) - Math.max(x, 0));
    const height = Math.max(0, Math.min(y + h, canvas.height) - Math.max(y, 0));
    tally.repaint(`${id} ${x} ${y} ${width} ${height}${routes.serial(canvas)}`, width * height);
  };
  /** @param {GL} gl */
  const blit = (gl) => {
    const { draw, read, clipped } = stateOf(gl);
    if (draw || !read || !clipped || routes.element(gl.canvas)) return write(gl, false);
    pictures.add(read); // its pixels are counted as they are repainted, and not again as they are cut out
    tally.touch(false);
  };
  /** @type {WeakMap<object, GL>} The context of each extension object. */
  const owners = new WeakMap();
  /** @type {WeakSet<object>} */
  const hooked = new WeakSet();
  /** @type {(args: unknown[], self: GL) => void} */
  const draw = (_, self) => {
    tally.counts.draws++;
    write(owners.get(self) ?? self, true);
  };
  /** @param {object} prototype */
  const hookDraws = (prototype) => {
    if (hooked.has(prototype)) return;
    hooked.add(prototype);
    for (const name of Object.keys(prototype)) {
      if (/^(multiD|d)raw(Arrays|Elements|RangeElements)/.test(name)) hook(prototype, name, draw, noraster);
    }
  };

  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    hookDraws(prototype);
    for (const name of ["clear", "clearBufferfv", "clearBufferiv", "clearBufferuiv", "clearBufferfi"]) {
      hook(prototype, name, (_, gl) => write(gl, false), noraster);
    }
    hook(prototype, "blitFramebuffer", (_, gl) => blit(gl), noraster);
    for (const [name, size] of Object.entries(UPLOADS)) {
      hook(prototype, name, (args) => {
        tally.counts.bytes += size(args) || 0;
      });
    }
    for (const name of ["enable", "disable"]) {
      hook(prototype, name, ([capability], gl) => {
        if (capability === SCISSOR_TEST) stateOf(gl).clipped = name === "enable";
      });
    }
    hook(prototype, "scissor", (box, gl) => {
      stateOf(gl).scissor = box;
    });
    hook(prototype, "bindFramebuffer", ([target, framebuffer], gl) => {
      if (target !== READ_FRAMEBUFFER) stateOf(gl).draw = framebuffer;
      if (target !== DRAW_FRAMEBUFFER) stateOf(gl).read = framebuffer;
    });
    // Instancing in WebGL 1, and multi-draw, live on extension objects.
    const context = /** @type {any} */ (prototype);
    const getExtension = context.getExtension;
    /** @param {string} name */
    context.getExtension = function (name) {
      const extension = getExtension.call(this, name);
      if (extension) {
        owners.set(extension, this);
        hookDraws(Object.getPrototypeOf(extension));
      }
      return extension;
    };
  }
}
