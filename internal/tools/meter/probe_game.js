// The part of the probe that finds the game on a page: to give it the held keys, and to see it die.

/**
 * Compares lists of numbers, the first number first.
 * @param {number[]} a
 * @param {number[]} b
 */
const compareRanks = (a, b) => a.map((value, i) => value - b[i]).find((difference) => difference !== 0) ?? 0;

/**
 * Waits until the page has been told what is in view, since a game may ignore keys until then.
 * @param {Element} element
 */
async function intersectionsUpdated(element) {
  /** @type {IntersectionObserver | undefined} */
  let observer;
  await new Promise((resolve) => {
    observer = new IntersectionObserver(resolve);
    observer.observe(element);
    // A frame that is not rendered is never told. Unlike a timer, this is not counted as the page's.
    AbortSignal.timeout(1000).addEventListener("abort", resolve);
  });
  observer?.disconnect();
}

/**
 * Gives the focus to the canvas that is most likely the game, and watches the keys arrive.
 * @param {() => HTMLCanvasElement[]} shownCanvases
 */
export function newKeyFocus(shownCanvases) {
  /** @type {WeakSet<EventTarget>} */
  const focusedByUs = new WeakSet();
  /** @type {WeakMap<EventTarget, boolean>} Whether keys went down in a target, which has kept the focus since. */
  const holding = new WeakMap();

  const best = () =>
    shownCanvases()
      .map((canvas) => {
        // A click would put the focus here.
        const element = /** @type {HTMLElement | null} */ (canvas.closest("[tabindex]"));
        const { width, height } = canvas.getBoundingClientRect();
        const focusedByPage = !!element?.matches(":focus") && !focusedByUs.has(element);
        const target = element ?? canvas.ownerDocument.defaultView ?? window;
        return { canvas, target, focusedByPage, rank: [Number(focusedByPage), Number(!!element), width * height] };
      })
      .sort((a, b) => compareRanks(b.rank, a.rank))[0];

  return {
    /** Returns the rank of the canvas that is most likely the game, or null if there is no canvas. */
    candidate() {
      const found = best();
      return found ? { rank: found.rank, holding: holding.get(found.target) === true } : null;
    },

    async focus() {
      const found = best();
      if (!found) return;
      const { canvas, target, focusedByPage } = found;
      if (!holding.has(target)) {
        holding.set(target, false);
        target.addEventListener("keydown", () => holding.set(target, true), true);
        target.addEventListener("blur", () => holding.set(target, false));
      }
      if (!focusedByPage) focusedByUs.add(target);
      // A game that is out of view may not draw. A canvas at a fixed position does not scroll its frame into view.
      const { documentElement, defaultView } = canvas.ownerDocument;
      for (const element of defaultView === window.top ? [canvas] : [documentElement, canvas]) {
        element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      }
      target.focus({ preventScroll: true });
      await intersectionsUpdated(canvas);
    },
  };
}

/**
 * Reports whether an element is the message of a drowse game that has died, or whose script did not load.
 * @param {HTMLElement} element
 */
function isFailure(element) {
  // The second form is that of games built before the attribute was added.
  if (element.matches("[data-drowse-failure], canvas[role=application] ~ pre[role=alert]")) return true;
  return element.role === "alert" && element.textContent.startsWith("The game could not start: ");
}

/**
 * Reports the message of a drowse game that has died. The message is caught as it is made, since
 * no search would find it in a closed shadow root, or once the page has taken the game away.
 * @param {(message: string) => void} report
 */
export function watchFailures(report) {
  Document.prototype.createElement = new Proxy(Document.prototype.createElement, {
    apply(create, owner, args) {
      /** @type {HTMLElement} */
      const element = Reflect.apply(create, owner, args);
      if (element.localName === "pre" || element.localName === "p") {
        queueMicrotask(() => isFailure(element) && report(element.textContent));
      }
      return element;
    },
  });
}
