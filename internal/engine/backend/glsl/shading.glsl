// What a translated shader may use, as a material or as a filter. Package shader says what each input means.
// The program declares uEntries and uAtlas before this, and defines the four functions that read the input.

uniform usampler2D uParams;

uint inParams; // the index of a frame.ParamsHeader
vec2 inUV, inPos, inSize;
float inScale, inStep;

vec4 inColor();
vec4 inAt(vec2 offset);
vec4 inNeighbor(ivec2 offset);
vec4 inOriginal();

uvec4 paramTexel(uint i) {
#ifdef HAS_SHADERS // a material's vertex shader fetches the first texel
  if (i == 0u) return vFirstTexel;
#endif
  return fetch(uParams, inParams + 1u + i);
}

float inTime() {
  LOAD_HEADER(inParams);
  return uintBitsToFloat(fetch(uParams, HEADER_CLOCK).x);
}

vec2 entrySize(uint entry) {
  LOAD_ENTRY(entry);
  return ENTRY_SIZE;
}

// A trimmed image is transparent outside its stored rectangle.
vec4 storedPixel(uvec4 entry0, uvec4 entry1, vec2 at) {
  at = min(max(at, 0.0), ENTRY_SIZE - 1.0) - ENTRY_OFFSET;
  vec2 inside = min(max(at, 0.0), vec2(ENTRY_W, ENTRY_H) - 1.0);
  return inside == at && ENTRY_W > 0u ? texelFetch(uAtlas, ivec3(at + vec2(ENTRY_X, ENTRY_Y), ENTRY_PAGE), 0) : vec4(0);
}

vec4 entryPixel(uint entry, ivec2 at) {
  LOAD_ENTRY(entry);
  return storedPixel(entry0, entry1, vec2(at));
}

vec4 entryAt(uint entry, vec2 uv) {
  LOAD_ENTRY(entry);
  vec2 at = uv * ENTRY_SIZE;
  if (ENTRY_LINEAR == 0u) return storedPixel(entry0, entry1, floor(at + TEXEL_BIAS));
  vec2 first = floor(at - 0.5), f = at - 0.5 - first;
  return mix(
    mix(storedPixel(entry0, entry1, first), storedPixel(entry0, entry1, first + vec2(1, 0)), f.x),
    mix(storedPixel(entry0, entry1, first + vec2(0, 1)), storedPixel(entry0, entry1, first + 1.0), f.x),
    f.y);
}
