import { download, readAll } from "./download.js";

/**
 * The parts of the class in Go's wasm_exec.js that are used here.
 * @typedef {object} GoRuntime
 * @property {{gojs: Record<string, (sp: number) => void>}} importObject
 * @property {DataView} mem
 * @property {boolean} [exited]
 * @property {(code: number) => void} exit
 * @property {(instance: WebAssembly.Instance) => Promise<void>} run
 * @property {() => void} _resume
 * @property {Map<number, number>} _scheduledTimeouts
 */

/** @typedef {(now: number) => number} Export */

/** @type {new () => GoRuntime} Taken now, as a game of another Go version may replace the global. */
const Go = Reflect.get(globalThis, "Go");
const KEPT_OUTPUT = 8000;
const CRASH = /^(panic|fatal error): /;
const ENGINE_FRAME = /^(panic\(|runtime\.|github\.com\/drowse-engine\/drowse(?!\/examples))/;
const BLOCKED = "drowse: a callback blocked, which would freeze the page; use After or Async instead of waiting";

/** A running Go program. */
export class Program {
  /** @type {GoRuntime | undefined} */
  #go;
  /** @type {{mem: WebAssembly.Memory, drowse_tick: Export, drowse_disturbed: Export} | undefined} */
  #exports;
  #readClock = false;
  #crash = "";
  #ticking = false;
  #fail;
  #wake;

  /**
   * @param {(message: string) => void} fail
   * @param {() => void} wake
   */
  constructor(fail, wake) {
    this.#fail = fail;
    this.#wake = wake;
  }

  memory = () => /** @type {ArrayBuffer} */ (this.#exports?.mem.buffer);

  /**
   * Downloads the program, and runs it until its main function first waits.
   * @param {{wasm: string, wasmSize: number}} build
   * @param {WebAssembly.Imports} imports
   * @param {AbortSignal} signal
   * @param {(share: number) => void} onProgress
   */
  async start(build, imports, signal, onProgress) {
    const go = new Go();
    this.#watch(go);
    const response = await download(build.wasm, { signal });
    // Not compiled as a stream: that needs the right type from the host, and may outlive an abort.
    const bytes = await readAll(response, (received) => onProgress(received / build.wasmSize));
    const { instance } = await WebAssembly.instantiate(bytes, { ...go.importObject, ...imports });
    if (signal.aborted) return;
    this.#go = go;
    this.#exports = /** @type {any} */ (instance.exports);
    await go.run(instance);
  }

  /** @param {GoRuntime} go */
  #watch(go) {
    const { gojs } = go.importObject;
    const { "runtime.wasmWrite": write, "runtime.nanotime1": nanotime } = gojs;
    gojs["runtime.wasmWrite"] = (sp) => {
      const word = (/** @type {number} */ offset) => go.mem.getUint32((sp >>> 0) + offset, true);
      const text = new TextDecoder().decode(new Uint8Array(go.mem.buffer, word(16), word(24)));
      if (this.#crash ? this.#crash.length < KEPT_OUTPUT : CRASH.test(text)) this.#crash += text;
      write(sp);
    };
    // Starting a Go timer or a garbage collection reads this clock. Both need the scheduler.
    gojs["runtime.nanotime1"] = (sp) => {
      this.#readClock = true;
      nanotime(sp);
    };
    const arm = gojs["runtime.scheduleTimeoutEvent"];
    gojs["runtime.scheduleTimeoutEvent"] = (sp) => this.#go && arm(sp);
    go.exit = (code) => this.#fail(withOwnLine(this.#crash.trim()) || `The game has exited with status ${code}.`);
    const resume = go._resume.bind(go);
    go._resume = () => {
      if (!this.#go) return;
      try {
        if (!this.#ticking) this.#exports?.drowse_disturbed(performance.now());
        resume();
        if (this.#go && this.#exports?.drowse_disturbed(0)) this.#wake();
      } catch (error) {
        this.#fail(describe(error));
      }
    };
  }

  /**
   * @param {number} now
   * @param {() => boolean} unfinished Whether the tick has yet to say what comes next.
   */
  tick(now, unfinished) {
    this.#readClock = false;
    this.#ticking = true;
    try {
      const needsScheduler = this.#exports?.drowse_tick(now);
      if (needsScheduler === 1 || (this.#readClock && !unfinished())) this.#go?._resume();
      if (this.#go && unfinished()) this.#fail(BLOCKED);
    } catch (error) {
      this.#fail(describe(error));
    }
    this.#ticking = false;
  }

  /** Makes sure that the program never runs again. */
  stop() {
    for (const timer of this.#go?._scheduledTimeouts.values() ?? []) clearTimeout(timer);
    this.#go?._scheduledTimeouts.clear();
    this.#go = undefined;
  }

  /** Lets go of the memory. The program must not be on the stack. */
  release() {
    this.#exports = undefined;
  }
}

/**
 * Puts the game's own line under a panic's message, as the engine's frames come first in the trace.
 * @param {string} crash
 */
function withOwnLine(crash) {
  const frames = [...crash.matchAll(/^(\S.*)\n\t(.+:\d+)/gm)];
  const own = frames.find(([, name]) => !ENGINE_FRAME.test(name));
  return own ? crash.replace("\n\ngoroutine ", () => `\n\nat ${own[2]}\n\ngoroutine `) : crash;
}

/** @param {unknown} error */
export function describe(error) {
  return error instanceof Error ? error.message : String(error);
}
