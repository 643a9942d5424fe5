// Shapes, drawn from their signed distance fields.

#if HAS_SHAPES
float boxDistance(vec2 p, vec2 halfSize, float radius) {
  radius = min(radius, min(halfSize.x, halfSize.y));
  vec2 q = abs(p) - halfSize + radius;
  return (min(q.x, q.y) <= 0.0 || radius == 0.0 ? max(q.x, q.y) : length(q)) - radius;
}

float arcDistance(vec2 p, float radius, float thickness, vec2 middle, vec2 edge) {
  float d = length(p) - radius;
  if (thickness < radius) d = max(d, -d - thickness);
  if (edge.x == FULL_CIRCLE) return d;
  vec2 q = vec2(dot(p, middle), abs(p.x * middle.y - p.y * middle.x));
  float toEdge = distance(q, edge * max(dot(q, edge), 0.0));
  return max(d, edge.x * q.y < edge.y * q.x ? -toEdge : toEdge);
}

vec2 point(uint first, uint i) {
  vec4 pair = uintBitsToFloat(fetch(uEntries, first + (i >> 1)));
  return (i & 1u) == 0u ? pair.xy : pair.zw;
}

float pathDistance(vec2 p, uint first, uint count, bool closed) {
  float nearest = FAR;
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
  uint kind = uint(vShape.x), index = uint(vShape.y);
  LOAD_SHAPE(index + SHAPE_PARAMS_AT);
  vec2 halfSize = (vLimit.zw + 0.5) * 0.5, middle = SHAPE_MIDDLE;
  float radius = SHAPE_RADIUS, d;
  if (kind == KIND_BOX) d = boxDistance(p - halfSize, halfSize, radius);
  else if (kind == KIND_ARC) d = arcDistance(p - halfSize, halfSize.x, radius, middle, SHAPE_HALF);
  else d = pathDistance(p, ENTRY_TEXELS * (index + SHAPE_POINTS_AT), uint(middle.x), kind == KIND_POLYGON) - radius;
  float outer = clamp(0.5 - d * vShape.z, 0.0, 1.0);
  float inner = clamp(0.5 - (d + SHAPE_STROKE_WIDTH) * vShape.z, 0.0, 1.0);
  return premultiplied(SHAPE_FILL) * inner + premultiplied(SHAPE_STROKE) * (outer - inner);
}
#endif
