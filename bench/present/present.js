// The least that each way of presenting a frame can cost, without any engine. A still
// picture fills the page, and a 96 px patch of it changes in every frame.
//
//   ?mode=scissor  repaint the patch on the one canvas
//   ?mode=patch    repaint it off screen, and copy it to a small 2D canvas on top
//   ?mode=blit     scroll by copying the whole picture from a cache
//   ?mode=slide    scroll by moving a larger canvas with a CSS transform

const [WIDTH, HEIGHT, PATCH, MARGIN] = [innerWidth, innerHeight, 96, 64];
const mode = new URLSearchParams(location.search).get("mode") ?? "scissor";
const extra = mode === "slide" ? 2 * MARGIN : 0;

/**
 * @param {number} width
 * @param {number} height
 */
function addCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.style.cssText = "position:fixed;left:0;top:0";
  return document.body.appendChild(canvas);
}

const canvas = addCanvas(WIDTH + extra, HEIGHT + extra);
const attributes = { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true };
const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2", attributes));

function useCopyShader() {
  const program = gl.createProgram();
  const sources = new Map([
    [
      gl.VERTEX_SHADER,
      `uniform float shift; out vec2 uv;
      void main() { uv = vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(uv * 2.0 - 1.0, 0, 1); uv.x += shift; }`,
    ],
    [
      gl.FRAGMENT_SHADER,
      `precision highp float; uniform sampler2D picture; in vec2 uv; out vec4 color;
      void main() { color = textureLod(picture, uv, 0.0); }`,
    ],
  ]);
  for (const [type, source] of sources) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  return gl.getUniformLocation(program, "shift");
}

function newTexture() {
  const texture = gl.createTexture();
  const noise = Uint8Array.from({ length: 4 * WIDTH * HEIGHT }, (_, i) => (i % 4 === 3 ? 255 : (i * 7) % 251));
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, WIDTH, HEIGHT, 0, gl.RGBA, gl.UNSIGNED_BYTE, noise);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  return texture;
}

const shift = useCopyShader();
const offscreen = newTexture();
newTexture();
gl.enable(gl.SCISSOR_TEST);

/**
 * @param {number} frame
 * @param {number} width
 * @param {number} height
 */
function paint(frame, width, height) {
  gl.scissor(0, 0, width, height);
  gl.uniform1f(shift, frame / WIDTH);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}

/** @type {Record<string, () => (frame: number) => void>} */
const modes = {
  scissor: () => (frame) => paint(frame, PATCH, PATCH),
  blit: () => (frame) => paint(frame, WIDTH, HEIGHT),
  patch() {
    const small = addCanvas(PATCH, PATCH);
    const context = small.getContext("2d", { alpha: false });
    const image = new ImageData(PATCH, PATCH);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, offscreen, 0);
    return (frame) => {
      paint(frame, PATCH, PATCH);
      gl.readPixels(0, 0, PATCH, PATCH, gl.RGBA, gl.UNSIGNED_BYTE, image.data);
      context?.putImageData(image, 0, 0);
      // A walker leaves its patch, and the still canvas must then catch up.
      if (frame % (PATCH / 4) === 0) {
        const target = gl.getParameter(gl.FRAMEBUFFER_BINDING);
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        paint(frame, PATCH, PATCH);
        gl.bindFramebuffer(gl.FRAMEBUFFER, target);
      }
    };
  },
  slide: () => (frame) => {
    const moved = (2 * frame) % (2 * MARGIN);
    canvas.style.transform = `translate(${-moved}px, ${-MARGIN}px)`;
    if (moved === 0) paint(frame, canvas.width, canvas.height);
    else paint(frame, PATCH, PATCH);
  },
};

paint(0, canvas.width, canvas.height);
const step = modes[mode]();
let frame = 0;
requestAnimationFrame(function loop() {
  step(++frame);
  requestAnimationFrame(loop);
});
