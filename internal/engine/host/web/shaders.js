// internal/engine/backend/soft follows these step by step, and internal/engine/frame describes the records.

const COMMON = `
precision highp float;
precision highp int;
precision highp usampler2D;
uniform usampler2D uEntries;
#define IMAGES (NEAREST + LINEAR > 0)
#define fetch(table, i) texelFetch(table, ivec2((i) & 2047u, (i) >> 11), 0)
const float TEXEL_BIAS = 1.0 / 700.0;

vec4 premultiplied(uint color) {
  vec4 c = vec4(uvec4(color >> 16, color >> 8, color, ~color >> 24) & 255u) / 255.0;
  return vec4(c.rgb * c.a, c.a);
}
`;

/** @param {string} way */
const varyings = (way) => `
${way} vec2 vUV;         // pixels of the entry's stored rectangle
flat ${way} vec4 vTint;
flat ${way} vec4 vLimit; // the range of uv that may be sampled
flat ${way} vec4 vPlace; // atlas x, y and page; 1 if nearest
#if SHAPES
flat ${way} vec3 vShape; // kind, entry, device pixels to a unit
#endif
#if CLIP
flat ${way} vec4 vClip;
#endif
#if REPEAT
flat ${way} vec4 vWrap;  // offset and period; no period on an axis that does not repeat
flat ${way} vec2 vSize;
#endif
`;

/** There are no attributes: each vertex fetches its record by gl_VertexID. */
export const SPRITE_VERTEX = `${COMMON}${varyings("out")}
uniform usampler2D uPoses, uLooks, uSpaces, uMotions, uOrder;
uniform vec4 uLenses[128];
uniform vec3 uTarget; // size; -1 if its rows count from the bottom
uniform int uFirst;

const uint INDEX = 0x7ffffu, FLIP_X = 1u << 19, FLIP_Y = 1u << 20, TRANSPOSE = 1u << 21, HIDDEN = 1u << 22;
const uint REPEAT_X = 1u << 23, REPEAT_Y = 1u << 24, MOVING = 1u << 25;

vec2 snap(vec2 p) { return floor(p + 0.505); }

mat2 turn(float angle) {
  float quarter = floor(angle * 0.63661977 + 0.5);
  float x = angle - quarter * 1.5703125 - quarter * 4.8382679e-4, xx = x * x;
  vec2 d = vec2(
    1.0 + xx * (-0.5 + xx * (0.041666646 + xx * (-0.0013887316 + xx * 0.000024433157))),
    x + x * xx * (-0.16666655 + xx * (0.0083321608 + xx * -0.00019515296)));
  int q = int(quarter);
  d = (q & 1) != 0 ? vec2(-d.y, d.x) : d;
  d = (q & 2) != 0 ? -d : d;
  return mat2(d, -d.y, d.x);
}

void main() {
  uint word = fetch(uOrder, uint(uFirst + (gl_VertexID >> 2))).x, address = word & 0x3fffffu;
  uvec4 pose = fetch(uPoses, address), look = fetch(uLooks, 2u * address + 1u);
  vec4 scaleOrigin = uintBitsToFloat(fetch(uLooks, 2u * address));
  uint bits = look.x, index = (bits & INDEX) + (word >> 22);
  mat2 space = mat2(uintBitsToFloat(fetch(uSpaces, 3u * look.y)));
  uvec4 spaceRest = fetch(uSpaces, 3u * look.y + 1u);
  vec4 lens = uLenses[spaceRest.w & 127u];
  vec2 pos = uintBitsToFloat(pose.xy);
  float rotation = uintBitsToFloat(pose.z);
#if MOTION
  if ((bits & MOVING) != 0u) {
    vec4 motion = uintBitsToFloat(fetch(uMotions, 2u * address));
    uvec4 timing = fetch(uMotions, 2u * address + 1u);
    float t = lens.w - uintBitsToFloat(timing.x);
    if (motion.w > 0.0) t -= motion.w * floor(t / motion.w);
    pos += motion.xy * t;
    rotation += motion.z * t;
    index += uint(max(t * uintBitsToFloat(timing.y), 0.0)) % max(timing.z, 1u);
  }
#endif
  vec4 wholeOffset = uintBitsToFloat(fetch(uEntries, 2u * index));
  uvec4 entry = fetch(uEntries, 2u * index + 1u);
  vec2 size = vec2(entry.y & 0xffffu, entry.y >> 16);
  uint kind = entry.z >> 8 & 255u;
  bool nearest = (entry.z & 0x10000u) == 0u;
#if SHAPES
  if (kind != 0u) size = wholeOffset.xy;
#endif

  // own and shift take uv to the sprite's coordinates.
  bool transposed = (bits & TRANSPOSE) != 0u;
  vec2 whole = transposed ? wholeOffset.yx : wholeOffset.xy, shift = transposed ? wholeOffset.wz : wholeOffset.zw;
  vec2 flipped = vec2(notEqual(bits & uvec2(FLIP_X, FLIP_Y), uvec2(0))), sign = 1.0 - 2.0 * flipped;
  mat2 own = transposed ? mat2(0, sign.y, sign.x, 0) : mat2(sign.x, 0, 0, sign.y);
  shift = flipped * whole + sign * shift - scaleOrigin.zw * whole;
  mat2 placed = turn(rotation) * mat2(scaleOrigin.x, 0, 0, scaleOrigin.y);
  mat2 toDevice = space * placed * own * lens.x;
  float density = sqrt(abs(determinant(toDevice)));
  vec4 slant = abs(vec4(toDevice[0], toDevice[1]));
  bool aligned = kind == 0u && min(slant.y + slant.z, slant.x + slant.w) <= 1e-5 * density;

  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
  // A turned quad leaves out the picture's clear margins, but for the half texel that a filter reaches.
  vec4 margins = max(vec4(uvec4(entry.w) >> uvec4(0, 8, 16, 24) & 255u) - 0.5, 0.0) * float(!aligned);
  vec2 uv = mix(margins.xy, size - margins.zw, bvec2(corner));
#if SHAPES
  if (kind != 0u) uv += (corner - 0.5) / vec2(length(toDevice[0]), length(toDevice[1]));
  vShape = vec3(kind, index, density);
#endif
  bvec2 repeats = bvec2(false);
#if REPEAT
  repeats = notEqual(bits & uvec2(REPEAT_X, REPEAT_Y), uvec2(0));
  if (any(repeats)) uv = vec2(0);
  vWrap = vec4(wholeOffset.zw, vec2(repeats) * wholeOffset.xy);
  vSize = size;
#endif
  // Neighboring tiles compute a shared corner from the same numbers, and so leave no gap.
  vec2 exact = (space * (placed * (own * uv + shift) + pos) + uintBitsToFloat(spaceRest.xy)) * lens.x;
  vec2 device = aligned ? snap(exact) : exact;
#if LINEAR
  if (aligned && !nearest) uv += inverse(toDevice) * (device - exact);
#endif
#if REPEAT
  if (any(repeats)) { // it covers the target, and uv follows from that
    vec2 start = nearest ? device : exact;
    device = corner * uTarget.xy - lens.yz;
    uv = inverse(toDevice) * (device - start);
    vec2 middle = inverse(toDevice) * (0.5 * uTarget.xy - lens.yz - start);
    uv -= vWrap.zw * floor(middle / wholeOffset.xy);
  }
#endif
  vUV = uv;
  vec2 clipSpace = ((device + lens.yz) / uTarget.xy * 2.0 - 1.0) * vec2(1, uTarget.z);
  bool shown = (bits & HIDDEN) == 0u && (bits & INDEX) != 0u && size.x > 0.0 && size.y > 0.0 && density > 0.0;
  gl_Position = vec4(shown ? clipSpace : vec2(2), 0, 1);

  vTint = premultiplied(pose.w) * premultiplied(spaceRest.z);
#if ADD
  if ((bits >> 28 != 0u ? bits >> 28 : spaceRest.w >> 8) == 1u) vTint.a = 0.0;
#endif
  vec4 gutter = vec4(uvec4(entry.z) >> uvec4(24, 25, 26, 27) & 1u) * float(!nearest);
  vLimit = vec4(0.5 - gutter.xy, size - 0.5 + gutter.zw);
  vPlace = vec4(entry.x & 0xffffu, entry.x >> 16, entry.z & 255u, nearest);
#if CLIP
  vec4 clip = uintBitsToFloat(fetch(uSpaces, 3u * look.y + 2u)) * lens.x;
  clip = vec4(snap(clip.xy), snap(clip.zw)) + lens.yzyz;
  vClip = uTarget.z > 0.0 ? clip : vec4(clip.x, uTarget.y - clip.w, clip.z, uTarget.y - clip.y);
#endif
}`;

const SHAPES = `
float boxDistance(vec2 p, vec2 halfSize, float radius) {
  radius = min(radius, min(halfSize.x, halfSize.y));
  vec2 q = abs(p) - halfSize + radius;
  return (min(q.x, q.y) <= 0.0 || radius == 0.0 ? max(q.x, q.y) : length(q)) - radius;
}

float arcDistance(vec2 p, float radius, float thickness, vec2 middle, vec2 edge) {
  float d = length(p) - radius;
  if (thickness < radius) d = max(d, -d - thickness);
  if (edge.x < -1.5) return d;
  vec2 q = vec2(dot(p, middle), abs(p.x * middle.y - p.y * middle.x));
  float toEdge = distance(q, edge * max(dot(q, edge), 0.0));
  return max(d, edge.x * q.y < edge.y * q.x ? -toEdge : toEdge);
}

vec2 point(uint first, uint i) {
  vec4 pair = uintBitsToFloat(fetch(uEntries, first + (i >> 1)));
  return (i & 1u) == 0u ? pair.xy : pair.zw;
}

float pathDistance(vec2 p, uint first, uint count, bool closed) {
  float nearest = 1e12;
  bool inside = false;
  vec2 a = point(first, closed && count > 0u ? count - 1u : 0u);
  for (uint i = 0u; i < count; i++) {
    vec2 b = point(first, i), edge = b - a, to = p - a;
    nearest = min(nearest, distance(to, edge * clamp(dot(to, edge) / max(dot(edge, edge), 1e-12), 0.0, 1.0)));
    if ((a.y > p.y) != (b.y > p.y) && to.x < edge.x * to.y / edge.y) inside = !inside;
    a = b;
  }
  return inside && closed ? -nearest : nearest;
}

vec4 shade(vec2 p) {
  uint first = 2u * uint(vShape.y);
  uvec4 style = fetch(uEntries, first + 2u);
  vec4 more = uintBitsToFloat(fetch(uEntries, first + 3u));
  vec2 halfSize = (vLimit.zw + 0.5) * 0.5;
  float radius = uintBitsToFloat(style.w), d;
  if (vShape.x == 1.0) d = boxDistance(p - halfSize, halfSize, radius);
  else if (vShape.x == 2.0) d = arcDistance(p - halfSize, halfSize.x, radius, more.xy, more.zw);
  else d = pathDistance(p, first + 4u, uint(more.x), vShape.x == 3.0) - radius;
  float outer = clamp(0.5 - d * vShape.z, 0.0, 1.0);
  float inner = clamp(0.5 - (d + uintBitsToFloat(style.z)) * vShape.z, 0.0, 1.0);
  return premultiplied(style.x) * inner + premultiplied(style.y) * (outer - inner);
}`;

/** The separable blend functions of W3C's Compositing and Blending, numbered as frame.Blend. */
const BACKDROP = `
uniform mediump sampler2D uSource;
uniform ivec2 uCorner;

vec3 hardLight(vec3 b, vec3 s) {
  return mix(b * 2.0 * s, 1.0 - 2.0 * (1.0 - b) * (1.0 - s), greaterThan(s, vec3(0.5)));
}

vec3 blend(vec3 b, vec3 s) {
  if (MODE == 5) return hardLight(s, b);
  if (MODE == 6) return min(b, s);
  if (MODE == 7) return max(b, s);
  if (MODE == 8) return min(b / max(1.0 - s, 1e-6), 1.0);
  if (MODE == 9) return 1.0 - min((1.0 - b) / max(s, 1e-6), 1.0);
  if (MODE == 10) return hardLight(b, s);
  if (MODE == 11) {
    vec3 lift = mix(((16.0 * b - 12.0) * b + 4.0) * b, sqrt(b), greaterThan(b, vec3(0.25)));
    return mix(b - (1.0 - 2.0 * s) * b * (1.0 - b), b + (2.0 * s - 1.0) * (lift - b), greaterThan(s, vec3(0.5)));
  }
  if (MODE == 12) return abs(b - s);
  if (MODE == 13) return b + s - 2.0 * b * s;
  return b * s;
}

vec4 overBackdrop(vec4 s) {
  vec4 d = texelFetch(uSource, ivec2(gl_FragCoord.xy) - uCorner, 0);
  vec3 mixed = blend(min(d.rgb / max(d.a, 1e-6), 1.0), min(s.rgb / s.a, 1.0));
  return vec4(s.rgb * (1.0 - d.a) + d.rgb * (1.0 - s.a) + s.a * d.a * mixed, s.a + d.a * (1.0 - s.a));
}`;

export const SPRITE_FRAGMENT = `${COMMON}${varyings("in")}
uniform mediump sampler2DArray uAtlas;
out vec4 color;
#if SHAPES
${SHAPES}
#endif
#if MODE
${BACKDROP}
#endif

// Sampling never leaves the entry's rectangle, so tiles need no padding.
vec4 sampleAtlas(vec2 uv) {
#if NEAREST && LINEAR
  uv = vPlace.w > 0.0 ? floor(uv + TEXEL_BIAS) + 0.5 : uv;
#elif NEAREST
  uv += TEXEL_BIAS;
#endif
  uv = clamp(uv, vLimit.xy, vLimit.zw);
#if LINEAR && (SHAPES || CLIP || REPEAT) // derivatives are undefined in a branch or after a discard
  return textureLod(uAtlas, vec3((uv + vPlace.xy) / 2048.0, vPlace.z), 0.0);
#elif LINEAR // an explicit level is slower in a software rasterizer
  return texture(uAtlas, vec3((uv + vPlace.xy) / 2048.0, vPlace.z));
#else
  return texelFetch(uAtlas, ivec3(floor(uv) + vPlace.xy, vPlace.z), 0);
#endif
}

void main() {
  vec2 uv = vUV;
#if CLIP
  if (any(lessThan(gl_FragCoord.xy, vClip.xy)) || any(greaterThan(gl_FragCoord.xy, vClip.zw))) discard;
#endif
#if REPEAT
  if (vWrap.z + vWrap.w > 0.0) {
    uv -= vWrap.zw * floor((uv + vWrap.xy + TEXEL_BIAS) / max(vWrap.zw, 1e-6));
    if (any(lessThan(uv + TEXEL_BIAS, vec2(0))) || any(greaterThanEqual(uv + TEXEL_BIAS, vSize))) discard;
  }
#endif
#if SHAPES && IMAGES
  if (vShape.x == 0.0) color = sampleAtlas(uv);
  else color = shade(uv);
#elif SHAPES
  color = shade(uv);
#else
  color = sampleAtlas(uv);
#endif
  color *= vTint;
#if MODE
  if (color.a == 0.0) discard;
  color = overBackdrop(color);
#endif
}`;

/** Covers the canvas from a layer cache, whose texture wraps around. */
export const BLIT_VERTEX = `
uniform vec2 uTarget;
uniform vec4 uFrom; // the cache's pixel at the canvas's corner, and its size
out vec2 vUV;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vUV = (corner * uTarget + uFrom.xy) / uFrom.zw;
  gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0, 1);
}`;

export const BLIT_FRAGMENT = `
precision highp float;
uniform mediump sampler2D uSource;
in vec2 vUV;
out vec4 color;
void main() { color = texture(uSource, vUV); }`;
