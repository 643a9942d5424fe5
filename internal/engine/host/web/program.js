import { explainBlocked, explainCrash, explainOverflow } from "./crash.js";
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
const KEPT_OUTPUT = 1 << 20;
const CRASH = /^(panic|fatal error): /;
/** How Chromium and WebKit, and how Firefox, say that the stack is full. */
const OVERFLOW = /^(Maximum call stack size exceeded|too much recursion)/;

/** A running Go program. */
export class Program {
  /** @type {GoRuntime | undefined} */
  #go;
  /** @type {{mem: WebAssembly.Memory, drowse_tick: Export, drowse_disturbed: Export, drowse_stacks: () => void} | undefined} */
  #exports;
  #readClock = false;
  #crash = "";
  /** @type {string[] | undefined} Takes what Go prints, while it is asked for its stacks. */
  #stacks;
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
   * @param {Promise<unknown>} cleared The download runs meanwhile, but neither its program nor its failure counts before.
   * @param {(share: number) => void} onProgress
   */
  async start(build, imports, signal, cleared, onProgress) {
    const go = new Go();
    this.#watch(go);
    // Not compiled as a stream: that needs the right type from the host, and may outlive an abort.
    const { instance } = await download(build.wasm, { signal })
      .then((response) => readAll(response, (received) => onProgress(received / build.wasmSize)))
      .then((bytes) => WebAssembly.instantiate(bytes, { ...go.importObject, ...imports }))
      .finally(() => cleared);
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
      if (this.#stacks) return void this.#stacks.push(text);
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
    go.exit = (code) => {
      if (!this.#stacks) this.#fail(explainCrash(this.#crash.trim()) || `The game has exited with status ${code}.`);
    };
    const run = go.run.bind(go);
    go.run = (instance) => run(instance).catch((error) => this.#threw(error));
    const resume = go._resume.bind(go);
    go._resume = () => {
      if (!this.#go) return;
      try {
        if (!this.#ticking) this.#exports?.drowse_disturbed(performance.now());
        resume();
        if (this.#go && this.#exports?.drowse_disturbed(0)) this.#wake();
      } catch (error) {
        this.#threw(error);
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
      if (this.#go && unfinished()) this.#fail(explainBlocked(this.#askForStacks()));
    } catch (error) {
      this.#threw(error);
    }
    this.#ticking = false;
  }

  /** @param {unknown} error What a call into the program threw. */
  #threw(error) {
    const message = describe(error);
    this.#fail(OVERFLOW.test(message) ? explainOverflow(this.#askForStacks()) : message);
  }

  /** After an overflow Go may be in no state to answer. It then crashes, which also prints the stack. */
  #askForStacks() {
    /** @type {string[]} */
    const printed = [];
    this.#stacks = printed;
    try {
      if (this.#go) this.#exports?.drowse_stacks();
    } catch {
      // The message goes without a line.
    }
    this.#stacks = undefined;
    return printed.join("");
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

/** @param {unknown} error */
export function describe(error) {
  return error instanceof Error ? error.message : String(error);
}
