import { explainBlocked, explainCrash, explainOverflow } from "./crash.js";
import { download, readAll } from "./download.js";
import { GoRuntime, TRACEBACK } from "./goruntime.js";
import { explainRefusal } from "./support.js";
import { unpack } from "./unpack1.js";

/**
 * The wasm's memory, and the exports of package web.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} mem
 * @property {(now: number, idleGoroutines: number) => number} drowse_tick
 * @property {(now: number) => number} drowse_changed
 * @property {() => void} drowse_stacks
 */

/** The most characters of a crash report that are kept. */
const MAX_CRASH_LENGTH = 1 << 20;
/** How Chromium and WebKit, and how Firefox, say that the stack is full. */
const OVERFLOW = /^(Maximum call stack size exceeded|too much recursion)/;

/** A running Go program. */
export class Program {
  /** @type {GoRuntime | undefined} It is set only while the program may run. */
  #go;
  /** @type {Exports | undefined} */
  #exports;
  #crash = "";
  /** @type {string[] | undefined} Collects what Go prints, while it is asked for its stacks. */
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
   * Downloads the program and runs it.
   * @param {{wasm: string, wasmSize: number}} build
   * @param {WebAssembly.Imports} imports
   * @param {AbortSignal} signal
   * @param {Promise<unknown>} updateCheck The download starts at once, but the program and any error wait for this.
   * @param {(fraction: number) => void} onProgress
   */
  async start(build, imports, signal, updateCheck, onProgress) {
    const go = new GoRuntime({
      memory: this.memory,
      print: (text) => this.#print(text),
      exit: (code) => this.#exit(code),
      enter: (resume) => this.#enter(resume),
    });
    // Not compiled as a stream: that needs a plain file and the right type from the host, and may outlive an abort.
    const { instance } = await download(build.wasm, { signal })
      .then((response) => readAll(response, (received) => onProgress(received / build.wasmSize)))
      .then((bytes) => WebAssembly.instantiate(unpack(bytes), { ...go.imports, ...imports }).catch(explainRefusal))
      .finally(() => updateCheck);
    if (signal.aborted) return;
    this.#go = go;
    this.#exports = /** @type {any} */ (instance.exports);
    await go.run(instance).catch((error) => this.#threw(error));
  }

  /** @param {string} text */
  #print(text) {
    if (this.#stacks) this.#stacks.push(text);
    else if (this.#crash ? this.#crash.length < MAX_CRASH_LENGTH : TRACEBACK.crash.test(text)) this.#crash += text;
    return !this.#stacks;
  }

  /** @param {number} code */
  #exit(code) {
    if (!this.#stacks) this.#fail(explainCrash(this.#crash.trim()) || `The game has exited with status ${code}.`);
  }

  /**
   * Lets goroutines run, and asks for a tick if they have changed the game.
   * @param {() => void} resume
   */
  #enter(resume) {
    try {
      if (!this.#ticking) this.#exports?.drowse_changed(performance.now()); // this gives the game the time
      resume();
      if (this.#go && this.#exports?.drowse_changed(0)) this.#wake();
    } catch (error) {
      this.#threw(error);
    }
  }

  /**
   * @param {number} now
   * @param {() => boolean} unfinished Whether the tick has yet to say what comes next.
   */
  tick(now, unfinished) {
    this.#ticking = true;
    try {
      if (this.#exports) this.#go?.tick(this.#exports.drowse_tick, now, unfinished);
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
      // The message then names no source line.
    }
    this.#stacks = undefined;
    return printed.join("");
  }

  /** Makes sure that the program never runs again. */
  stop() {
    this.#go?.stop();
    this.#go = undefined;
  }

  /** Frees the memory. The program must not be on the stack. */
  release() {
    this.#exports = undefined;
  }
}

/** @param {unknown} error */
export function describe(error) {
  return error instanceof Error ? error.message : String(error);
}
