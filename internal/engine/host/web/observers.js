import * as go from "./constants.js";
import { isFullscreen } from "./fullscreen.js";
import { cssZoom } from "./placement.js";

/**
 * Reports the box's size in device pixels, now and whenever it or the pixel ratio changes.
 * @param {import("./stage.js").Stage} stage
 * @param {import("./events.js").Events} events
 * @param {AbortSignal} signal
 */
export function watchSize(stage, events, signal) {
  const { box } = stage;
  let last = "";
  /** @param {ResizeObserverEntry} [entry] */
  const report = (entry) => {
    const ratio = devicePixelRatio * cssZoom(box);
    const css = entry?.contentRect ?? { width: box.clientWidth, height: box.clientHeight };
    const exact = entry?.devicePixelContentBoxSize?.[0];
    /** Under device emulation the exact size is the real screen's. @type {(css: number, exact?: number) => number} */
    const pixels = (css, exact) => (exact && Math.abs(exact - css * ratio) <= 1 ? exact : Math.round(css * ratio));
    const width = pixels(css.width, exact?.inlineSize);
    const height = pixels(css.height, exact?.blockSize);
    const size = `${width} ${height} ${ratio}`;
    if (size !== last) events.push(go.EVENT_RESIZE, 0, ratio, width, height);
    last = size;
    stage.ratio = ratio;
    if (exact) stage.emulated = exact.inlineSize !== width;
  };
  // A change of zoom can alter either size and keep the other.
  const [inCSS, onDevice] = [0, 1].map(() => new ResizeObserver(([entry]) => report(entry)));
  const disconnect = () => {
    inCSS.disconnect();
    onDevice.disconnect();
  };
  const observe = () => {
    disconnect();
    inCSS.observe(box);
    try {
      onDevice.observe(box, { box: "device-pixel-content-box" });
    } catch {} // Safari does not know that box
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observe, { signal, once: true });
  };
  report();
  observe();
  signal.addEventListener("abort", disconnect);
}

/**
 * Reports whether the game can be seen, has the focus, and so on.
 * @param {HTMLElement} box
 * @param {import("./events.js").Events} events
 * @param {AbortSignal} signal
 */
export function watchState(box, events, signal) {
  /** @type {(target: EventTarget, type: string, bit: number, isOn: () => boolean) => void} */
  const watch = (target, type, bit, isOn) => {
    target.addEventListener(type, () => events.setState(bit, isOn()), { signal });
    events.setState(bit, isOn());
  };
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const coarsePointer = matchMedia("(pointer: coarse)");
  watch(document, "visibilitychange", go.STATE_HIDDEN, () => document.hidden);
  watch(document, "fullscreenchange", go.STATE_FULLSCREEN, () => isFullscreen(box));
  watch(reducedMotion, "change", go.STATE_REDUCED_MOTION, () => reducedMotion.matches);
  watch(coarsePointer, "change", go.STATE_TOUCH_SCREEN, () => coarsePointer.matches);
  watch(window, "focus", go.STATE_UNFOCUSED, () => !document.hasFocus());
  addEventListener("blur", () => events.setState(go.STATE_UNFOCUSED, true), { signal });
  const observer = new IntersectionObserver((all) => events.setState(go.STATE_OFFSCREEN, !all.at(-1)?.isIntersecting));
  observer.observe(box);
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * Reports whether the device runs on its battery, in browsers that expose that.
 * @param {import("./events.js").Events} events
 * @param {AbortSignal} signal
 */
export function watchBattery(events, signal) {
  /** @type {Navigator & {getBattery?: () => Promise<EventTarget & {charging: boolean}>}} */
  const device = navigator;
  device.getBattery?.().then(
    (battery) => {
      const report = () => events.setState(go.STATE_ON_BATTERY, !battery.charging);
      battery.addEventListener("chargingchange", report, { signal });
      report();
    },
    () => {}, // a frame may not be allowed to ask
  );
}
