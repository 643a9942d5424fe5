// The scene of main.go in Phaser's Arcade physics, set up to be as fast as Phaser gets.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

const SIZE = 8;
const PITCH = 10;
const TURN_STEPS = 30;
const HEADINGS = [
  [40, 0],
  [28, 28],
  [0, 40],
  [-28, 28],
  [-40, 0],
  [-28, -28],
  [0, -40],
  [28, -28],
];

/** @param {number} v */
function heading(v) {
  let h = Math.imul(v ^ (v >>> 16), 0x45d9f3b);
  h = Math.imul(h ^ (h >>> 16), 0x45d9f3b);
  return HEADINGS[(h ^ (h >>> 16)) & 7];
}

/**
 * @param {number} n
 * @returns {import("./run.js").Crowd}
 */
export function phaserCrowd(n) {
  const World = require("phaser/src/physics/arcade/World.js");
  const Body = require("phaser/src/physics/arcade/Body.js");
  const cols = Math.ceil(Math.sqrt(n));
  const bounds = { width: cols * PITCH, height: cols * PITCH };
  const world = new World({ sys: { scale: bounds } }, { ...bounds, fixedStep: false, useTree: true });

  // Bare bodies: no game objects to keep in step, and no rotation or drag to compute.
  const bodies = Array.from({ length: n }, (_, i) => {
    const place = (i * 7919) % n;
    const inset = (PITCH - SIZE) / 2;
    const body = new Body(world);
    body.position.set((place % cols) * PITCH + inset, Math.floor(place / cols) * PITCH + inset);
    body.setSize(SIZE, SIZE, false).setBounce(0.5, 0.5).setCollideWorldBounds(true);
    body.setAllowRotation(false).setAllowDrag(false).setAllowGravity(false);
    body.setVelocity(...heading(i));
    world.add(body);
    return body;
  });

  // A real Group searches all its members for each pair that the R-tree finds.
  // This one answers at once, which leaves only the physics to be timed.
  const group = {
    isParent: true,
    physicsType: bodies[0].physicsType,
    collisionCategory: 1,
    collisionMask: 1,
    getLength: () => n,
    getChildren: () => bodies,
    contains: () => true,
  };
  world.addCollider(group, { ...group });

  let steps = 0;
  return {
    step() {
      steps++;
      for (let i = steps % TURN_STEPS; i < n; i += TURN_STEPS) bodies[i].setVelocity(...heading(i + steps * n));
      world.update(0, 1000 / 60);
      world.postUpdate();
    },
    touching: () => bodies.filter((body) => !body.touching.none || !body.blocked.none).length,
    awake: () => n,
  };
}
