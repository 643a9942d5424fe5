// Everything that depends on private details of Go's runtime and of its wasm_exec.js.
// goruntime_test.go checks each of these assumptions under two versions of Go:
//
// 1. A call to a wasm export does not run Go's scheduler. go._resume() does, until every goroutine
//    waits. It allocates, so a tick calls it only when something may be waiting to run.
// 2. A program with no goroutines of its own counts IDLE_GOROUTINES.
// 3. Starting a timer or a garbage collection calls the import runtime.nanotime1. Other code rarely does.
// 4. Go's timers and every js.Func enter the program through go._resume().
// 5. Go sets its timers through the import runtime.scheduleTimeoutEvent, and
//    go._scheduledTimeouts holds their setTimeout handles.
// 6. print and the report of a crash go through the import runtime.wasmWrite, whose text is
//    given by an address and a length on Go's stack. A crash then calls go.exit.
// 7. A blocked export returns to JavaScript, or Go reports a deadlock.
// 8. Tracebacks have the text that TRACEBACK describes.

/** The main goroutine, and the one in which the runtime waits for JavaScript. */
const IDLE_GOROUTINES = 2;
const WRITE = "runtime.wasmWrite";
const NANOTIME = "runtime.nanotime1";
const SET_TIMER = "runtime.scheduleTimeoutEvent";
const [WRITE_ADDRESS, WRITE_LENGTH] = [16, 24];

export const TRACEBACK = {
  crash: /^(panic|fatal error): /,
  deadlock: "fatal error: all goroutines are asleep",
  /** The outermost frame of a js.Func, as part of a regular expression. */
  jsFuncFrame: "syscall/js\\.handleEvent",
};

/**
 * The members of the class in wasm_exec.js that are used here.
 * @typedef {object} WasmExec
 * @property {{gojs: Record<string, (sp: number) => void>}} importObject
 * @property {(code: number) => void} exit
 * @property {(instance: WebAssembly.Instance) => Promise<void>} run
 * @property {() => void} _resume
 * @property {Map<number, number>} _scheduledTimeouts
 */

/**
 * @typedef {object} Hooks
 * @property {() => ArrayBuffer} memory
 * @property {(text: string) => boolean} print Receives what Go prints, and returns whether it also goes to the console.
 * @property {(code: number) => void} exit
 * @property {(resume: () => void) => void} enter Wraps each run of Go's scheduler.
 */

/** @type {new () => WasmExec} Read now, since a game built with another version of Go may replace the global. */
const Go = Reflect.get(globalThis, "Go");

/** Go's wasm_exec.js, patched so that a program can be ticked cheaply, watched and stopped. */
export class GoRuntime {
  /** @type {WasmExec} */
  #go;
  #readClock = false;
  #stopped = false;

  /** @param {Hooks} hooks */
  constructor(hooks) {
    const go = new Go();
    const gojs = go.importObject?.gojs ?? {};
    const missing = [
      ...["_resume", "_scheduledTimeouts", "exit"].filter((name) => !Reflect.get(go, name)),
      ...[WRITE, NANOTIME, SET_TIMER].filter((name) => !gojs[name]),
    ];
    if (missing.length > 0) {
      throw new Error(
        `drowse does not support the version of Go that built it, whose wasm_exec.js has no ${missing.join(", ")}. ` +
          "Update drowse, or build with an older Go.",
      );
    }
    this.#go = go;
    this.imports = go.importObject;

    const { [WRITE]: write, [NANOTIME]: nanotime, [SET_TIMER]: setTimer } = gojs;
    gojs[WRITE] = (sp) => {
      const stack = new DataView(hooks.memory(), sp >>> 0);
      const address = stack.getUint32(WRITE_ADDRESS, true);
      const bytes = new Uint8Array(hooks.memory(), address, stack.getUint32(WRITE_LENGTH, true));
      if (hooks.print(new TextDecoder().decode(bytes))) write(sp);
    };
    gojs[NANOTIME] = (sp) => {
      this.#readClock = true;
      nanotime(sp);
    };
    gojs[SET_TIMER] = (sp) => this.#stopped || setTimer(sp);
    go.exit = hooks.exit;
    const resume = go._resume.bind(go);
    go._resume = () => this.#stopped || hooks.enter(resume);
  }

  /**
   * Starts the program. The promise settles when it exits.
   * @param {WebAssembly.Instance} instance
   */
  run(instance) {
    return this.#go.run(instance);
  }

  /**
   * Calls the export that runs a tick, and then Go's scheduler if that is needed.
   * @param {(now: number, idleGoroutines: number) => number} tick Returns 1 if the game has goroutines.
   * @param {number} now
   * @param {() => boolean} unfinished Whether the tick has yet to say what comes next.
   */
  tick(tick, now, unfinished) {
    this.#readClock = false;
    const hasGoroutines = tick(now, IDLE_GOROUTINES) === 1;
    if (hasGoroutines || (this.#readClock && !unfinished())) this.#go._resume();
  }

  /** Makes sure that no timer or js.Func enters the program again. */
  stop() {
    this.#stopped = true;
    for (const timer of this.#go._scheduledTimeouts.values()) clearTimeout(timer);
    this.#go._scheduledTimeouts.clear();
  }
}
