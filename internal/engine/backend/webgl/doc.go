// Package webgl draws frames with WebGL2. The Go half passes a frame's addresses to
// renderer.js, which reads the tables and commands straight from wasm memory and runs
// the shaders of package glsl. The browser host makes the context and connects the halves.
package webgl
