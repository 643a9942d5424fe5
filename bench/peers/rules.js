// The rules of the scenes, shared by the JavaScript peers. ebiten/ has the same in Go.
export const W = 1280;
export const H = 720;
export const CAM_X = 960;
export const CAM_Y = 1240;

const query = new URLSearchParams(globalThis.location?.search);
export const scene = query.get("scene") || "office-idle";
export const variant = query.get("variant") || "default";
export const N = Number(query.get("n")) || 10000;

/**
 * Returns the query's fx, or "". A page that left an effect out would be measured doing less.
 * @param {...string} drawn The effects that the page can add to this scene.
 */
export function effect(...drawn) {
  const fx = query.get("fx") || "";
  if (fx === "" || drawn.includes(fx)) return fx;
  throw new Error(`this page has no fx ${fx} for the scene ${scene}; it has ${drawn.join(" and ") || "none"}`);
}

/**
 * Returns whether the query has sort=y. A page that left a sort out would be measured doing less.
 * @param {boolean} able Whether the page can sort this scene and variant.
 */
export function sortsByY(able) {
  const sort = query.get("sort") || "";
  if (sort === "" || (sort === "y" && able)) return sort === "y";
  throw new Error(
    `this page has no sort ${sort} for the scene ${scene} and the variant ${variant}; it has ${able ? "y" : "none"}`,
  );
}

/** @typedef {{name: string, look: number, x: number, y: number}} Person */
/** @typedef {{layers: number[][][], people: Person[]}} OfficeMap */

/**
 * A linear congruential generator of numbers in [0, 1).
 * @param {number} seed
 */
export function rng(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * Person 1 walks back and forth at 120 px/s, animated at 8 frames/s.
 * @param {number} ms
 */
export function walk(ms) {
  const d = (ms * 0.12) % 1600;
  return { x: Math.round(1200 + (d < 800 ? d : 1600 - d)), y: 1600, frame: Math.floor(ms / 125) % 4 };
}

/** The crowd lives in typed arrays and takes one fixed step a frame; each peer copies it to its own objects. */
export function crowd() {
  const rand = rng(7);
  const [x, y, vx, vy, rot, spin] = Array.from({ length: 6 }, () => new Float32Array(N));
  const tint = new Uint32Array(N);
  for (let i = 0; i < N; i++) {
    x[i] = rand() * W;
    y[i] = rand() * H;
    vx[i] = rand() * 4 - 2;
    vy[i] = rand() * 4 - 2;
    rot[i] = rand() * 6.28;
    spin[i] = rand() * 0.2 - 0.1;
    tint[i] = Math.floor(rand() * 0x1000000) | 0x404040;
  }
  const step = () => {
    for (let i = 0, n = x.length; i < n; i++) {
      x[i] += vx[i];
      y[i] += vy[i];
      rot[i] += spin[i];
      if (x[i] < 0 || x[i] > W) vx[i] = -vx[i];
      if (y[i] < 0 || y[i] > H) vy[i] = -vy[i];
    }
  };
  return { x, y, vx, vy, rot, spin, tint, step };
}
