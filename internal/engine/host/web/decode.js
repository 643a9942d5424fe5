import { MAX_PIXELS } from "./constants.js";
import { withoutProfile } from "./profile.js";

/** The first bytes of files that people mistake for supported images. Package filekind has the same names. */
const KINDS = {
  "a web page": /^\s*(<.*)?<html/s,
  "an SVG file": /^\s*(<.*)?<svg/s,
  "an AVIF image": /^.{4}ftypavi/s,
  "a HEIC image": /^.{4}ftyphei/s,
  "a JPEG XL image": /^(\xff\n|.{4}JXL )/s,
  "a TIFF image": /^(II\*|MM.\*)/,
  "a TGA image": /^\0\0[^\0]\0\0/,
  "a QOI image": /^qoif/,
  "a DDS texture": /^DDS /,
  "a KTX texture": /^.KTX/,
  "a PVR texture": /^PVR/,
  "a Photoshop document": /^8BPS/,
  "a GIMP document": /^gimp xcf/,
  "an Aseprite document": /^.{4}\xe0\xa5/s,
  "a PDF document": /^%PDF/,
  "a ZIP archive": /^PK/,
  "a Git LFS pointer": /^version https:..git-lfs/,
};

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function decodeImage(bytes) {
  const header = new DataView(bytes.buffer);
  // A PNG of a few kilobytes can claim gigabytes, so its size is checked first.
  if (bytes.length >= 24 && header.getUint32(0) === 0x89504e47) checkSize(header.getUint32(16), header.getUint32(20));
  const bitmap = await createImageBitmap(new Blob(withoutProfile(bytes)), {
    premultiplyAlpha: "premultiply",
    colorSpaceConversion: "none",
  }).catch(() => {
    throw new Error(explainFailure(bytes));
  });
  checkSize(bitmap.width, bitmap.height);
  return bitmap;
}

/** @param {Uint8Array} bytes */
function explainFailure(bytes) {
  const head = String.fromCharCode(...bytes.subarray(0, 4096)).replace(/^\xef\xbb\xbf/, "");
  const [kind] = Object.entries(KINDS).find(([, start]) => start.test(head)) ?? [];
  if (kind) return `this is ${kind}, which is not supported; use PNG, JPEG, GIF, WebP or BMP`;
  return "not an image that the browser can decode, or too large for it";
}

/**
 * @param {number} width
 * @param {number} height
 */
function checkSize(width, height) {
  if (width * height > MAX_PIXELS)
    throw new Error(`${width}x${height} is over the limit of ${MAX_PIXELS} pixels an image`);
}
