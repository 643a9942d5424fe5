// Writes the art and the map that every engine's page draws: node art.js DIR
import fs from "node:fs";
import zlib from "node:zlib";
import { rng } from "./rules.js";

/** @typedef {number[] | false} Pixel RGBA, or false for a clear pixel. */

/** @param {number} n */
function bigEndian(n) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(n);
  return bytes;
}

/**
 * @param {string} type
 * @param {Buffer} data
 */
function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(zlib.crc32(body))]);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => Pixel} pixel
 */
function png(width, height, pixel) {
  const stride = width * 4 + 1;
  const raw = Buffer.alloc(height * stride);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) raw.set(pixel(x, y) || [0, 0, 0, 0], y * stride + 1 + x * 4);
  }
  return Buffer.concat([
    Buffer.from([137, 80, 78, 71, 13, 10, 26, 10]),
    chunk("IHDR", Buffer.concat([bigEndian(width), bigEndian(height), Buffer.from([8, 6, 0, 0, 0])])),
    chunk("IDAT", zlib.deflateSync(raw)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/**
 * @param {number[]} rgb
 * @param {number} light
 */
const shade = (rgb, light, alpha = 255) => [...rgb.map((v) => Math.min(255, v * light)), alpha];

/** 8x8 tiles of 32 px; row n belongs to layer n. */
function tiles() {
  const colors = [
    [120, 110, 95],
    [70, 95, 140],
    [60, 60, 70],
    [160, 105, 55],
    [50, 140, 70],
    [240, 220, 130],
  ];
  return png(256, 256, (sheetX, sheetY) => {
    const x = sheetX % 32;
    const y = sheetY % 32;
    const row = sheetY >> 5;
    const light = 0.85 + (sheetX >> 5) * 0.03;
    const radius = Math.hypot(x - 15.5, y - 15.5);
    if (row < 3) return shade(colors[row], x && y ? light : light * 0.8);
    if (row === 3) return x > 2 && x < 29 && y > 7 && y < 26 && shade(colors[3], y > 22 ? light * 0.6 : light);
    if (row === 4) return radius < 13 && shade(colors[4], light * (1.2 - radius / 30));
    return row === 5 && radius < 15 && shade(colors[5], light, 200 - radius * 12);
  });
}

/** 8 characters (rows) of 4 walk frames, 32 px each. */
function characters() {
  return png(128, 256, (sheetX, sheetY) => {
    const x = sheetX % 32;
    const y = sheetY % 32;
    const look = sheetY >> 5;
    const step = [0, 2, 0, -2][sheetX >> 5];
    if (Math.hypot(x - 15.5, y - 7) < 6) return [245, 205, 170, 255];
    if (y >= 13 && y < 24 && x > 8 && x < 23) return [...[1, 2, 4].map((bit) => (look & bit ? 235 : 50)), 255];
    return y >= 24 && (Math.abs(x - 12 - step) < 2 || Math.abs(x - 19 + step) < 2) && [20, 20, 40, 255];
  });
}

/** 4x4 pale shapes of 16 px, made to be tinted. */
function shapes() {
  return png(64, 64, (sheetX, sheetY) => {
    const x = (sheetX % 16) - 7.5;
    const y = (sheetY % 16) - 7.5;
    const lobes = 2 + (sheetX >> 4) + (sheetY >> 4);
    return Math.hypot(x, y) < 5.5 + 1.5 * Math.cos(lobes * Math.atan2(y, x)) && shade([255, 255, 255], x > 0 ? 1 : 0.7);
  });
}

/** 100x100 tiles in 6 layers, and 20 people. */
function office() {
  const rand = rng(1);
  /** @type {((x: number, y: number) => boolean)[]} */
  const filled = [
    () => true,
    (x, y) => x % 10 > 2 && x % 10 < 8 && y % 10 > 2 && y % 10 < 8,
    (x, y) => (x % 10 === 0 || y % 10 === 0) && x % 10 !== 5 && y % 10 !== 5,
    () => rand() < 0.12,
    () => rand() < 0.06,
    () => rand() < 0.03,
  ];
  const layers = filled.map((has, layer) =>
    Array.from({ length: 100 }, (_, y) =>
      Array.from({ length: 100 }, (_, x) => (has(x, y) ? layer * 8 + Math.floor(rand() * 8) : -1)),
    ),
  );
  const people = Array.from({ length: 20 }, (_, i) => ({
    name: `Person ${i + 1}`,
    look: i % 8,
    x: 1120 + (i % 5) * 240 + Math.floor(rand() * 60),
    y: 1350 + Math.floor(i / 5) * 160 + Math.floor(rand() * 40),
  }));
  return JSON.stringify({ layers, people });
}

const dir = process.argv[2];
if (!dir) throw new Error("usage: node art.js DIR");
fs.writeFileSync(`${dir}/tiles.png`, tiles());
fs.writeFileSync(`${dir}/chars.png`, characters());
fs.writeFileSync(`${dir}/crowd.png`, shapes());
fs.writeFileSync(`${dir}/map.json`, office());
