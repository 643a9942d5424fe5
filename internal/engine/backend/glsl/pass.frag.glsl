// Runs a filter's shader, which the macro SHADE names.

vec2 center, originalAt;
vec4 seen = vec4(0);

vec4 texel(sampler2D picture, vec2 size, vec2 at) {
  vec2 inside = clamp(at, vec2(0), size - 0.25);
  return texelFetch(picture, ivec2(inside), 0) * float(PASS_CLAMPED || inside == at);
}

vec4 see(vec4 c) {
#if PASS_SPARSE
  seen += c;
#endif
  return c;
}

// Interpolates by hand. A sampler's weights would depend on where in its target the input lies.
vec4 between(vec2 offset) {
  vec2 first = floor(center - 0.5), f = center - 0.5 - first + offset;
  first += floor(f);
  f -= floor(f);
  return mix(
    mix(texel(uInput, PASS_INPUT_SIZE, first), texel(uInput, PASS_INPUT_SIZE, first + vec2(1, 0)), f.x),
    mix(texel(uInput, PASS_INPUT_SIZE, first + vec2(0, 1)), texel(uInput, PASS_INPUT_SIZE, first + 1.0), f.x),
    f.y);
}

vec2 limited(vec2 pixels) { return clamp(pixels, -PASS_REACH, PASS_REACH); }

vec4 inAt(vec2 offset) { return see(between(limited(PASS_AXIS_X * offset.x + PASS_AXIS_Y * offset.y))); }

vec4 inNeighbor(ivec2 offset) {
#if PASS_RESAMPLED
  return see(between(limited(vec2(offset))));
#else
  return see(texel(uInput, PASS_INPUT_SIZE, center + limited(vec2(offset))));
#endif
}

vec4 inColor() { return inNeighbor(ivec2(0)); }

vec4 inOriginal() { return see(texel(uOriginal, PASS_ORIGINAL_SIZE, originalAt)); }

void main() {
  vec2 at = gl_FragCoord.xy * vec2(1, uBox.z) + uBox.xy, point = at * PASS_LEVEL + PASS_GRID;
  center = at * PASS_RATIO + PASS_INPUT_SHIFT;
  originalAt = at * PASS_LEVEL + PASS_ORIGINAL_SHIFT;
  inParams = uint(PASS_PARAMS);
  inPos = PASS_PLACE_X * point.x + PASS_PLACE_Y * point.y + PASS_PLACE_T;
  inUV = (point - PASS_VIEW_MIN) / PASS_VIEW_SIZE;
  inSize = PASS_SIZE;
  inScale = PASS_SCALE;
  inStep = PASS_STEP;
  color = clamp(SHADE(), 0.0, 1.0) * PASS_TINT;
#if PASS_SPARSE
  inColor();
  if (seen == vec4(0)) color = vec4(0);
#endif
#if PASS_MASKED
  color *= abs(PASS_INVERTED - texelFetch(uMask, ivec2(at + PASS_MASK_SHIFT), 0).a);
#endif
  color = floor(color * 255.0 + 0.5) / 255.0; // as in a texture, so that a result that is kept blends to the same pixels
#if BACKDROP_BLEND
  if (color.a == 0.0) discard;
  color = overBackdrop(color);
#endif
}
