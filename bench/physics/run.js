// Times one step of a jostling crowd in drowse (wasm) and in Phaser, in one
// process and in turns, and exits with 1 if a target is missed.
//
//	node bench/physics/run.js
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";
import { phaserCrowd } from "./phaser.js";

/** @typedef {{step(): void, touching(): number, awake(): number}} Crowd */

const WARM_STEPS = 130;
const ROUNDS = 7;
const here = fileURLToPath(new URL(".", import.meta.url));

/** @returns {Promise<Record<string, (n?: number) => number>>} the exports of main.go */
async function loadDrowse() {
  const dir = mkdtempSync(join(tmpdir(), "drowse-physics-"));
  try {
    const wasm = join(dir, "main.wasm");
    const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
    execFileSync("go", ["build", "-o", wasm, "."], { cwd: here, env, stdio: "inherit" });
    const root = execFileSync("go", ["env", "GOROOT"], { cwd: here, encoding: "utf8" }).trim();
    runInThisContext(readFileSync(join(root, "lib/wasm/wasm_exec.js"), "utf8"));
    const go = runInThisContext("new Go()");
    const { instance } = await WebAssembly.instantiate(readFileSync(wasm), go.importObject);
    go.run(instance);
    return /** @type {Record<string, (n?: number) => number>} */ (instance.exports);
  } finally {
    rmSync(dir, { recursive: true });
  }
}

/**
 * @param {Crowd} crowd
 * @param {number} steps
 * @returns {number} CPU milliseconds a step
 */
function time(crowd, steps) {
  const before = process.cpuUsage();
  for (let i = 0; i < steps; i++) crowd.step();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / steps;
}

if (!existsSync(join(here, "node_modules/phaser"))) {
  console.error(`fetching Phaser with npm install, into ${join(here, "node_modules")}`);
  execFileSync("npm", ["install", "--no-package-lock", "--no-audit", "--no-fund"], { cwd: here, stdio: "inherit" });
}
const wasm = await loadDrowse();

/**
 * @param {number} n
 * @returns {Crowd}
 */
function drowseCrowd(n) {
  const id = wasm.newCrowd(n);
  return { step: () => wasm.step(id), touching: () => wasm.touching(id), awake: () => wasm.awake(id) };
}

// A round of drowse is 64 steps, so that each holds one of its periodic re-sorts.
const rows = [
  { engine: "Phaser 3.90 Arcade", bodies: 10_000, steps: 16, make: phaserCrowd },
  { engine: "drowse", bodies: 10_000, steps: 64, make: drowseCrowd },
  { engine: "drowse", bodies: 100_000, steps: 64, make: drowseCrowd },
].map((row) => ({ ...row, crowd: row.make(row.bodies), times: /** @type {number[]} */ ([]) }));

for (const row of rows) time(row.crowd, WARM_STEPS);
wasm.allocations(); // the first reading allocates
const allocatedBefore = wasm.allocations();
for (let round = 0; round < ROUNDS; round++) {
  for (const row of rows) row.times.push(time(row.crowd, row.steps));
}
const allocated = wasm.allocations() - allocatedBefore;

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

for (const { engine, bodies, crowd, times } of rows) {
  const share = (/** @type {number} */ n) => `${Math.round((100 * n) / bodies)}%`;
  console.log(
    `${engine.padEnd(19)}${String(bodies).padStart(7)} bodies ${median(times).toFixed(2).padStart(7)} CPU ms a step`,
    `(${Math.min(...times).toFixed(2)} to ${Math.max(...times).toFixed(2)}),`,
    `${share(crowd.awake())} awake, ${share(crowd.touching())} touching`,
  );
}

// Ratios are taken within a round, so that a machine that changes pace cancels out.
const [speedup, growth] = [rows[0], rows[2]].map((row) => median(row.times.map((t, i) => t / rows[1].times[i])));

/**
 * @param {boolean} met
 * @param {string} text
 */
function check(met, text) {
  console.log(`${met ? "ok  " : "MISS"} ${text}`);
  if (!met) process.exitCode = 1;
}
check(speedup >= 5, `${speedup.toFixed(1)}x as fast as Phaser (at least 5x)`);
check(growth <= 13, `${growth.toFixed(1)}x the time for 10x the bodies (at most 13x)`);
check(allocated === 0, `${allocated} allocations in the timed steps (none)`);
