//go:build !js

package web_test

import (
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

func TestABrowserThatLacksAFeatureIsToldSo(t *testing.T) {
	const tooOld = "too old for this game.\nIt needs Safari 16.4, Firefox 125"
	const refuse = `WebAssembly.instantiate = async () => { throw new WebAssembly.CompileError("refused") };`
	for _, c := range []struct{ pkg, script, want string }{
		{"../../../../examples/hello", "delete window.OffscreenCanvas", tooOld},
		{"../../../../examples/hello", "delete window.WebAssembly", "needs WebAssembly"},
		{"../../../../examples/hello", refuse + "WebAssembly.validate = () => false", "needs WebAssembly's vector instructions"},
		{"../../../../examples/hello", refuse, "could not be loaded: refused"}, // this browser accepts the probe
		{"../../../../examples/office", "delete Intl.Segmenter", tooOld},
	} {
		page := browsertest.Open(t, browsertest.Serve(t, browsertest.Build(t, site.Options{Package: c.pkg})), options{Script: c.script})
		page.WaitFor(`document.querySelector("[data-drowse-failure]")`)
		if text, errors := page.Text(), page.Errors(); !strings.Contains(text, c.want) || len(errors) != 1 {
			t.Errorf("after %q the page says %q, and logs %q", c.script, text, errors)
		}
	}
	browsertest.Play(t, "../../../../examples/hello", options{Script: "delete Intl.Segmenter"}) // it has no text
}

func TestAContextThatIsNotRestoredShowsAMessage(t *testing.T) {
	l := play(t, options{})
	l.do("await spy.loseContext()")
	l.WaitFor(`document.querySelector("[role=alert]")?.innerText.includes("Reload the page")`)
	l.AssertAsleep()
	l.do("await spy.restoreContext()")
	l.shows(red, hero(0))

	l.do("await spy.loseContext(); await spy.restoreContext()")
	l.AssertAsleep()
	l.expect("document.body.innerText", "")
}

func TestEveryContextTakesFlatValuesFromTheFirstVertex(t *testing.T) {
	l := play(t, options{Script: `
		const { getExtension } = WebGL2RenderingContext.prototype;
		window.conventions = [];
		WebGL2RenderingContext.prototype.getExtension = function (name) {
			if (name !== "WEBGL_provoking_vertex") return getExtension.call(this, name);
			const real = getExtension.call(this, name);
			return { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL(mode) { conventions.push(mode.toString(16)); real?.provokingVertexWEBGL(mode) } };
		};`})
	l.do("await spy.loseContext(); await spy.restoreContext()")
	l.shows(red, hero(0))
	l.expect("conventions", "8e4d,8e4d")
}

func TestAFingersPressEntersFullScreenAsItLifts(t *testing.T) {
	l := play(t, options{Query: "tap=fullscreen", Touch: true})
	l.TouchStart(browsertest.Finger{X: 50, Y: 50})
	l.logged("touch 50,50")
	l.expect("navigator.userActivation.isActive", "false")
	l.TouchEnd()
	l.waitAnswer("status", "Fullscreen:true")
}

func TestAGameGoesOnWithoutFullScreen(t *testing.T) {
	l := play(t, options{Script: `
		for (const name of ["fullscreenEnabled", "fullscreenElement", "exitFullscreen"]) delete Document.prototype[name];
		delete Element.prototype.requestFullscreen;
		Element.prototype.closest = () => { throw new SyntaxError("an iPhone does not know :fullscreen") };`})
	l.Press("KeyF")
	l.waitAnswer("status", "Fullscreen:false")
	if logged := strings.Join(l.Console(), "\n"); !strings.Contains(logged, "no full screen in this browser") {
		t.Errorf("the console has %q", logged)
	}
}
