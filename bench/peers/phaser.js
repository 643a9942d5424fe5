// One source for Phaser 3 and 4: the build points "phaser" at either.
// office variants: default | best (a dirty flag) | sleep (loop.sleep) | tuned (best, pixelArt and the fastest tile path)
// crowd variants: sprite | fast (Blitter, which cannot rotate) | gpupatch, gpuanim (Phaser 4's SpriteGPULayer)
// sort=y, in the crowd: by depth for sprite, and by a radix sort into the layer's buffer for gpupatch
// fx, in Phaser 4's office: bloom | lights
import Phaser from "phaser";
import effects from "../scenes/effects.json";
import { orderByY } from "./order.js";
import { CAM_X, CAM_Y, crowd, effect, H, N, scene, sortsByY, variant, W, walk } from "./rules.js";

const v4 = Phaser.VERSION.startsWith("4");
const tuned = variant === "tuned";
const fx = v4 && scene !== "crowd" ? effect("bloom", "lights") : effect();
const sorted = sortsByY(scene === "crowd" && variant !== "fast" && variant !== "gpuanim");
let dirty = true;

/**
 * One step of the medium blur is two passes, where the default is eight.
 * @param {Phaser.Cameras.Scene2D.Camera} camera
 */
function addBloom(camera) {
  const { threshold, radius, strength } = effects.bloom;
  // The radius is three deviations, and the deviation of this kernel is 1.64 times its blurRadius.
  Phaser.Actions.AddEffectBloom(camera, {
    threshold,
    blurQuality: 1,
    blurSteps: 1,
    blurRadius: radius / 3 / 1.64,
    blendAmount: strength,
  });
}

/**
 * Lights the lamps, and returns the walker's light.
 * @param {Phaser.GameObjects.LightsManager} manager
 * @param {{x: number, y: number}} body
 */
function addLights(manager, body) {
  const { ambient, walker, lampRadius, lamps } = effects.lights;
  const rgb = (/** @type {string} */ color) => Phaser.Display.Color.HexStringToColor(color).color;
  /** @type {(at: {x: number, y: number}, radius: number, color: string) => Phaser.GameObjects.Light} */
  const add = ({ x, y }, radius, color) => {
    // A light's height counts toward its radius, and dims it. These values reach as far on the floor, at full brightness.
    const height = radius / 2;
    return manager.addLight(x, y, Math.hypot(radius, height), rgb(color), 1.25, height);
  };
  manager.enable().setAmbientColor(rgb(ambient));
  for (const lamp of lamps) add(lamp, lampRadius, lamp.color);
  return add(body, walker.radius, walker.color);
}

class Office extends Phaser.Scene {
  /** @type {(time: number) => void} */
  move = () => {};

  preload() {
    this.load
      .image("tiles", "tiles.png")
      .json("map", "map.json")
      .spritesheet("chars", "chars.png", { frameWidth: 32, frameHeight: 32 });
  }

  /** @param {number[][][]} layers */
  addLayers(layers) {
    const made = layers.map((data) => {
      const map = this.make.tilemap({ data, tileWidth: 32, tileHeight: 32 });
      // The last argument asks for a TilemapGPULayer.
      return /** @type {Phaser.Tilemaps.TilemapLayer} */ (
        map.createLayer(0, map.addTilesetImage("tiles") ?? "tiles", 0, 0, tuned && v4)
      );
    });
    if (fx === "lights") for (const layer of made) layer.setLighting(true);
    if (!tuned || v4) return;
    const baked = this.add.renderTexture(0, 0, 3200, 3200).setOrigin(0);
    for (const layer of made) {
      baked.draw(layer.setSkipCull(true));
      layer.destroy();
    }
  }

  create() {
    /** @type {import("./rules.js").OfficeMap} */
    const { layers, people } = this.cache.json.get("map");
    this.addLayers(layers.slice(0, 4));
    const bodies = people.map((p) => this.add.sprite(p.x, p.y, "chars", p.look * 4));
    const [body] = bodies;
    this.addLayers(layers.slice(4));
    const [label] = people.map((p) =>
      this.add.text(p.x, p.y - 18, p.name, { fontFamily: "sans-serif", fontSize: 12 }).setOrigin(0.5, 1),
    );
    this.cameras.main.setScroll(CAM_X, CAM_Y);
    if (scene === "office-scroll") this.cameras.main.startFollow(body, true);
    if (fx === "bloom") addBloom(this.cameras.main);
    if (fx === "lights") for (const lit of bodies) lit.setLighting(true);
    const light = fx === "lights" ? addLights(this.lights, body) : undefined;
    dirty = true;
    if (variant === "sleep") setTimeout(() => this.game.loop.sleep(), 500);
    if (scene === "office-idle") return;
    this.move = (time) => {
      const w = walk(time);
      body.setPosition(w.x, w.y).setFrame(w.frame);
      label.setPosition(w.x, w.y - 18);
      light?.setPosition(w.x, w.y);
      dirty = true;
    };
  }

  /** @param {number} time */
  update(time) {
    this.move(time);
  }
}

/** @typedef {(stage: Phaser.Scene, bodies: ReturnType<typeof crowd>) => () => void} CrowdPath Makes the sprites and returns their update. */

/** @type {CrowdPath} Image is Phaser's Sprite without the animation component. */
const images = (stage, { x, y, rot, tint, step }) => {
  const all = Array.from({ length: N }, (_, i) => stage.add.image(x[i], y[i], "crowd", i % 16).setTint(tint[i]));
  return () => {
    step();
    for (let i = 0; i < all.length; i++) {
      const s = all[i];
      s.x = x[i];
      s.y = y[i];
      s.rotation = rot[i];
      if (sorted) s.depth = y[i];
    }
  };
};

/** @type {CrowdPath} */
const blitter = (stage, { x, y, tint, step }) => {
  const box = stage.add.blitter(-8, -8, "crowd");
  const all = Array.from({ length: N }, (_, i) => box.create(x[i], y[i], i % 16).setTint(tint[i]));
  return () => {
    step();
    for (let i = 0; i < all.length; i++) {
      const bob = all[i];
      bob.x = x[i];
      bob.y = y[i];
    }
  };
};

/** @type {CrowdPath} */
const gpuLayer = (stage, bodies) => {
  const { x, y, vx, vy, rot, spin, tint, step } = bodies;
  // Phaser's types cover neither frames by number nor the layer's buffer.
  const layer = /** @type {any} */ (stage.add.spriteGPULayer("crowd", N));
  const animated = variant === "gpuanim";
  /** @type {(base: number, amplitude: number, yoyo: boolean) => unknown} */
  const tween = (base, amplitude, yoyo) =>
    animated ? { base, amplitude, duration: 2000, ease: "Linear", yoyo } : base;
  for (let i = 0; i < N; i++) {
    layer.addMember({
      frame: i % 16,
      x: tween(x[i], vx[i] * 30, true),
      y: tween(y[i], vy[i] * 30, true),
      rotation: tween(rot[i], Math.sign(spin[i]) * 2 * Math.PI, false),
      tintTopLeft: tint[i],
      tintTopRight: tint[i],
      tintBottomLeft: tint[i],
      tintBottomRight: tint[i],
    });
  }
  if (animated) return () => {};
  // A member starts with x, y and rotation, four floats each. Writing the buffer is the cheapest update.
  const floats = layer.submitterNode.instanceBufferLayout.buffer.viewF32;
  const stride = layer.getDataByteSize() / 4;
  if (sorted) return sortedMembers(layer, floats, stride, bodies);
  return () => {
    step();
    for (let i = 0, at = 0; i < x.length; i++, at += stride) {
      floats[at] = x[i];
      floats[at + 4] = y[i];
      floats[at + 8] = rot[i];
    }
    layer.setAllSegmentsNeedUpdate();
  };
};

/**
 * Returns the update of a SpriteGPULayer that is sorted by y. The layer draws its members in the
 * order of its buffer, so each frame writes the bodies there in order, with their frames and tints.
 * @param {Phaser.GameObjects.SpriteGPULayer} layer
 * @param {Float32Array} floats
 * @param {number} stride
 * @param {ReturnType<typeof crowd>} bodies
 */
function sortedMembers(layer, floats, stride, { x, y, rot, step }) {
  // Where a member has its frame, and the tints of its four corners.
  const FRAME = 24;
  const TINTS = 32;
  const words = new Int32Array(floats.buffer, floats.byteOffset, floats.length);
  const frames = Float32Array.from({ length: 16 }, (_, i) => floats[i * stride + FRAME]);
  const tints = Int32Array.from(x, (_, i) => words[i * stride + TINTS]);
  const sort = orderByY(y);
  return () => {
    step();
    const order = sort();
    for (let i = 0, at = 0; i < order.length; i++, at += stride) {
      const body = order[i];
      floats[at] = x[body];
      floats[at + 4] = y[body];
      floats[at + 8] = rot[body];
      floats[at + FRAME] = frames[body % 16];
      words[at + TINTS] = words[at + TINTS + 1] = words[at + TINTS + 2] = words[at + TINTS + 3] = tints[body];
    }
    layer.setAllSegmentsNeedUpdate();
  };
}

class Crowd extends Phaser.Scene {
  move = () => {};

  preload() {
    this.load.spritesheet("crowd", "crowd.png", { frameWidth: 16, frameHeight: 16 });
  }

  create() {
    const path = { fast: blitter, gpupatch: gpuLayer, gpuanim: gpuLayer }[variant] ?? images;
    this.move = path(this, crowd());
  }

  update() {
    this.move();
  }
}

/** A clean frame runs only the update half of Phaser's step. */
class DirtyGame extends Phaser.Game {
  /**
   * @param {number} time
   * @param {number} delta
   */
  step(time, delta) {
    const { PRE_STEP, STEP, POST_STEP, PRE_RENDER, POST_RENDER } = Phaser.Core.Events;
    const { events, renderer } = this;
    events.emit(PRE_STEP, time, delta);
    events.emit(STEP, time, delta);
    this.scene.update(time, delta);
    events.emit(POST_STEP, time, delta);
    if (!dirty) {
      Object.assign(this.scene, { isProcessing: false });
      return;
    }
    dirty = false;
    renderer.preRender();
    events.emit(PRE_RENDER, renderer, time, delta);
    this.scene.render(renderer);
    renderer.postRender();
    events.emit(POST_RENDER, renderer, time, delta);
  }
}

const Game = variant === "best" || tuned ? DirtyGame : Phaser.Game;
new Game({
  type: Phaser.WEBGL,
  width: W,
  height: H,
  scene: scene === "crowd" ? Crowd : Office,
  ...(tuned && { pixelArt: true }),
  // The crowd has no multisampling, as is Pixi's default. An effect looks the same without it, and costs less.
  ...((scene === "crowd" || fx !== "") && { antialiasGL: false }),
  // The limit is compiled into the shaders, so it is no higher than needed.
  ...(fx === "lights" && { maxLights: effects.lights.lamps.length + 1 }),
});
