// How the inspector looks. A shadow root keeps the page's styles out, and its own in.

/**
 * @typedef {Record<"ticks" | "frames" | "drawCalls" | "pixels" | "fraction" | "bytes" | "visited" | "update" | "render" | "textureBytes", number>} Stats
 * @typedef {{asleep: boolean, wait: number, next: string[], wokenBy: string[], fullBecause: string}} State
 */

const MAX_CAUSES = 6;
const MAX_FLASHES = 32;
const FLASH_MS = 250;

const STYLE = `
:host { all: initial !important; position: absolute !important; inset: 0 !important; z-index: 2147483647 !important;
  contain: strict !important; pointer-events: none !important; direction: ltr !important }
* { box-sizing: border-box; margin: 0 }
.flash { position: absolute; opacity: 0; border: 1px solid #ff4fa3b0; background: #ff4fa30f }
section { position: absolute; z-index: 1; top: 8px; right: 8px; width: min(290px, 100% - 16px); padding: 9px 11px;
  border: 1px solid #ffffff26; border-radius: 8px; background: #14161feb; color: #eef0f6; --accent: #ffc45e;
  font: 12px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere }
section.asleep { --accent: #8fd0ff }
h1 { font-size: 14px; color: var(--accent) }
h1::before { content: ""; display: inline-block; width: 8px; height: 8px; margin: 0 7px 1px 0; border: 2px solid;
  border-radius: 50%; box-sizing: border-box; background: currentColor }
.asleep h1::before { background: none }
p { white-space: pre-line }
p + p, dt { color: #a3a9bc }
dl { display: grid; grid-template-columns: auto 1fr; gap: 0 12px; margin-top: 7px; padding-top: 6px; border-top: 1px solid #ffffff26 }
dd { text-align: right }
`;

/** @type {[label: string, value: (s: Stats) => string][]} */
const ROWS = [
  ["Draw calls", (s) => count(s.drawCalls)],
  ["Repainted", (s) => `${count(s.pixels)} px · ${(100 * s.fraction).toFixed(1)}%`],
  ["Uploaded", (s) => size(s.bytes)],
  ["Records visited", (s) => count(s.visited)],
  ["Update · render", (s) => `${s.update.toFixed(1)} · ${s.render.toFixed(1)} ms`],
  ["Textures", (s) => size(s.textureBytes)],
  ["Ticks · frames", (s) => `${count(s.ticks)} · ${count(s.frames)}`],
];

/** @param {HTMLElement} parent */
export function createView(parent) {
  const box = add(parent, "drowse-inspector");
  box.inert = true;
  const root = box.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet(); // unlike a style element, this passes a strict content security policy
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];

  const panel = add(root, "section");
  const [title, why, woken, full] = [add(panel, "h1"), add(panel, "p"), add(panel, "p"), add(panel, "p")];
  const table = add(panel, "dl");
  const cells = ROWS.map(([label, value]) => {
    add(table, "dt").textContent = label;
    return { cell: add(table, "dd"), value };
  });
  /** @type {Map<string, {mark: HTMLElement, fade: Animation}>} by their place, the oldest first */
  const flashes = new Map();

  return {
    /** @type {(state: State, stats: Stats) => void} */
    write({ asleep, wait, next, wokenBy, fullBecause }, stats) {
      panel.classList.toggle("asleep", asleep);
      setText(title, !asleep ? "Awake" : next.length ? `Asleep for ${duration(wait)}` : "Asleep");
      setText(why, asleep ? `until ${next[0] ?? "input or a message"}` : truncate(next).join("\n"));
      setText(woken, wokenBy.length ? `Last woken by ${truncate(wokenBy).join(", ")}` : "");
      setText(full, fullBecause && `Full frame: ${fullBecause}`);
      for (const { cell, value } of cells) setText(cell, value(stats));
    },

    /** @type {(x: number, y: number, width: number, height: number) => void} */
    flash(x, y, width, height) {
      // A rectangle reuses its mark, so that a screen that is repainted in every frame stays readable.
      const place = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      const [oldest = ""] = flashes.keys();
      const reused = flashes.has(place) || flashes.size < MAX_FLASHES ? place : oldest;
      const flash = flashes.get(reused) ?? newFlash(root);
      flashes.delete(reused);
      flashes.set(place, flash);
      flash.mark.style.cssText = place;
      flash.fade.currentTime = 0;
      flash.fade.play();
    },

    remove: () => box.remove(),
  };
}

/** @param {ShadowRoot} root */
function newFlash(root) {
  const mark = add(root, "div");
  mark.className = "flash";
  return { mark, fade: mark.animate({ opacity: [1, 0] }, FLASH_MS) };
}

/** @type {(parent: Node, tag: string) => HTMLElement} */
const add = (parent, tag) => parent.appendChild(document.createElement(tag));

/** @type {(node: Node, text: string) => void} */
const setText = (node, text) => {
  if (node.textContent !== text) node.textContent = text;
};

/** @param {string[]} causes */
const truncate = (causes) =>
  causes.length > MAX_CAUSES
    ? [...causes.slice(0, MAX_CAUSES - 1), `and ${causes.length - MAX_CAUSES + 1} more`]
    : causes;

/** @param {number} n */
const count = (n) => n.toLocaleString("en-US");

/** @param {number} bytes */
const size = (bytes) =>
  bytes < 1e3 ? `${bytes} B` : bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** @param {number} ms */
const duration = (ms) =>
  ms < 1e3 ? `${Math.round(ms)} ms` : ms < 12e4 ? `${(ms / 1e3).toFixed(1)} s` : `${Math.round(ms / 6e4)} min`;
