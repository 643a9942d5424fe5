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
	check := func(what string, p glsl.Program) {
		vertex, fragment := p.Source("300 es")
		sources, _ := json.Marshal([]string{vertex, fragment})
		var result string
		page.Eval(fmt.Sprintf("link(%s)", sources), &result)
		if result != "linked" {
			t.Errorf("%s: %s", what, result)
		}
	}
	check("a blit", glsl.Blit())
	check("a pass", glsl.Pass(frame.CopyShader, frame.PassMasked, frame.Darken, nil))
	check("all features", glsl.Sprites(frame.ShaderFeatures, frame.SoftLight, nil, nil))
	for feature := frame.Features(1); feature&frame.ShaderFeatures != 0; feature <<= 1 {
		check(fmt.Sprintf("the feature %#b", feature), glsl.Sprites(feature, frame.Add, nil, nil))
	}
}
