/** The chunks that give a PNG's color space: gAMA, cHRM, iCCP and cICP. */
const PNG_COLOR_CHUNKS = [0x67414d41, 0x6348524d, 0x69434350, 0x63494350];
const [PNG, IDAT] = [0x89504e47, 0x49444154];
const [JPEG, ICC_SEGMENT, START_OF_SCAN] = [0xffd8, 0xffe2, 0xffda];

/**
 * Returns the pieces of a PNG or JPEG file without its color profile, which WebKit applies even when told not to.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function withoutProfile(bytes) {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const pieces = [];
  let kept = 0;
  /** @type {(from: number, to: number) => void} */
  const drop = (from, to) => {
    pieces.push(bytes.subarray(kept, from));
    kept = to;
  };
  const has = (/** @type {number} */ at) => at + 8 <= bytes.length;
  if (has(0) && file.getUint32(0) === PNG) {
    for (let at = 8, end; has(at) && file.getUint32(at + 4) !== IDAT; at = end) {
      end = at + 12 + file.getUint32(at);
      if (PNG_COLOR_CHUNKS.includes(file.getUint32(at + 4))) drop(at, end);
    }
  } else if (has(0) && file.getUint16(0) === JPEG) {
    for (let at = 2, end; has(at) && bytes[at] === 0xff && file.getUint16(at) !== START_OF_SCAN; at = end) {
      end = at + 2 + file.getUint16(at + 2);
      if (file.getUint16(at) === ICC_SEGMENT) drop(at, end);
    }
  }
  return [...pieces, bytes.subarray(kept)];
}
