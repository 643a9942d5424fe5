const vertex = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

// The inputs are those of shaders.go.
const before = `#version 300 es
precision highp float;
precision highp int;
uniform highp usampler2D uParams;
out uvec4 bits;
vec2 inUV, inPos, inSize;
float inScale, inStep;
uvec4 paramTexel(uint i) { return texelFetch(uParams, ivec2(i, 0), 0); }
float inTime() { return 2.5; }
vec4 inAt(vec2 offset) { return vec4(inUV + offset * 0.25, 0.25, 1); }
vec4 inColor() { return inAt(vec2(0)); }
vec4 inNeighbor(ivec2 offset) { return inAt(vec2(offset) * 0.5); }
vec4 inOriginal() { return vec4(0.5, inUV, 0.75); }
vec2 entrySize(uint entry) { return vec2(entry + 3u, 5); }
vec4 entryAt(uint entry, vec2 uv) { return vec4(uv.yx, entry, 1); }
vec4 entryPixel(uint entry, ivec2 at) { return entryAt(entry, vec2(at) * 0.125); }
#line 1
`;

const side = 8;

const after = `
void main() {
  inPos = floor(gl_FragCoord.xy);
  inUV = (inPos + 0.5) / ${side}.0;
  inSize = vec2(24, 16);
  inScale = 0.3 + (inPos.y * ${side}.0 + inPos.x) * 0.0137;
  inStep = 0.5;
  bits = floatBitsToUint(s0_main());
}`;

const gl = /** @type {WebGL2RenderingContext} */ (document.createElement("canvas").getContext("webgl2"));
gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32UI, side, side);
gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
gl.framebufferRenderbuffer(
  gl.FRAMEBUFFER,
  gl.COLOR_ATTACHMENT0,
  gl.RENDERBUFFER,
  gl.getParameter(gl.RENDERBUFFER_BINDING),
);
gl.viewport(0, 0, side, side);
gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);

/**
 * Returns the bits of the pixels that a translation gives, or the compiler's complaint.
 * @param {string} glsl
 * @param {number[]} words
 */
function shade(glsl, words) {
  const program = gl.createProgram();
  let log = "";
  for (const isVertex of [true, false]) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(isVertex ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER));
    gl.shaderSource(shader, isVertex ? vertex : before + glsl + after);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    log += gl.getShaderInfoLog(shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return { log: log + gl.getProgramInfoLog(program) };
  gl.useProgram(program);
  const params = new Uint32Array(4096);
  params.set(words);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32UI, 1024, 1, 0, gl.RGBA_INTEGER, gl.UNSIGNED_INT, params);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const bits = new Uint32Array(side * side * 4);
  gl.readPixels(0, 0, side, side, gl.RGBA_INTEGER, gl.UNSIGNED_INT, bits);
  gl.deleteProgram(program);
  return { bits: [...bits] };
}

Object.assign(globalThis, { shade });
