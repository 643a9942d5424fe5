// Covers the canvas from a layer cache, whose texture wraps around.

uniform vec2 uTarget;
uniform vec4 uFrom; // the cache's pixel at the canvas's corner, and its size
out vec2 vUV;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vUV = (corner * uTarget + uFrom.xy) / uFrom.zw;
  gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0, 1);
}
