import { Assets, encodePNG } from "./assets.js";
import * as go from "./constants.js";
import { MissingError } from "./download.js";
import { Events } from "./events.js";
import { Fullscreen } from "./fullscreen.js";
import { Input } from "./input.js";
import { watchBattery, watchSize, watchState } from "./observers.js";
import { describe, Program } from "./program.js";
import { Scheduler } from "./scheduler.js";
import { Screen } from "./screen.js";
import { Stage } from "./stage.js";
import { checkBrowser, NO_WEBGL, UnsupportedError } from "./support.js";

const CONTEXT_LOST = `The browser has stopped this game's graphics, perhaps because the device ran short of memory.
Reload the page to go on.`;
/** How long a browser may take to restore a lost context before the player is told. */
const RESTORE_MS = 3000;
/** The fraction of the progress bar that stands for the program; the rest is for assets. */
const PROGRAM_FRACTION = 0.7;

/** One mounted game. */
export class Game {
  #lifetime = new AbortController();
  #program = new Program(
    (message) => this.fail(message),
    () => this.#scheduler.wake(),
  );
  #events = new Events(() => this.#scheduler.wake());
  #scheduler = new Scheduler(
    (now) => this.#program.tick(now, this.#isBusy),
    () => (this.#events.state & (go.STATE_HIDDEN | go.STATE_OFFSCREEN)) !== 0,
  );
  #isBusy = () => this.#scheduler.busy;
  /** @type {Screen | undefined} */
  #screen;
  /** @type {Map<string, Set<(data: string) => void>>} */
  #listeners = new Map();
  /** @type {{resolve: (value?: undefined) => void, reject: (error: Error) => void} | undefined} */
  #starting;
  #watchesBattery = false;
  #stage;
  #input;
  #fullscreen;
  #params;
  /** @type {Record<string, import("./host.js").Part>} */
  parts = {};

  /**
   * @param {HTMLElement} element
   * @param {import("./loader.js").MountOptions} options
   * @param {import("./loader.js").Build} build
   * @param {Promise<unknown>} updateCheck Resolves once this build is known to be the current one. The program waits for it.
   */
  constructor(element, options, build, updateCheck) {
    const { signal } = this.#lifetime;
    const base = new URL(options.base ? String(options.base).replace(/\/?$/, "/") : "", document.baseURI).href;
    const stage = new Stage(element, options.touchAction ?? "none");
    this.#stage = stage;
    this.#params = new Map(Object.entries(options.params ?? {}));
    this.#input = new Input(stage, this.#events, signal);
    this.#fullscreen = new Fullscreen(stage.box, signal);
    this.assets = new Assets(base, build, signal, (fraction) =>
      stage.showProgress(PROGRAM_FRACTION + (1 - PROGRAM_FRACTION) * fraction),
    );
    /** @type {Promise<undefined>} */
    this.ready = new Promise((resolve, reject) => {
      this.#starting = { resolve, reject };
    });
    watchState(stage.box, this.#events, signal);
    watchSize(stage, this.#events, signal);
    this.#load(build, updateCheck).catch((error) => {
      this.fail(error instanceof UnsupportedError ? error.message : `The game could not be loaded: ${describe(error)}`);
    });
  }

  /**
   * @param {import("./loader.js").Build} build
   * @param {Promise<unknown>} updateCheck
   */
  async #load(build, updateCheck) {
    checkBrowser();
    const { signal } = this.#lifetime;
    /** @type {import("./host.js").Host} */
    const host = {
      element: this.#stage.box,
      canvas: this.#stage.canvas,
      signal,
      resolve: (path) => this.assets.resolve(path),
      wake: () => this.#scheduler.wake(),
      // A held key that has moved the focus to an overlay, such as Escape, must not count again.
      keyDown: (event) => this.#input.keyDown(event, !event.repeat),
      input: this.#input,
      events: this.#events,
      memory: this.#program.memory,
    };
    /** @type {WebAssembly.Imports} */
    const imports = { drowse: this.#imports() };
    for (const [name, create] of Object.entries(build.parts)) {
      this.parts[name] = create(host);
      imports[`drowse/${name}`] = this.parts[name].imports ?? {};
    }
    await this.#program.start(build, imports, signal, updateCheck, (fraction) =>
      this.#stage.showProgress(PROGRAM_FRACTION * fraction),
    );
  }

  /** @returns {Record<string, (...args: number[]) => unknown>} What Go calls by wasmimport. */
  #imports() {
    const { memory } = this.#program;
    return {
      expose: () => Reflect.set(globalThis, "drowseBridge", this),
      poll: (address, room) => this.#events.poll(memory, address, room),
      wake: () => this.#scheduler.wake(),
      milliseconds: () => performance.now(),
      schedule: (wait, earliest) => this.#endTick(wait, earliest),
      canShowPanes: () => (this.#screen?.canShowPanes() ? 1 : 0),
      begin: (header) => (this.#screen?.begin(memory(), header >>> 0) ? 1 : 0),
      uploadBitmap: (id, fromX, fromY, width, height, page, x, y) =>
        this.#screen?.presenter.toAtlas((atlas) =>
          atlas.putBitmap(this.assets.get(id), fromX, fromY, width, height, page, x, y),
        ),
      uploadPixels: (address, width, height, page, x, y) =>
        this.#screen?.presenter.toAtlas((atlas) =>
          atlas.putPixels(new Uint8Array(memory(), address >>> 0, 4 * width * height), width, height, page, x, y),
        ),
      run: (projections, commands, count) =>
        this.#screen?.presenter.run(memory(), projections >>> 0, commands >>> 0, count),
      targetSide: (target, vertical) => this.#screen?.presenter.main.side(target, vertical) ?? 0,
      readTarget: (target, address, x, y, width, height) =>
        this.#screen?.presenter.main.read(
          target,
          new Uint8Array(memory(), address >>> 0, 4 * width * height),
          x,
          y,
          width,
          height,
        ),
      readBitmap: (id, x, y, width, height, address, stride) =>
        this.assets.read(id, x, y, width, height, new Uint8Array(memory(), address >>> 0), stride),
      closeBitmap: (id) => this.assets.close(id),
    };
  }

  /**
   * @param {number} wait
   * @param {number} earliest
   */
  #endTick(wait, earliest) {
    this.#screen?.endTick(wait);
    this.#scheduler.next(wait, earliest);
    if (!this.#starting) return;
    this.#stage.hideProgress();
    this.#starting.resolve();
    this.#starting = undefined;
  }

  /**
   * @param {string} name
   * @param {string} data
   */
  send(name, data) {
    if (!this.#lifetime.signal.aborted) this.#events.pushText(go.EVENT_MESSAGE, name, data);
  }

  /**
   * @param {string} name
   * @param {(data: string) => void} listener
   */
  on(name, listener) {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** @param {string} path */
  reloadAsset(path) {
    this.assets.markChanged(path);
    this.#events.pushText(go.EVENT_ASSET_CHANGED, path);
  }

  destroy() {
    this.#stop("the game was destroyed");
    this.#listeners.clear();
    this.#screen?.destroy();
    this.#screen = undefined;
    this.#stage.remove();
    queueMicrotask(() => this.#program.release());
  }

  /** @param {string} reason */
  #stop(reason) {
    if (this.#lifetime.signal.aborted) return;
    this.#lifetime.abort();
    this.#scheduler.stop();
    this.#screen?.merge();
    this.#program.stop();
    // A failure can come in mid-tick, and the rest of that tick may still use the parts.
    queueMicrotask(() => {
      for (const part of Object.values(this.parts)) part.destroy?.();
    });
    // The page may keep the promise, and an error's real trace would then keep the game in memory.
    this.#starting?.reject(Object.assign(new Error(reason), { stack: reason }));
    this.#starting = undefined;
  }

  // Go calls the rest through syscall/js.

  /**
   * Makes the GL context, and returns the largest texture's side, or 0 after a failure.
   * @param {boolean} transparent
   */
  open(transparent) {
    const { canvas } = this.#stage;
    const attributes = { alpha: transparent, antialias: false, depth: false, preserveDrawingBuffer: true };
    const gl = /** @type {WebGL2RenderingContext | null} */ (canvas.getContext("webgl2", attributes));
    if (!gl) {
      this.fail(NO_WEBGL);
      return 0;
    }
    const redraw = () => this.#events.push(go.EVENT_CONTEXT_RESTORED);
    const screen = new Screen(gl, this.#stage, redraw, this.parts.shader?.shading);
    const options = { signal: this.#lifetime.signal };
    const onLost = (/** @type {Event} */ e) => {
      e.preventDefault(); // or the browser never restores it
      screen.presenter.abandon();
      this.#events.setState(go.STATE_CONTEXT_LOST, true);
      this.#stage.showMessageAfter(RESTORE_MS, CONTEXT_LOST);
    };
    const onRestored = () => {
      this.#stage.clearMessage();
      screen.restore();
      this.#events.setState(go.STATE_CONTEXT_LOST, false);
    };
    canvas.addEventListener("webglcontextlost", onLost, options);
    canvas.addEventListener("webglcontextrestored", onRestored, options);
    this.#screen = screen;
    return screen.presenter.main.maxSide;
  }

  start() {
    this.#scheduler.next(0, 0);
  }

  /** @param {string} message */
  fail(message) {
    if (this.#lifetime.signal.aborted) return;
    console.error(message);
    this.#stop(message);
    this.#stage.showFailure(message);
  }

  /**
   * Listeners run after Go has returned, so they may call into the game, but before the frame is shown.
   * @param {string} name
   * @param {string} data
   */
  emit(name, data) {
    for (const listener of this.#listeners.get(name) ?? []) {
      queueMicrotask(() => this.#listeners.get(name)?.has(listener) && listener(data));
    }
  }

  /**
   * @param {string} setting A platform.Setting.
   * @param {string} value
   */
  set(setting, value) {
    const stage = this.#stage;
    if (setting === go.SET_TITLE) {
      stage.canvas.ariaLabel = value;
      if (stage.fullPage) document.title = value;
    }
    if (setting === go.SET_CURSOR && stage.canvas.style.cursor !== value) stage.canvas.style.cursor = value;
    if (setting === go.SET_FULLSCREEN) this.#fullscreen.set(value !== "");
    if (setting === go.SET_WHEEL) this.#input.captureWheel();
    if (setting === go.SET_RELOAD) location.reload();
    if (setting === go.SET_BATTERY && !this.#watchesBattery) {
      this.#watchesBattery = true;
      watchBattery(this.#events, this.#lifetime.signal);
    }
  }

  /** @param {string} name */
  param(name) {
    return String(this.#params.get(name) ?? new URLSearchParams(location.search).get(name) ?? "");
  }

  /**
   * @param {Promise<unknown>} promise
   * @param {(value: unknown, missing?: boolean) => void} settled
   */
  settle(promise, settled) {
    promise.then(
      (value) => settled(value),
      (error) => settled(describe(error), error instanceof MissingError),
    );
  }

  takeText = () => this.#events.takeText();
  pageMatrix = () => this.#stage.pageMatrix();
  encodePNG = encodePNG;
}
