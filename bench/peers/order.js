// Sorts the crowd by y, for the peers' fast paths, which have no sort of their own.
import { H } from "./rules.js";

const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;
/** After the first pass, one word holds a body's second digit and its index. */
const INDEX_BITS = 32 - DIGIT_BITS;
const INDEX_MASK = (1 << INDEX_BITS) - 1;
/** A body overshoots the page's edge by less than this before it bounces. */
const MARGIN = 4;
const SCALE = DIGITS ** 2 / (H + 2 * MARGIN);

/**
 * Returns a function that lists the bodies' indexes by rising y, and equal ones by index. It is a
 * radix sort of y in fixed point, after which an insertion sort orders the few that rounded alike.
 * @param {Float32Array} y
 */
export function orderByY(y) {
  const n = y.length;
  if (n > INDEX_MASK + 1) throw new Error(`this page sorts at most ${INDEX_MASK + 1} sprites`);
  const [keys, between, order] = Array.from({ length: 3 }, () => new Int32Array(n));
  const [low, high] = Array.from({ length: 2 }, () => new Int32Array(DIGITS));
  return () => {
    low.fill(0);
    high.fill(0);
    for (let i = 0; i < n; i++) {
      const key = ((y[i] + MARGIN) * SCALE) | 0;
      keys[i] = key;
      low[key & (DIGITS - 1)]++;
      high[key >> DIGIT_BITS]++;
    }
    countsToStarts(low);
    countsToStarts(high);
    for (let i = 0; i < n; i++) {
      const key = keys[i];
      between[low[key & (DIGITS - 1)]++] = ((key >> DIGIT_BITS) << INDEX_BITS) | i;
    }
    for (let i = 0; i < n; i++) {
      const word = between[i];
      order[high[word >>> INDEX_BITS]++] = word & INDEX_MASK;
    }
    insertionSort(order, y);
    return order;
  };
}

/** @param {Int32Array} counts */
function countsToStarts(counts) {
  for (let i = 0, start = 0; i < counts.length; i++) {
    const count = counts[i];
    counts[i] = start;
    start += count;
  }
}

/**
 * @param {Int32Array} order
 * @param {Float32Array} y
 */
function insertionSort(order, y) {
  for (let i = 1, highest = y[order[0]]; i < order.length; i++) {
    const body = order[i];
    const key = y[body];
    if (key >= highest) {
      highest = key;
      continue;
    }
    let at = i;
    for (; at > 0 && y[order[at - 1]] > key; at--) order[at] = order[at - 1];
    order[at] = body;
  }
}
