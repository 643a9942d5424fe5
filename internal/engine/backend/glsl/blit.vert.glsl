// Covers the target from a layer cache, whose texture wraps around.

uniform vec3 uTarget; // size; -1 if its rows count from the bottom
uniform vec4 uFrom; // the cache's pixel at the target's corner, and its size
out vec2 vUV;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vUV = (corner * uTarget.xy + uFrom.xy) / uFrom.zw;
  gl_Position = vec4((corner * 2.0 - 1.0) * vec2(1, uTarget.z), 0, 1);
}
