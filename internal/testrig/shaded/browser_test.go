//go:build !js

package shaded_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// loseContext returns once the game has heard of the loss, after which the context may be restored.
const loseContext = `window.loseContext = () => new Promise((done) => {
	const canvas = document.querySelector("canvas");
	canvas.addEventListener("webglcontextlost", () => setTimeout(done));
	window.losing = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
	losing.loseContext();
})`

// fewVaryings uses up all rows of varyings but the 15 that WebGL2 promises, one of which is for gl_FragCoord.
const fewVaryings = `{
	const gl = WebGL2RenderingContext.prototype, { shaderSource } = gl;
	gl.shaderSource = function (shader, text) {
		const rows = this.getParameter(this.MAX_VARYING_VECTORS) - 14;
		const [way, use] = text.includes("gl_Position") ? ["out", "filler[i] = vec4(0)"] : ["in", "color += filler[i]"];
		const filler = "\nflat " + way + " vec4 filler[" + rows + "];\nvoid main() { own(); for (int i = 0; i < " + rows + "; i++) " + use + "; }";
		shaderSource.call(this, shader, text.replace("void main()", "void own()") + filler);
	};
}`

func TestWebGLDrawsAsTheSoftwareRenderer(t *testing.T) {
	for name, build := range shaded.Scenes {
		t.Run(name, func(t *testing.T) {
			options := browsertest.Options{Query: "scene=" + name, Script: loseContext}
			if name == "crowded" {
				options.Script += ";" + fewVaryings
			}
			page := browsertest.Play(t, "./play", options)
			twin := drowsetest.Run(t, shaded.Config, build, drowsetest.Options{Size: geom.V(320, 240)})
			compare := func(what string, want *image.RGBA, tolerance int) {
				t.Helper()
				page.WaitQuiet()
				d, allowed := picture.Compare(page.Screenshot(), want, tolerance), 0
				if name == "lights" && tolerance > 0 { // a GPU rounds a rotated quad's corners, which shows at a cone's tip
					allowed = d.Pixels / 10_000
				}
				if d.Off > allowed {
					t.Errorf("%s: %v", what, d)
				}
			}
			compare("at first", twin.Picture(), 3)
			page.WaitFrames(1, func() { page.Resize(322, 240, 2) })
			twin.Resize(geom.V(322, 240), 2)
			compare("at a pixel ratio of 2", twin.Picture(), 3)
			before := page.Screenshot()
			page.Eval("loseContext()", nil)
			page.WaitFrames(1, func() { page.Eval("losing.restoreContext()", nil) })
			compare("after a lost context", before, 0)
			page.AssertAsleep()
		})
	}
}

// watchPrograms counts the programs that are linked, and keeps the fragment shader of the last draw.
// It spoils each shader that contains window.spoil.
const watchPrograms = `{
	const gl = WebGL2RenderingContext.prototype, { linkProgram, drawElements, shaderSource } = gl;
	window.linked = 0;
	gl.linkProgram = function (program) { linked++; linkProgram.call(this, program); };
	gl.shaderSource = function (shader, text) { shaderSource.call(this, shader, text.includes(window.spoil ?? "\0") ? text + "?" : text); };
	gl.drawElements = function (...args) {
		const sources = this.getAttachedShaders(this.getParameter(this.CURRENT_PROGRAM)).map((s) => this.getShaderSource(s));
		window.drawn = sources.join();
		drawElements.apply(this, args);
	};
	window.set = (bits) => new Promise((done) => {
		const stop = game.on("done", () => { stop(); requestAnimationFrame(done); });
		game.send("set", String(bits));
	});
}`

func TestProgramsFollowTheMaterialsInUse(t *testing.T) {
	page := browsertest.Play(t, "./play", browsertest.Options{Script: watchPrograms, Width: 64, Height: 64})
	set := func(bits, frames int) (linked int, holds string) {
		var before int
		var source string
		page.Eval("linked", &before)
		page.Eval(fmt.Sprintf("(async () => { for (let i = 0; i < %d; i++) await set(%d) })()", frames, bits), nil)
		page.Eval("linked", &linked)
		page.Eval("drawn", &source)
		for _, name := range []string{"Gradient", "Waves", "Shift"} {
			if strings.Contains(source, "_"+name+"(") {
				holds += name
			}
		}
		return linked - before, holds
	}
	for i, step := range []struct {
		bits, frames, linked int
		holds                string
	}{
		{7, 1, 1, "GradientWavesShift"},
		{15, 1, 0, "GradientWavesShift"}, // a flash needs no other program
		{5, 1, 0, "GradientWavesShift"},  // nor does a material that comes and goes
		{0, 1, 0, ""},
		{2, 1, 0, "GradientWavesShift"},
		{2, 125, 1, "Waves"}, // the others have stayed away
		{7, 1, 0, "GradientWavesShift"},
		{2, 1, 0, "Waves"},
	} {
		if linked, holds := set(step.bits, step.frames); linked != step.linked || holds != step.holds {
			t.Errorf("step %d linked %d programs and drew with %q, want %d and %q", i, linked, holds, step.linked, step.holds)
		}
	}
}

func TestARefusedShaderIsNamed(t *testing.T) {
	page := browsertest.Play(t, "./play", browsertest.Options{Script: watchPrograms + `window.spoil = "_Waves(";`})
	page.Eval(`game.send("set", "7")`, nil)
	page.WaitFor(`document.body.innerText.includes("cannot compile")`)
	const want = "this device cannot compile the shader shaded.Waves:"
	if shown, logged := page.Text(), strings.Join(page.Errors(), "\n"); !strings.Contains(shown, want) || !strings.Contains(logged, want) {
		t.Errorf("the page shows %q, and logs %q", shown, logged)
	}
}
