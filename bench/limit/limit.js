// The page of the bare loop: one upload a frame, and one draw that shows each body as a dot.
const ROW = 2048;
const query = new URLSearchParams(location.search);
if (query.get("sort")) throw new Error("this page has no sort");
const count = Number(query.get("n")) || 10000;
const rows = Math.ceil(count / ROW);

const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { width: 1280, height: 720 }));
const gl = /** @type {WebGL2RenderingContext} */ (
  canvas.getContext("webgl2", { antialias: false, alpha: false, depth: false })
);
const program = gl.createProgram();

/**
 * @param {number} type
 * @param {string} source
 */
function attach(type, source) {
  const shader = /** @type {WebGLShader} */ (gl.createShader(type));
  gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${source}`);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
attach(
  gl.VERTEX_SHADER,
  `uniform highp usampler2D records;
  void main() {
    uvec4 record = texelFetch(records, ivec2(gl_VertexID % ${ROW}, gl_VertexID / ${ROW}), 0);
    gl_Position = vec4(uintBitsToFloat(record.xy) / vec2(640, -360) + vec2(-1, 1), 0, 1);
    gl_PointSize = 2.;
  }`,
);
attach(gl.FRAGMENT_SHADER, "out vec4 color; void main() { color = vec4(1); }");
gl.linkProgram(program);
gl.useProgram(program);
gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32UI, ROW, rows);
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);

const go = new /** @type {any} */ (window).Go();
const limit = {
  count: () => count,
  /** @param {number} address */
  upload(address) {
    const words = new Uint32Array(wasm.mem.buffer, address >>> 0, ROW * rows * 4);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, ROW, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words);
  },
};
const { instance } = await WebAssembly.instantiateStreaming(fetch("limit.wasm"), { ...go.importObject, limit });
const wasm = /** @type {{mem: WebAssembly.Memory, frame: () => void}} */ (instance.exports);
go.run(instance);
requestAnimationFrame(function frame() {
  wasm.frame();
  gl.drawArrays(gl.POINTS, 0, count);
  requestAnimationFrame(frame);
});

export {};
