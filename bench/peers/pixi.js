// office variants: default | best (render on demand, the app's ticker stopped) | sleep (best, and Ticker.system stopped)
// crowd variants: sprite | fast (ParticleContainer)
// sort=y, in the crowd: by zIndex for sprite, and by a radix sort into the index buffer for fast
import { CompositeTilemap } from "@pixi/tilemap";
import {
  Application,
  Assets,
  Container,
  Particle,
  ParticleContainer,
  Rectangle,
  Sprite,
  Text,
  Texture,
  Ticker,
} from "pixi.js";
import { orderByY } from "./order.js";
import { CAM_X, CAM_Y, crowd, effect, H, N, scene, sortsByY, variant, W, walk } from "./rules.js";

/**
 * Loads a sheet and cuts it into square frames.
 * @param {string} file
 * @param {number} size
 */
async function sheet(file, size) {
  /** @type {Texture} */
  const { source, width, height } = await Assets.load(file);
  return Array.from(
    { length: (width * height) / size ** 2 },
    (_, i) =>
      new Texture({
        source,
        frame: new Rectangle((i * size) % width, Math.floor((i * size) / width) * size, size, size),
      }),
  );
}

/**
 * @param {Application} app
 * @param {boolean} onDemand
 */
async function office(app, onDemand) {
  /** @type {Promise<import("./rules.js").OfficeMap>} */
  const loading = Assets.load("map.json");
  const [tiles, chars, { layers, people }] = await Promise.all([
    sheet("tiles.png", 32),
    sheet("chars.png", 32),
    loading,
  ]);
  const world = app.stage.addChild(new Container({ x: -CAM_X, y: -CAM_Y }));
  /** @param {number[][]} rows */
  const addLayer = (rows) => {
    const map = world.addChild(new CompositeTilemap());
    for (const [y, row] of rows.entries()) {
      for (const [x, tile] of row.entries()) if (tile >= 0) map.tile(tiles[tile], x * 32, y * 32);
    }
  };
  layers.slice(0, 4).forEach(addLayer);
  const [body] = people.map((p) =>
    world.addChild(new Sprite({ texture: chars[p.look * 4], x: p.x, y: p.y, anchor: 0.5 })),
  );
  layers.slice(4).forEach(addLayer);
  const style = { fontFamily: "sans-serif", fontSize: 12, fill: 0xffffff };
  const [label] = people.map((p) =>
    world.addChild(new Text({ text: p.name, x: p.x, y: p.y - 18, anchor: { x: 0.5, y: 1 }, style })),
  );
  const move = () => {
    const w = walk(performance.now());
    body.position.set(w.x, w.y);
    body.texture = chars[w.frame];
    label.position.set(w.x, w.y - 18);
    if (scene === "office-scroll") world.position.set(W / 2 - w.x, H / 2 - w.y);
  };
  const moving = scene !== "office-idle";
  if (!onDemand) {
    if (moving) app.ticker.add(move);
    return;
  }
  requestAnimationFrame(function frame() {
    if (moving) {
      move();
      requestAnimationFrame(frame);
    }
    app.render();
  });
  if (variant === "sleep") Ticker.system.stop();
}

/**
 * Draws a container's particles in the order of y. They stay in their places and only the quads'
 * indexes are rewritten, which is faster than reordering them, since frames and tints then stay static.
 * @param {Application} app
 * @param {ParticleContainer} box
 * @param {Float32Array} y
 */
function sortParticles(app, box, y) {
  const sort = orderByY(y);
  const { indexBuffer } = app.renderer.renderPipes.particle.getBuffers(box).geometry;
  const indexes = indexBuffer.data;
  app.ticker.add(() => {
    const order = sort();
    for (let i = 0, at = 0; i < order.length; i++, at += 6) {
      const corner = 4 * order[i];
      indexes[at] = corner;
      indexes[at + 1] = corner + 1;
      indexes[at + 2] = corner + 2;
      indexes[at + 3] = corner;
      indexes[at + 4] = corner + 2;
      indexes[at + 5] = corner + 3;
    }
    indexBuffer.update();
  });
}

/**
 * @param {Application} app
 * @param {boolean} sorted
 */
async function swarm(app, sorted) {
  const frames = await sheet("crowd.png", 16);
  const { x, y, rot, tint, step } = crowd();
  if (variant === "fast") {
    const box = app.stage.addChild(new ParticleContainer({ dynamicProperties: { position: true, rotation: true } }));
    const all = Array.from(
      { length: N },
      (_, i) => new Particle({ texture: frames[i % 16], anchorX: 0.5, anchorY: 0.5, tint: tint[i] }),
    );
    for (const particle of all) box.addParticle(particle);
    app.ticker.add(() => {
      step();
      for (let i = 0; i < all.length; i++) {
        const p = all[i];
        p.x = x[i];
        p.y = y[i];
        p.rotation = rot[i];
      }
    });
    if (sorted) sortParticles(app, box, y);
    return;
  }
  const box = app.stage.addChild(new Container());
  const all = Array.from({ length: N }, (_, i) =>
    box.addChild(new Sprite({ texture: frames[i % 16], anchor: 0.5, tint: tint[i] })),
  );
  app.ticker.add(() => {
    step();
    for (let i = 0; i < all.length; i++) {
      const s = all[i];
      s.position.set(x[i], y[i]);
      s.rotation = rot[i];
      if (sorted) s.zIndex = y[i];
    }
  });
}

// Pixi's own dynamic imports would deadlock with a top-level await in this module.
async function main() {
  effect();
  const sorted = sortsByY(scene === "crowd");
  const app = new Application();
  const onDemand = variant === "best" || variant === "sleep";
  await app.init({ width: W, height: H, preference: "webgl", autoStart: !onDemand });
  document.body.appendChild(app.canvas);
  await (scene === "crowd" ? swarm(app, sorted) : office(app, onDemand));
}
main();
