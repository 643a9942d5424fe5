// What both stages of the sprite program need.

uniform usampler2D uEntries;
uniform sampler2DArray uAtlas;

// WebGL2 promises only 15 rows of varyings. A program that would need more has its fragments look three up themselves.
#define HAS_SAMPLING (HAS_MIPMAPS || HAS_FIELDS || HAS_COVERAGE)
#if HAS_MATERIALS && 2 * HAS_SAMPLING + HAS_CLIP * (1 + HAS_ROTATED_CAMERA) + HAS_REPEAT + HAS_TRIANGLES * (1 + HAS_REPEAT) > 4
#define IS_CROWDED 1
#define IF_ROOM
#else
#define IS_CROWDED 0
#define IF_ROOM flat VARYING
#endif

VARYING vec2 vUV;         // pixels of the entry's stored rectangle
flat VARYING vec4 vTint;
IF_ROOM vec4 vLimit;      // the range of uv that may be sampled
flat VARYING vec4 vPlace; // atlas x, y and page; 1 if nearest
#if HAS_SHAPES || IS_CROWDED
flat VARYING vec3 vShape; // kind, entry, device pixels per unit
#endif
#if HAS_CLIP
flat VARYING vec4 vClip;
#if HAS_ROTATED_CAMERA
VARYING vec2 vClipped;    // the pixel in the layer's coordinates, which vClip is then in too
#else
#define vClipped gl_FragCoord.xy
#endif
#endif
#if HAS_REPEAT
flat VARYING vec4 vWrap;  // offset and period; the period is 0 on an axis that does not repeat
#endif
#if HAS_REPEAT || HAS_MATERIALS
flat VARYING vec4 vSpan;  // the range of uv that the quad paints
#endif
#if HAS_SAMPLING
flat VARYING vec4 vTexels; // of the stored rectangle, and of a pixel
flat VARYING vec4 vLevels; // atlas x, y and page of the mipmaps; the level, or 0
flat VARYING float vSlope; // of a distance field's edge, or 0
#endif
#if HAS_TRIANGLES
VARYING vec4 vFade;       // what the vertex colors take away, so that it is exactly nothing for a sprite
#if HAS_REPEAT
flat VARYING vec4 vRange; // of uv, before it wraps
#endif
#endif

// Unpacks a frame.Color.
vec4 premultiplied(uint color) {
  vec4 c = vec4(uvec4(color >> 16, color >> 8, color, ~color >> 24) & 255u) / 255.0;
  return vec4(c.rgb * c.a, c.a);
}

// Returns vLimit. Filtering reads the neighboring piece's pixels in the gutters of a split image.
vec4 limitOf(uint gutters, vec2 size, bool nearest) {
  vec4 gutter = vec4(uvec4(gutters) >> uvec4(GUTTER_LEFT, GUTTER_TOP, GUTTER_RIGHT, GUTTER_BOTTOM) & 1u) * float(!nearest);
  return vec4(0.5 - gutter.xy, size - 0.5 + gutter.zw);
}
