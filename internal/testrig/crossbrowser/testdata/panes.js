// Finds the panes and the contexts of a game, and can stop its loop in mid-walk.
{
  const shown = new Set();
  window.transfers = 0;
  const { transferFromImageBitmap } = ImageBitmapRenderingContext.prototype;
  ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (bitmap) {
    if (bitmap) transfers++;
    shown.add(this.canvas);
    transferFromImageBitmap.call(this, bitmap);
  };
  window.panes = () => [...shown].filter((canvas) => canvas.isConnected).length;

  window.contexts = [];
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, attributes) {
      const context = getContext.call(this, kind, attributes);
      if (kind === "webgl2" && context && !contexts.includes(context)) contexts.push(context);
      return context;
    };
  }

  /** The callbacks that are held back, or null while the loop runs. */
  let held = null;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((now) => (held ? held.push(callback) : callback(now)));
  window.release = () => {
    for (const callback of held?.splice(0) ?? []) requestAnimationFrame(callback);
    held = null;
  };
  // WebKit's screenshot can be a frame behind the last one that was drawn.
  window.presented = async () => {
    for (let i = 0; i < 3; i++) await new Promise((next) => request(next));
  };
  window.askAndHold = async (name, data) => {
    release();
    await game.ask(name, data);
    held = [];
  };

  // Paces about for long enough that panes pay, and stops a few frames after crossing from one into the next.
  window.stroll = async () => {
    for (const by of ["1 0", "-1 0"]) await askAndHold("stroll", `16 ${by}`);
    await askAndHold("stroll", "16 4.5 0.25");
  };
}
