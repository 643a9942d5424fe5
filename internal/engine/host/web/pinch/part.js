import { EVENT_PINCH } from "../constants.js";

/** Browsers report a trackpad's pinch as Ctrl and the wheel, with this much travel for a factor of e. */
const TRAVEL_PER_LOG = -100;
/** A real wheel with Ctrl held travels much farther in one notch than a pinch does in one event. */
const MAX_TRAVEL = 25;

/** @param {import("../host.js").Host} host */
export default function ({ canvas, input, events, signal }) {
  /** Safari's scale since its gesture began, or 0 outside one. */
  let scale = 0;

  /** @param {number} logScale */
  const report = (logScale) => events.push(EVENT_PINCH, 0, 0, 0, logScale);

  input.takesWheel = (e, travel) => {
    // Safari may send both kinds of event for one pinch.
    if (e.ctrlKey && !scale) report(Math.max(-MAX_TRAVEL, Math.min(travel, MAX_TRAVEL)) / TRAVEL_PER_LOG);
    return e.ctrlKey;
  };

  /** @param {Event & { scale?: number }} e */
  function onGesture(e) {
    const last = scale;
    scale = 0;
    // An iPhone sends gestures for fingers on the screen too, and those arrive as pointers.
    if (!input.capturesWheel || input.touched) return;
    e.preventDefault();
    if (e.type === "gestureend" || !e.scale) return;
    scale = e.scale;
    if (last && e.type === "gesturechange") report(Math.log(scale / last));
  }
  for (const type of ["gesturestart", "gesturechange", "gestureend"]) {
    canvas.addEventListener(type, onGesture, { signal });
  }
  return {};
}
