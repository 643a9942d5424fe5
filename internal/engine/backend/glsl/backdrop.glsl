// The blend modes that read the backdrop: the separable ones of W3C's Compositing and Blending.

#if BACKDROP_BLEND
uniform sampler2D uSource;
uniform ivec2 uCorner;

vec3 hardLight(vec3 b, vec3 s) {
  return mix(b * 2.0 * s, 1.0 - 2.0 * (1.0 - b) * (1.0 - s), greaterThan(s, vec3(0.5)));
}

vec3 blend(vec3 b, vec3 s) {
  const uint mode = uint(BACKDROP_BLEND);
  if (mode == BLEND_OVERLAY) return hardLight(s, b);
  if (mode == BLEND_DARKEN) return min(b, s);
  if (mode == BLEND_LIGHTEN) return max(b, s);
  if (mode == BLEND_COLOR_DODGE) return min(b / max(1.0 - s, 1e-6), 1.0);
  if (mode == BLEND_COLOR_BURN) return 1.0 - min((1.0 - b) / max(s, 1e-6), 1.0);
  if (mode == BLEND_HARD_LIGHT) return hardLight(b, s);
  if (mode == BLEND_SOFT_LIGHT) {
    vec3 lift = mix(((16.0 * b - 12.0) * b + 4.0) * b, sqrt(b), greaterThan(b, vec3(0.25)));
    return mix(b - (1.0 - 2.0 * s) * b * (1.0 - b), b + (2.0 * s - 1.0) * (lift - b), greaterThan(s, vec3(0.5)));
  }
  if (mode == BLEND_DIFFERENCE) return abs(b - s);
  if (mode == BLEND_EXCLUSION) return b + s - 2.0 * b * s;
  return b * s;
}

vec4 overBackdrop(vec4 s) {
  vec4 d = texelFetch(uSource, ivec2(gl_FragCoord.xy) - uCorner, 0);
  vec3 mixed = blend(min(d.rgb / max(d.a, 1e-6), 1.0), min(s.rgb / s.a, 1.0));
  return vec4(s.rgb * (1.0 - d.a) + d.rgb * (1.0 - s.a) + s.a * d.a * mixed, s.a + d.a * (1.0 - s.a));
}
#endif
