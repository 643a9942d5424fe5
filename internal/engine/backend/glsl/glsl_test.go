//go:build !js

package glsl_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/backend/glsl"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const link = `window.link = (sources) => {
	const gl = (window.gl ??= new OffscreenCanvas(1, 1).getContext("webgl2")), program = gl.createProgram();
	const logs = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type, i) => {
		const shader = gl.createShader(type);
		gl.shaderSource(shader, sources[i]);
		gl.compileShader(shader);
		gl.attachShader(program, shader);
		return gl.getShaderInfoLog(shader);
	});
	gl.linkProgram(program);
	return gl.getProgramParameter(program, gl.LINK_STATUS) ? "linked" : logs.join("") + gl.getProgramInfoLog(program);
}`

func TestTheEmbeddedShadersLink(t *testing.T) {
	blank := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<!doctype html>")) })
	page := browsertest.Open(t, browsertest.Serve(t, blank), browsertest.Options{Script: link})
	check := func(vertex, fragment glsl.Shader, features frame.Features, blend frame.Blend) {
		if features&frame.HasMaterials != 0 {
			vertex, fragment = vertex+glsl.MaterialVertex, fragment+glsl.MaterialFragment
		}
		sources, _ := json.Marshal([]string{glsl.Source("300 es", vertex, features, blend), glsl.Source("300 es", fragment, features, blend)})
		var result string
		page.Eval(fmt.Sprintf("link(%s)", sources), &result)
		if result != "linked" {
			t.Errorf("%s with the features %#b and the blend mode %d: %s", fragment, features, blend, result)
		}
	}
	check(glsl.BlitVertex, glsl.BlitFragment, 0, frame.Normal)
	check(glsl.SpriteVertex, glsl.SpriteFragment, frame.ShaderFeatures, frame.SoftLight)
	for feature := frame.Features(1); feature&frame.ShaderFeatures != 0; feature <<= 1 {
		check(glsl.SpriteVertex, glsl.SpriteFragment, feature, frame.Add)
	}
}
