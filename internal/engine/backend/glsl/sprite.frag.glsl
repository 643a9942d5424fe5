out vec4 color;

// Sampling never leaves the entry's rectangle, so tiles need no padding.
vec4 sampleAtlas(vec2 uv) {
#if HAS_MIPMAPS
  if (vLevels.w > 0.0) return sampleLevels(uv);
#endif
#if HAS_FIELDS
  if (vSlope > 0.0) return sampleField(uv);
#endif
#if HAS_NEAREST && HAS_LINEAR
  uv = vPlace.w > 0.0 ? floor(uv + TEXEL_BIAS) + 0.5 : uv;
#elif HAS_NEAREST
  uv += TEXEL_BIAS;
#endif
  uv = clamp(uv, vLimit.xy, vLimit.zw);
#if HAS_LINEAR && (HAS_SHAPES || HAS_CLIP || HAS_REPEAT || HAS_MIPMAPS || HAS_FIELDS || HAS_MATERIALS) // derivatives are undefined in a branch or after a discard
  return textureLod(uAtlas, vec3((uv + vPlace.xy) / PAGE_SIZE, vPlace.z), 0.0);
#elif HAS_LINEAR // an explicit level is slower in a software rasterizer
  return texture(uAtlas, vec3((uv + vPlace.xy) / PAGE_SIZE, vPlace.z));
#else
  return texelFetch(uAtlas, ivec3(floor(uv) + vPlace.xy, vPlace.z), 0);
#endif
}

vec4 ownColor(vec2 uv) {
#if HAS_SHAPES && (HAS_NEAREST || HAS_LINEAR)
  if (vShape.x == float(KIND_IMAGE)) return sampleAtlas(uv);
#endif
#if HAS_SHAPES
  return shade(uv);
#else
  return sampleAtlas(uv);
#endif
}

#if HAS_REPEAT
// Takes uv round on the axes that repeat. Rounding must not leave it outside the period, where there would be a hole.
vec2 wrapped(vec2 uv) {
  vec2 turned = uv - vWrap.zw * floor((uv + vWrap.xy + TEXEL_BIAS) / max(vWrap.zw, 1e-6));
  return mix(uv, clamp(turned, -vWrap.xy, vWrap.zw - vWrap.xy - 2.0 * TEXEL_BIAS), greaterThan(vWrap.zw, vec2(0)));
}
#endif

vec4 withVertexColor(vec4 c) {
#if HAS_TRIANGLES
  c *= clamp(1.0 - vFade, 0.0, 1.0);
#endif
  return c;
}

#if HAS_MATERIALS
vec4 withMaterial(vec2 uv);
#endif

void main() {
  vec2 uv = vUV;
#if HAS_CLIP
  if (any(lessThan(vClipped, vClip.xy)) || any(greaterThan(vClipped, vClip.zw))) discard;
#endif
#if HAS_REPEAT && HAS_TRIANGLES
  uv = clamp(uv, vRange.xy, vRange.zw);
#endif
#if HAS_REPEAT
  if (vWrap.z + vWrap.w > 0.0) {
    uv = wrapped(uv);
    if (any(lessThan(uv + TEXEL_BIAS, vSpan.xy)) || any(greaterThanEqual(uv + TEXEL_BIAS, vSpan.zw))) discard;
  }
#endif
#if HAS_COVERAGE
  vec4 covered = clamp(uv.xyxy + vec4(-vTexels.zw, vTexels.zw) * 0.5, vec4(0), vTexels.xyxy);
  vec2 part = (covered.zw - covered.xy) / vTexels.zw;
  uv = (covered.xy + covered.zw) * 0.5;
#endif
#if HAS_MATERIALS
  color = withMaterial(uv);
#else
  color = withVertexColor(ownColor(uv)) * vTint;
#endif
#if HAS_COVERAGE // rounded up, so that the parts of a pixel never add up to less than all
  color = vec4(color.rgb / max(color.a, 1e-6), color.a * ceil(part.x * part.y * 255.0 - COVERAGE_BIAS) / 255.0);
#endif
#if BACKDROP_BLEND
  if (color.a == 0.0) discard;
  color = overBackdrop(color);
#endif
}
