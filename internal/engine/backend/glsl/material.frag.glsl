// The inputs of glsl/shading.glsl, for a material. The program ends with the shaders, and with runShader.

#ifdef HAS_SHADERS
vec2 here; // the pixel, counted like vUV
vec4 hereColor;

vec4 runShader(uint shader);

bool isShape() {
#if HAS_SHAPES
  return vShape.x != float(KIND_IMAGE);
#else
  return false;
#endif
}

// Takes uv round where the image repeats, and returns whether the image has a stored pixel there.
bool isStored(inout vec2 uv) {
#if HAS_REPEAT
  uv = wrapped(uv);
#endif
  vec4 stored = vMaterial.z == 0u ? vec4(-vFrame.xy, vFrame.zw - vFrame.xy) : vec4(0, 0, vMaterial.zw);
  return all(greaterThanEqual(uv + TEXEL_BIAS, stored.xy)) && all(lessThan(uv + TEXEL_BIAS, stored.zw));
}

vec4 inColor() { return hereColor; }

vec4 inOriginal() { return hereColor; }

vec4 inAt(vec2 offset) {
  vec2 uv = here + offset;
  bool shown = isShape() || isStored(uv);
  return ownColor(uv) * float(shown);
}

vec4 inNeighbor(ivec2 offset) {
  vec2 uv = here + vec2(offset);
  if (isShape()) return inAt(vec2(offset));
#if HAS_FIELDS
  if (vSlope > 0.0) return inAt(vec2(offset));
#endif
  bool shown = isStored(uv);
  uv = clamp(floor(uv + TEXEL_BIAS) + 0.5, vLimit.xy, vLimit.zw);
  return texelFetch(uAtlas, ivec3(floor(uv) + vPlace.xy, vPlace.z), 0) * float(shown);
}
#endif

// Returns the pixel's color after its shader, tint and fill.
vec4 withMaterial(vec2 uv) {
#if IS_CROWDED
  LOAD_ENTRY(uint(vShape.y));
  vLimit = limitOf(ENTRY_GUTTER, ENTRY_KIND == KIND_IMAGE ? vec2(ENTRY_W, ENTRY_H) : ENTRY_SIZE, vPlace.w > 0.0);
  vFrame = vec4(ENTRY_OFFSET, ENTRY_SIZE);
#ifdef HAS_SHADERS
  vFirstTexel = fetch(uParams, vMaterial.x + 1u);
#endif
#endif
#ifdef HAS_SHADERS
  bool shaded = vMaterial.x != 0u;
  // Snapping may put a pixel's middle just outside the quad.
  if (shaded && !isShape()) uv = clamp(uv, vSpan.xy, vSpan.zw - 2.0 * TEXEL_BIAS);
  here = uv;
  vec4 c = vec4(0);
  if (!shaded || isShape() || isStored(uv)) c = ownColor(uv);
  if (shaded) {
    hereColor = c;
    inParams = vMaterial.x;
    inSize = vFrame.zw;
    inUV = (here + vFrame.xy + TEXEL_BIAS) / inSize;
    inPos = vPos + TEXEL_BIAS;
    inScale = vFill.w;
    inStep = 1.0;
    c = clamp(runShader(vMaterial.y), 0.0, 1.0);
    if (isShape() && here != clamp(here, vSpan.xy, vSpan.zw)) c = vec4(0);
  }
#else
  vec4 c = ownColor(uv);
#endif
  c = withVertexColor(c);
  return c * vTint + vec4(vFill.rgb * c.a, 0);
}
