// The inspector's overlay. It is written only when the game calls, and has no timer or frame of its own.

import { CAUSE_END, LIST_END } from "./constants.js";
import { createView } from "./view.js";

/** While the game is awake, the panel is rewritten this often. Any faster would be unreadable. */
const REFRESH_MS = 250;

/** @param {import("../host.js").Host} host */
export default function (host) {
  const decoder = new TextDecoder();
  /** @type {ReturnType<typeof createView> | undefined} */
  let view;
  const shown = () => (view ??= createView(host.element));
  /** @type {import("./view.js").Stats} */
  const stats = {
    ticks: 0,
    frames: 0,
    drawCalls: 0,
    pixels: 0,
    fraction: 0,
    bytes: 0,
    visited: 0,
    update: 0,
    render: 0,
    textureBytes: 0,
  };
  let wasAsleep = true;
  let wokenBy = "";
  let drew = false;
  let fullBecause = "";
  let writtenAt = 0;
  let written = "";

  /** @type {(drawCalls: number, pixels: number, fraction: number, bytes: number, visited: number, update: number, render: number) => void} */
  const frame = (drawCalls, pixels, fraction, bytes, visited, update, render) => {
    Object.assign(stats, { frames: stats.frames + 1, drawCalls, pixels, fraction, bytes, visited, update, render });
    drew = true;
  };

  /** @type {(at: number, length: number, asleep: number, wait: number, textureBytes: number) => void} */
  const tick = (at, length, asleep, wait, textureBytes) => {
    const text = decoder.decode(new Uint8Array(host.memory(), at >>> 0, length));
    const [causes = "", next = "", full = ""] = text.split(String.fromCharCode(LIST_END));
    stats.ticks++;
    stats.textureBytes = textureBytes;
    if (wasAsleep) wokenBy = causes;
    if (drew) fullBecause = full;
    drew = false;
    const now = performance.now();
    if (asleep || wasAsleep || next !== written || now - writtenAt >= REFRESH_MS) {
      shown().write({ asleep: asleep !== 0, wait, next: list(next), wokenBy: list(wokenBy), fullBecause }, stats);
      written = next;
      writtenAt = now;
    }
    wasAsleep = asleep !== 0;
  };

  /** @type {(x: number, y: number, width: number, height: number) => void} */
  const flash = (x, y, width, height) => shown().flash(x, y, width, height);

  const remove = () => {
    view?.remove();
    view = undefined;
    wasAsleep = true;
  };

  return { imports: { frame, tick, flash, remove }, destroy: remove };
}

/** @param {string} text */
function list(text) {
  return text.split(String.fromCharCode(CAUSE_END)).slice(0, -1);
}
