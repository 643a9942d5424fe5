// There are no attributes: each vertex fetches its record by gl_VertexID.

uniform usampler2D uPoses, uLooks, uContainers, uMotions, uTriangles, uOrder;
uniform vec4 uProjections[MAX_PROJECTIONS];
uniform vec4 uRotation;
uniform vec3 uTarget; // size; -1 if its rows count from the bottom
uniform int uFirst;

#if HAS_MATERIALS
bool findMaterial(uint address, uint parent, uint index, uint bits, mat2 toDevice);
void passMaterial(uint parent, vec2 own, vec2 inParent, float density, float zoom, float alpha);
#endif

vec2 snap(vec2 p) { return floor(p + SNAP_BIAS); }

// Rounds a slanted corner, and keeps it off the middle of a row. GPUs disagree on whose that row would be.
vec2 snapFinely(vec2 p) {
  p = snap(p * SUBPIXELS) / SUBPIXELS;
  return p + vec2(0, fract(p.y) == 0.5) / SUBPIXELS;
}

// The same polynomial as frame.Sincos.
mat2 rotate(float angle) {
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
  uint word = fetch(uOrder, uint(uFirst + (gl_VertexID >> 2))).x, address = word & ADDRESS_MASK;
  LOAD_POSE(address);
  LOAD_LOOK(address);
  LOAD_CONTAINER(LOOK_PARENT);
  uint bits = LOOK_BITS, index = (bits & INDEX_MASK) + (word >> ADDRESS_BITS);
  mat2 container = mat2(CONTAINER_MATRIX_X, CONTAINER_MATRIX_Y);
  vec2 translation = CONTAINER_MATRIX_T;
#if HAS_ROTATED_CAMERA
  mat2 camera = mat2(ROTATION_AXIS, -ROTATION_AXIS.y, ROTATION_AXIS.x);
  container = camera * container;
  translation = camera * translation + ROTATION_SHIFT;
#endif
  vec4 projection = uProjections[CONTAINER_INFO & INFO_PROJECTION_MASK];
  vec2 pos = POSE_POS, scale = LOOK_SCALE, scroll = PROJECTION_OFFSET;
  float rotation = POSE_ROTATION, zoom = PROJECTION_SCALE;
#if HAS_MOTION
  if ((bits & MOVING) != 0u) {
    LOAD_MOTION(address);
    float t = PROJECTION_TIME - MOTION_START, period = MOTION_PERIOD;
    vec3 past = vec3(MOTION_AGE, MOTION_ANGLE, MOTION_PHASE);
    if (period > 0.0 && t >= MOTION_LEFT) {
      t -= MOTION_LEFT;
      t -= period * floor(t / period);
      past = vec3(0);
    }
    pos += MOTION_VELOCITY * (past.x + t);
    rotation += past.y + MOTION_SPIN * t;
    index += uint(max(past.z + t * MOTION_FPS, 0.0)) % max(MOTION_FRAMES, 1u);
  }
#endif
  LOAD_ENTRY(index);
  vec2 full = ENTRY_SIZE, offset = ENTRY_OFFSET, size = vec2(ENTRY_W, ENTRY_H);
  bool isImage = ENTRY_KIND == KIND_IMAGE, nearest = ENTRY_LINEAR == 0u;
#if HAS_SHAPES
  if (!isImage) size = full;
#endif

  // own and shift take uv to the sprite's coordinates.
  bool transposed = (bits & TRANSPOSE) != 0u;
  vec2 whole = transposed ? full.yx : full, shift = transposed ? offset.yx : offset;
  vec2 flipped = vec2(notEqual(bits & uvec2(FLIP_X, FLIP_Y), uvec2(0))), sign = 1.0 - 2.0 * flipped;
  mat2 own = transposed ? mat2(0, sign.y, sign.x, 0) : mat2(sign.x, 0, 0, sign.y);
  shift = flipped * whole + sign * shift - LOOK_ORIGIN * whole;
  mat2 placed = rotate(rotation) * mat2(scale.x, 0, 0, scale.y);
  mat2 toDevice = container * placed * own * zoom;
#if HAS_TRIANGLES
  bool isTriangle = (CONTAINER_INFO & INFO_MESH) != 0u;
  mat3x2 texels = mat3x2(0);
  int vertex = min(gl_VertexID & 3, 2); // the quad's second triangle has no area
  vFade = vec4(0);
  if (isTriangle) {
    LOAD_TRIANGLE(uint(LOOK_Z));
    texels = mat3x2(TRIANGLE_UVA, TRIANGLE_UVB, TRIANGLE_UVC);
    mat2 span = mat2(texels[1] - texels[0], texels[2] - texels[0]);
    toDevice = container * mat2(TRIANGLE_B - TRIANGLE_A, TRIANGLE_C - TRIANGLE_A) * zoom;
    if (abs(determinant(span)) > LEAST_TEXELS) toDevice *= inverse(span);
    else toDevice = mat2(float(determinant(container) != 0.0)); // snapping would give a flattened mesh some area
    placed = mat2(0);
    pos = mat3x2(TRIANGLE_A, TRIANGLE_B, TRIANGLE_C)[vertex];
    vFade = 1.0 - premultiplied(uvec3(TRIANGLE_COLOR_A, TRIANGLE_COLOR_B, TRIANGLE_COLOR_C)[vertex]);
  }
#endif
  float density = sqrt(abs(determinant(toDevice)));
  vec4 slant = abs(vec4(toDevice[0], toDevice[1]));
  bool aligned = isImage && min(slant.y + slant.z, slant.x + slant.w) <= 1e-5 * density;

  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
  // A rotated quad skips the picture's transparent margins, except for the half texel that filtering reads.
  // Under a rotated camera it does not, as tiles must keep their common corners.
  vec4 margins = max(vec4(ENTRY_MARGINS) - 0.5, 0.0) * float(!aligned && !HAS_ROTATED_CAMERA);
  vec2 uv = mix(margins.xy, size - margins.zw, bvec2(corner));
#if HAS_SAMPLING
  vTexels = vec4(size, vec2(length(toDevice[1]), length(toDevice[0])) / (density * density));
  float level = (ENTRY_GUTTER & SAMPLE_LEVELS) != 0u ? log2(max(vTexels.z, vTexels.w)) : 0.0;
  nearest = nearest && level <= LEAST_LEVEL && !HAS_COVERAGE;
  uvec3 levels = uvec3(SAMPLING_DATA) >> uvec3(0, 1, 2) * LEVELS_SHIFT & (1u << LEVELS_SHIFT) - 1u;
  vLevels = vec4(levels, level > LEAST_LEVEL ? min(level, floor(log2(max(size.x, size.y) + 0.5))) : 0.0);
  vSlope = (ENTRY_GUTTER & SAMPLE_FIELD) != 0u ? max(2.0 * uintBitsToFloat(SAMPLING_DATA) * density, 1.0) : 0.0;
  if (ENTRY_GUTTER >= SAMPLE_LEVELS || HAS_COVERAGE) uv = corner * size; // it has no margins
#endif
#if HAS_COVERAGE // the quad takes in each pixel that it touches, even after snapping
  uv += (corner - 0.5) * vTexels.zw * (aligned ? 1.02 : 2.5);
  aligned = true;
#endif
#if HAS_REPEAT || HAS_MATERIALS
  vSpan = vec4(0, 0, size);
#endif
#if HAS_MATERIALS
  if (findMaterial(address, LOOK_PARENT, index, bits, toDevice) && !HAS_COVERAGE) uv = mix(vSpan.xy, vSpan.zw, bvec2(corner));
#endif
#if HAS_SHAPES
  if (!isImage) uv += (corner - 0.5) / vec2(length(toDevice[0]), length(toDevice[1]));
#endif
#if HAS_SHAPES || IS_CROWDED
  vShape = vec3(ENTRY_KIND, index, density);
#endif
  bvec2 repeats = bvec2(false);
#if HAS_REPEAT
  repeats = notEqual(bits & uvec2(REPEAT_X, REPEAT_Y), uvec2(0));
  if (any(repeats)) uv = vec2(0);
  vWrap = vec4(offset, vec2(repeats) * full);
#endif
  // Neighboring tiles compute a shared corner from the same numbers, and so leave no gap.
  vec2 exact = (container * (placed * (own * uv + shift) + pos) + translation) * zoom;
  vec2 device = aligned ? snap(exact) : exact;
#if HAS_ROTATED_CAMERA
  if (!aligned) {
    device = snapFinely(exact);
    uv += inverse(toDevice) * (device - exact);
  }
#endif
#if HAS_LINEAR
  if (aligned && !nearest) uv += inverse(toDevice) * (device - exact);
#endif
#if HAS_TRIANGLES
  if (isTriangle) {
    device = snapFinely(exact);
    uv = texels[vertex] - offset;
  }
#if HAS_REPEAT
  // On an axis on which a triangle stays within the picture, rounding must not take a pixel round to the other side.
  vec2 beyond = max(-min(min(texels[0], texels[1]), texels[2]), max(max(texels[0], texels[1]), texels[2]) - full);
  bvec2 wraps = greaterThan(isTriangle ? beyond : vec2(1), vec2(0));
  vRange = mix(vec4(-offset, full - 2.0 * TEXEL_BIAS - offset), vec4(-FAR, -FAR, FAR, FAR), wraps.xyxy);
  if (isTriangle) vWrap.zw = mix(vec2(FAR), full, wraps);
#endif
#endif
  vUV = uv;
#if HAS_REPEAT
  if (any(repeats)) { // the quad covers the whole target, and uv is worked out from the pixel
    vec2 start = nearest && aligned ? device : exact;
    device = corner * uTarget.xy - scroll;
    uv = inverse(toDevice) * (device - start);
    vec2 middle = inverse(toDevice) * (0.5 * uTarget.xy - scroll - start);
    vUV = uv - vWrap.zw * floor(middle / full);
    if (min(length(toDevice[0]), length(toDevice[1])) < LEAST_REPEAT_SCALE) density = 0.0;
  }
#endif
  vec2 clipSpace = ((device + scroll) / uTarget.xy * 2.0 - 1.0) * vec2(1, uTarget.z);
  bool shown = (bits & HIDDEN) == 0u && (bits & INDEX_MASK) != 0u && size.x > 0.0 && size.y > 0.0 && density > 0.0;
  gl_Position = vec4(shown ? clipSpace : vec2(2), 0, 1);

  vTint = premultiplied(POSE_TINT) * premultiplied(CONTAINER_TINT);
#if HAS_MATERIALS
  passMaterial(LOOK_PARENT, own * uv + shift, placed * (own * uv + shift) + pos, density, zoom, vTint.a);
#endif
#if HAS_ADD
  uint blend = bits >> BLEND_SHIFT;
  if ((blend != BLEND_NORMAL ? blend : CONTAINER_INFO >> INFO_BLEND_SHIFT) == BLEND_ADD) vTint.a = 0.0;
#endif
  vLimit = limitOf(ENTRY_GUTTER, size, nearest);
  vPlace = vec4(ENTRY_X, ENTRY_Y, ENTRY_PAGE, nearest);
#if HAS_CLIP
  LOAD_BOUNDS(LOOK_PARENT);
#if HAS_ROTATED_CAMERA
  vClip = vec4(BOUNDS_CLIP_MIN, BOUNDS_CLIP_MAX);
  vClipped = ((device - vec2(CLIP_BIAS_X, CLIP_BIAS_Y)) / zoom - ROTATION_SHIFT) * camera;
#else
  vec4 clip = vec4(snap(BOUNDS_CLIP_MIN * zoom), snap(BOUNDS_CLIP_MAX * zoom)) + scroll.xyxy;
  vClip = uTarget.z > 0.0 ? clip : vec4(clip.x, uTarget.y - clip.w, clip.z, uTarget.y - clip.y);
#endif
#endif
}
