// Restores a wasm file that internal/tools/wasm/pack has rearranged for compression. That package
// describes the steps. The build packs a game only if its engine has a script of this name, so
// a change of the format needs a new name.

import * as c from "./constants.js";

/** The wasm header, and the ID of a custom section. */
const HEADER_LENGTH = 9;
/** A function's size is written before it once it is known. This is the room that is left for that. */
const SIZE_ROOM = 2;
/** A step may write a little past what it keeps. */
const SLACK = 8;
/** Tokens run in batches of this size, since browsers optimize a function sooner than a loop that is running. */
const BATCH = 64;

/**
 * Returns the program in a file, which may be packed or plain.
 * @param {Uint8Array<ArrayBuffer>} file
 */
export function unpack(file) {
  const header = new Streams(file, 1);
  header.at[0] = HEADER_LENGTH;
  const sectionLength = header.number(0);
  const start = header.at[0];
  if (start + sectionLength > file.length) throw new Error("the game's wasm file is incomplete");
  const name = file.subarray(start + 1, start + 1 + c.PACK_SECTION_NAME.length);
  if (String.fromCharCode(...name) !== c.PACK_SECTION_NAME) return file;
  if (start + sectionLength < file.length) throw new Error("the game's wasm file is damaged");

  header.at[0] = start + 1 + name.length;
  const length = header.number(0);
  const streams = new Streams(file, header.number(0));
  for (let n = streams.at.length; n > 0; n--) {
    const id = header.number(0);
    const size = header.number(0);
    streams.at[id] = header.at[0];
    header.at[0] += size;
  }
  const writer = new Writer(streams, length);
  writer.part(); // up to the end of the code
  writer.part();
  if (writer.at !== length) throw new Error("the game's wasm file is damaged");
  return writer.bytes.subarray(0, length);
}

/** Positions in a packed file. */
class Streams {
  /**
   * @param {Uint8Array} file
   * @param {number} count
   */
  constructor(file, count) {
    this.file = file;
    this.at = new Int32Array(count);
    this.last = new Int32Array(count);
  }

  /** @param {number} id */
  number(id) {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = this.file[this.at[id]++];
      value |= (byte & 0x7f) << shift;
    }
    return value;
  }

  /** @param {number} id */
  signed(id) {
    const value = this.number(id);
    return (value >>> 1) ^ -(value & 1);
  }

  /** @param {number} id */
  changed(id) {
    this.last[id] += this.signed(id);
    return this.last[id];
  }
}

/** Runs steps. */
class Writer {
  at = 0;
  origin = 0;
  /** @type {number[]} */
  marks = [];
  lastMark = 0;
  /** @type {Map<number, number>} */
  notes = new Map();
  functionIndex = c.PACK_FIRST_FUNCTION - 1;
  bodyStart = 0;
  /** For each program counter, the last function in which a run of a br_table has started at it. */
  resumes = new Int32Array(1 << 16);
  counter = 0;

  /**
   * @param {Streams} streams
   * @param {number} length
   */
  constructor(streams, length) {
    this.streams = streams;
    this.bytes = new Uint8Array(length + SLACK);
    this.view = new DataView(this.bytes.buffer);
  }

  /** Reads a part's templates, and runs its tokens. */
  part() {
    const { streams } = this;
    const starts = new Int32Array(streams.number(c.PACK_TEMPLATES) + 1);
    const list = [];
    for (let i = 1; i < starts.length; i++) {
      for (let n = streams.number(c.PACK_TEMPLATES); n > 0; n--) list.push(streams.number(c.PACK_TEMPLATES));
      starts[i] = list.length;
    }
    const steps = Int32Array.from(list);
    for (let left = streams.number(c.PACK_TEMPLATES); left > 0; left -= BATCH) {
      this.tokens(Math.min(left, BATCH), starts, steps);
    }
  }

  /**
   * Nearly all steps are of two kinds, and those stay in this loop.
   * @param {number} count
   * @param {Int32Array} starts Where each template starts among the steps.
   * @param {Int32Array} steps
   */
  tokens(count, starts, steps) {
    const { bytes, view, streams } = this;
    const { file, at: from } = streams;
    let at = this.at;
    for (let n = count; n > 0; n--) {
      let token = file[from[c.PACK_TOKENS]++];
      if (token === c.PACK_ESCAPE) token += streams.number(c.PACK_TOKENS);
      for (let i = starts[token], end = starts[token + 1]; i < end; i++) {
        const kind = steps[i] & ((1 << c.PACK_KIND_BITS) - 1);
        const argument = steps[i] >> c.PACK_KIND_BITS;
        if (kind === c.PACK_LITERAL) {
          view.setInt32(at, argument, true);
          at += (31 - Math.clz32(argument)) >> 3;
        } else if (kind === c.PACK_NUMBER) {
          do bytes[at] = file[from[argument]++];
          while (bytes[at++] & 0x80);
        } else {
          this.at = at;
          this.rareStep(kind, argument);
          at = this.at;
        }
      }
    }
    this.at = at;
  }

  /**
   * @param {number} kind
   * @param {number} id
   */
  rareStep(kind, id) {
    switch (kind) {
      case c.PACK_RETURN:
        do this.counter++;
        while (this.resumes[this.counter] !== this.functionIndex && this.counter < this.resumes.length);
        this.returnAddress();
        break;
      case c.PACK_RETURN_AT:
        this.counter += this.streams.signed(id);
        this.returnAddress();
        break;
      case c.PACK_BLOCKS:
        for (let n = this.streams.number(id); n > 0; n--) {
          this.bytes[this.at++] = 0x02; // block
          this.bytes[this.at++] = 0x40; // without a result
        }
        break;
      case c.PACK_DISPATCH:
        this.dispatch(id);
        break;
      case c.PACK_BEGIN_BODY:
        this.functionIndex++;
        this.counter = 0;
        this.at += SIZE_ROOM;
        this.bodyStart = this.at;
        break;
      case c.PACK_END_BODY:
        this.endBody();
        break;
      default:
        this.dataStep(kind, id);
    }
  }

  /**
   * @param {number} kind
   * @param {number} id
   */
  dataStep(kind, id) {
    const { streams } = this;
    switch (kind) {
      case c.PACK_BYTES:
        this.copy(id, streams.number(c.PACK_LENGTHS));
        break;
      case c.PACK_ZEROS:
        this.word(0); // only the last step can have written this far
        this.at += streams.number(id) - 4;
        break;
      case c.PACK_NUMBER_DELTA:
        this.number(streams.changed(id), 0x80);
        break;
      case c.PACK_WORD:
        this.word(streams.number(id));
        break;
      case c.PACK_WORD_DELTA:
        this.word(streams.changed(id));
        break;
      case c.PACK_ORIGIN:
        this.origin = this.at;
        break;
      case c.PACK_TEXT:
        this.marks.push(this.at - this.origin);
        this.copy(id, streams.file.indexOf(0, streams.at[id]) + 1 - streams.at[id]);
        break;
      case c.PACK_TABLE:
        this.marks.push(this.at - this.origin);
        this.table(id);
        break;
      case c.PACK_MARK:
      case c.PACK_MARK_DELTA:
        this.lastMark = kind === c.PACK_MARK ? streams.number(id) : streams.changed(id);
        this.word(this.marks[this.lastMark]);
        break;
      case c.PACK_MARK_NOTE:
        if (!this.notes.has(this.lastMark)) this.notes.set(this.lastMark, streams.number(id));
        this.word(this.notes.get(this.lastMark) ?? 0);
    }
  }

  /**
   * @param {number} id
   * @param {number} length
   */
  copy(id, length) {
    const { file, at } = this.streams;
    this.bytes.set(file.subarray(at[id], at[id] + length), this.at);
    at[id] += length;
    this.at += length;
  }

  /** @param {number} id */
  copyNumber(id) {
    const { file, at } = this.streams;
    let byte = 0;
    do {
      byte = file[at[id]++];
      this.bytes[this.at++] = byte;
    } while (byte & 0x80);
  }

  /**
   * Writes a number that is not negative, in LEB128.
   * @param {number} value
   * @param {number} limit What the last byte must stay below: 0x40 for the signed form, or 0x80.
   */
  number(value, limit) {
    let rest = value;
    for (; rest >= limit; rest >>= 7) this.bytes[this.at++] = rest | 0x80;
    this.bytes[this.at++] = rest;
  }

  /** @param {number} value */
  word(value) {
    this.view.setInt32(this.at, value, true);
    this.at += 4;
  }

  /** @param {number} id */
  table(id) {
    const { file, at } = this.streams;
    do {
      this.copyNumber(id);
      this.copyNumber(id + 1);
    } while (file[at[id]]);
    this.copyNumber(id);
  }

  /** The address is functionIndex << 16 | counter, which may not fit into 32 bits. */
  returnAddress() {
    this.bytes[this.at++] = this.counter | 0x80;
    this.number((this.functionIndex << 9) | (this.counter >> 7), 0x40);
  }

  /** @param {number} id */
  dispatch(id) {
    const { streams } = this;
    let counter = streams.number(id);
    this.number(counter, 0x40);
    this.bytes[this.at++] = 0x6b; // i32.sub
    this.bytes[this.at++] = 0x0e; // br_table
    // The table's length comes before it, so the runs are read twice.
    const first = streams.at[id];
    let count = 0;
    for (let length = streams.number(id); length > 0; length = streams.number(id)) count += length;
    this.number(count, 0x80);
    streams.at[id] = first;
    for (let length = streams.number(id), label = 0; length > 0; length = streams.number(id)) {
      label += streams.signed(id + 1);
      this.resumes[counter] = this.functionIndex;
      counter += length;
      for (; length > 0; length--) this.number(label, 0x80);
    }
  }

  endBody() {
    const { bodyStart, at: end } = this;
    const size = end - bodyStart;
    const start = bodyStart - SIZE_ROOM + Math.ceil((32 - Math.clz32(size | 1)) / 7);
    if (start !== bodyStart) this.bytes.copyWithin(start, bodyStart, end);
    this.at = bodyStart - SIZE_ROOM;
    this.number(size, 0x80);
    this.at += size;
  }
}
