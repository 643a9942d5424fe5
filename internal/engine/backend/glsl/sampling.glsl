// The ways of frame.Sampling.

#if HAS_MIPMAPS || HAS_FIELDS
vec4 bilinear(vec2 texel, float page) { return textureLod(uAtlas, vec3(texel / PAGE_SIZE, page), 0.0); }

vec4 samplePicture(vec2 uv) { return bilinear(clamp(uv, vLimit.xy, vLimit.zw) + vPlace.xy, vPlace.z); }
#endif

#if HAS_MIPMAPS
// The levels lie as frame.LevelRect says.
vec4 sampleLevel(vec2 uv, int level) {
  if (level == 0) return samplePicture(uv);
  ivec2 whole = ivec2(vTexels.xy);
  vec2 size = vec2(max(whole >> level, 1)), corner = vLevels.xy;
  if (level > 1) corner += vec2(max(whole.x >> 1, 1), (whole.y >> 1) - (whole.y >> (level - 1)) + level - 2);
  return bilinear(clamp(uv * size / vTexels.xy, vec2(0.5), size - 0.5) + corner, vLevels.z);
}

vec4 sampleLevels(vec2 uv) {
  return mix(sampleLevel(uv, int(vLevels.w)), sampleLevel(uv, int(ceil(vLevels.w))), fract(vLevels.w));
}
#endif

#if HAS_FIELDS
// Four samples in each pixel keep the thin strokes of small text.
vec4 sampleField(vec2 uv) {
  float inside = 0.0;
  for (int i = 0; i < 4; i++) {
    vec3 d = samplePicture(uv + (vec2(i & 1, i >> 1) * 0.5 - 0.25) * vTexels.zw).rgb;
    inside += clamp((max(min(d.r, d.g), min(max(d.r, d.g), d.b)) - 0.5) * vSlope + 0.5, 0.0, 1.0);
  }
  return vec4(inside / 4.0);
}
#endif
