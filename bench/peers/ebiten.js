// Fetches the Ebitengine program and its assets side by side, then starts Go.
import { effect, scene, sortsByY } from "./rules.js";

effect();
sortsByY(false);
const page = /** @type {any} */ (window);
const go = new page.Go();
const [program, ...assets] =
  scene === "crowd" ? ["crowd.wasm", "crowd.png"] : ["office.wasm", "map.json", "tiles.png", "chars.png"];
page.files = {};
const [{ instance }] = await Promise.all([
  WebAssembly.instantiateStreaming(fetch(program), go.importObject),
  ...assets.map(async (name) => {
    page.files[name] = new Uint8Array(await (await fetch(name)).arrayBuffer());
  }),
]);
go.run(instance);
