import * as go from "./constants.js";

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
    const last = numbers.length - go.RAW_EVENT_LENGTH;
    const repeatsLast = numbers[last + go.RAW_EVENT_KIND] === kind && numbers[last + go.RAW_EVENT_ID] === id;
    // Of several moves in a row, only the last matters.
    const at = kind === go.EVENT_POINTER_MOVE && repeatsLast ? last : numbers.length;
    numbers.length = at + go.RAW_EVENT_LENGTH;
    numbers[at + go.RAW_EVENT_KIND] = kind;
    numbers[at + go.RAW_EVENT_ID] = id;
    numbers[at + go.RAW_EVENT_DETAIL] = detail;
    numbers[at + go.RAW_EVENT_X] = x;
    numbers[at + go.RAW_EVENT_Y] = y;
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
    this.push(go.EVENT_STATE_CHANGE, 0, state);
  }

  /**
   * Moves events into wasm memory, and returns how many.
   * @param {() => ArrayBuffer} memory
   * @param {number} address
   * @param {number} room
   */
  poll(memory, address, room) {
    if (this.#numbers.length === 0) return 0;
    const taken = this.#numbers.splice(0, room * go.RAW_EVENT_LENGTH);
    new Float64Array(memory(), address >>> 0).set(taken);
    return taken.length / go.RAW_EVENT_LENGTH;
  }

  takeText() {
    return this.#texts.shift() ?? "";
  }
}
