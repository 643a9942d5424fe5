// Measures what a phone's notch, round corners and home bar leave free. Only CSS knows that.

/**
 * Returns the free rectangle as left, top, right and bottom, and calls changed when it differs. It is all zeros if
 * the screen has no such parts, or if the game does not fill the window, since the page then places it.
 * @param {import("../host.js").Host} host
 * @param {(sides: number[]) => void} changed
 */
export function watchSafeArea(host, changed) {
  // Two probes, since turning a phone over swaps the left and right insets and keeps their sum.
  const [first, last] = [
    ["left", "top"],
    ["right", "bottom"],
  ].map(([x, y]) => {
    const probe = document.createElement("div");
    probe.style.cssText = `all:initial;position:absolute;visibility:hidden;width:env(safe-area-inset-${x});height:env(safe-area-inset-${y})`;
    return host.element.appendChild(probe);
  });
  function measure() {
    const { clientWidth: width, clientHeight: height } = host.element;
    const insets = [first.offsetWidth, first.offsetHeight, last.offsetWidth, last.offsetHeight];
    const fills = width >= innerWidth - 1 && height >= innerHeight - 1;
    if (!fills || !insets.some(Boolean)) return [0, 0, 0, 0];
    return [insets[0], insets[1], width - insets[2], height - insets[3]];
  }
  let known = measure();
  const observer = new ResizeObserver(() => {
    const now = measure();
    if (String(now) === String(known)) return;
    known = now;
    changed(now);
  });
  for (const element of [first, last, host.element]) observer.observe(element);
  host.signal.addEventListener("abort", () => observer.disconnect());
  return known;
}
