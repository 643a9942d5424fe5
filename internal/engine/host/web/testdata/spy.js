// Counts the calls between JavaScript and wasm, and holds weakly what a destroyed game must let go of.
(() => {
  const spy = { entries: 0, calls: 0, resumes: 0, made: [] };
  globalThis.spy = spy;
  const remember = (kind, value) => spy.made.push({ kind, ref: new WeakRef(value) });
  const counted = (functions, counter) =>
    Object.fromEntries(
      Object.entries(functions).map(([name, value]) => {
        if (typeof value !== "function") return [name, value];
        const count = (...args) => {
          spy[counter]++;
          if (name === "resume") spy.resumes++; // the export that runs Go's scheduler
          return value(...args);
        };
        return [name, count];
      }),
    );

  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (bytes, imports) => {
    const modules = Object.entries(imports).map(([name, functions]) => [name, counted(functions, "calls")]);
    const result = await instantiate(bytes, Object.fromEntries(modules));
    remember("memory", result.instance.exports.mem);
    Object.defineProperty(result.instance, "exports", { value: counted(result.instance.exports, "entries") });
    return result;
  };

  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...args) {
    const context = getContext.apply(this, args);
    if (context) remember("context", context);
    if (context && args[0] === "webgl2") spy.gl = new WeakRef(context);
    return context;
  };

  const { createElement } = Document.prototype;
  Document.prototype.createElement = function (tag) {
    const element = createElement.call(this, tag);
    if (tag !== "div") remember(tag, element);
    return element;
  };

  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    remember(`${type} listener`, listener);
    addEventListener.call(this, type, listener, options);
  };

  spy.alive = () => spy.made.filter(({ ref }) => ref.deref()).map(({ kind }) => kind);

  const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
  const nextTask = () => scheduler.postTask(() => {});
  spy.loseContext = async () => {
    const gl = spy.gl.deref();
    const extension = gl.getExtension("WEBGL_lose_context");
    const lost = next(gl.canvas, "webglcontextlost");
    extension.loseContext();
    await lost;
    await nextTask(); // the browser allows restoring only once the event is over
    spy.restoreContext = () => {
      extension.restoreContext();
      return next(gl.canvas, "webglcontextrestored");
    };
  };
})();
