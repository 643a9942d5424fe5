// Turns the stacks that Go prints into the message that a crashed game shows.

import { TRACEBACK } from "./goruntime.js";

const BLOCKED = "drowse: a callback blocked, which would freeze the page; use After or Async instead of waiting";
const OVERFLOWED = "drowse: the stack overflowed; a function calls itself without end, or too deeply for the browser";
const MAX_LENGTH = 8000;
/** The outermost frame of a callback: a tick, or a js.Func. */
const CALLBACK = new RegExp(`^(\\S+/host/web\\.\\(\\*host\\)\\.tick|${TRACEBACK.jsFuncFrame})\\(`, "m");
/** The frames that print a stack. */
const PRINTING_FRAMES = /\n[\s\S]*\/host\/web\.printStacks\(\)\n.*/;
const ENGINE = /^(panic\(|(created by )?github\.com\/drowse-engine\/drowse[./](?!examples))/;
/** The standard library is listed by name, since a game's module path may also lack a dot. */
const STANDARD =
  /^(created by )?(archive|bufio|bytes|cmp|compress|container|context|crypto|database|debug|embed|encoding|errors|expvar|flag|fmt|go|hash|html|image|index|internal|io|iter|log|maps|math|mime|net|os|path|plugin|reflect|regexp|runtime|slices|sort|strconv|strings|structs|sync|syscall|testing|text|time|unicode|unique|unsafe|vendor|weak)[./]/;

/**
 * Puts the game's own line under the message of a panic or a fatal error.
 * @param {string} crash
 */
export function explainCrash(crash) {
  if (crash.startsWith(TRACEBACK.deadlock) && CALLBACK.test(crash)) return explainBlocked(crash);
  const start = crash.indexOf("\n\ngoroutine ");
  if (start < 0) return crash.slice(0, MAX_LENGTH);
  const stack = crash.slice(start + 2);
  return compose(crash.slice(0, start), ownLines(stack)[0], stack);
}

/** @param {string} stacks of all goroutines */
export function explainBlocked(stacks) {
  const stack = stacks.split("\n\n").find((one) => CALLBACK.test(one)) ?? "";
  return compose(BLOCKED, ownLines(stack.split(CALLBACK)[0])[0], stack);
}

/**
 * Names the line that repeats most, since the innermost one is just where the stack happened to fill.
 * @param {string} stacks of all goroutines, the one that overflowed first
 */
export function explainOverflow(stacks) {
  const stack = (stacks.split("\n\n").find((one) => one.startsWith("goroutine ")) ?? "").replace(PRINTING_FRAMES, "");
  const lines = ownLines(stack);
  const count = (/** @type {string} */ line) => lines.filter((other) => other === line).length;
  return compose(OVERFLOWED, [...lines].sort((a, b) => count(b) - count(a))[0], stack);
}

/**
 * Returns the file and line of the game's frames, from the innermost. Those in other modules,
 * whose folders have a version, count only if there are no others.
 * @param {string} stack
 */
function ownLines(stack) {
  const frames = [...stack.matchAll(/^(\S.*)\n\t(.+:\d+)/gm)];
  const lines = frames.filter(([, name]) => !ENGINE.test(name) && !STANDARD.test(name)).map(([, , line]) => line);
  const own = lines.filter((line) => !/@v\d/.test(line));
  return own.length > 0 ? own : lines;
}

/**
 * @param {string} message
 * @param {string | undefined} line
 * @param {string} stack
 */
function compose(message, line, stack) {
  return [message, line && `at ${line}`, stack.trim()].filter(Boolean).join("\n\n").slice(0, MAX_LENGTH);
}
