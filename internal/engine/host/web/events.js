/** The numbers of engine.EventKind. */
export const Kind = {
  keyDown: 0,
  keyUp: 1,
  pointerMove: 2,
  pointerDown: 3,
  pointerUp: 4,
  pointerGone: 5,
  wheel: 6,
  resize: 7,
  state: 8,
  restored: 9,
  message: 10,
  asset: 11,
};

/** The bits of engine.State. */
export const State = {
  hidden: 1,
  offscreen: 2,
  unfocused: 4,
  onBattery: 8,
  reducedMotion: 16,
  fullscreen: 32,
  contextLost: 64,
};

const FIELDS = 5;

/** Events wait here until a tick takes them, so no listener enters wasm. */
export class Events {
  /** @type {number[]} */
  #numbers = [];
  /** @type {string[]} */
  #texts = [];
  #onEvent;
  state = 0;

  /** @param {() => void} onEvent */
  constructor(onEvent) {
    this.#onEvent = onEvent;
  }

  /** @param {number} kind */
  push(kind, id = 0, detail = 0, x = 0, y = 0) {
    const numbers = this.#numbers;
    const last = numbers.length - FIELDS;
    if (kind === Kind.pointerMove && numbers[last] === kind && numbers[last + 1] === id) numbers.length = last;
    numbers.push(kind, id, detail, x, y);
    this.#onEvent();
  }

  /**
   * @param {number} kind
   * @param {string[]} texts
   */
  pushText(kind, ...texts) {
    this.#texts.push(...texts);
    this.push(kind);
  }

  /**
   * @param {number} bit
   * @param {boolean} on
   */
  setState(bit, on) {
    const state = on ? this.state | bit : this.state & ~bit;
    if (state === this.state) return;
    this.state = state;
    this.push(Kind.state, 0, state);
  }

  /**
   * Moves events into wasm memory, and returns how many.
   * @param {() => ArrayBuffer} memory
   * @param {number} address
   * @param {number} room
   */
  poll(memory, address, room) {
    if (this.#numbers.length === 0) return 0;
    const taken = this.#numbers.splice(0, room * FIELDS);
    new Float64Array(memory(), address >>> 0).set(taken);
    return taken.length / FIELDS;
  }

  takeText() {
    return this.#texts.shift() ?? "";
  }
}
