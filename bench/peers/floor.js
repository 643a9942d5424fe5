// No engine: the least that a page can cost. variant: blank | raf (an empty loop) | clear (one clear a frame)
import { H, sortsByY, variant, W } from "./rules.js";

sortsByY(false);
const canvas = Object.assign(document.createElement("canvas"), { width: W, height: H });
const gl =
  variant === "clear" &&
  document.body.appendChild(canvas).getContext("webgl2", { antialias: false, alpha: false, depth: false });

/** @param {number} time */
function frame(time) {
  if (gl) {
    gl.clearColor(0, (time / 4000) % 1, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }
  requestAnimationFrame(frame);
}
if (variant !== "blank") requestAnimationFrame(frame);
