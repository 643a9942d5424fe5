//go:build !js

package browsertest

import (
	"fmt"
	"image"
	"image/color"
	"net/http"
	"strings"
	"testing"
)

func TestMain(m *testing.M) { Main(m) }

func openCanvas(t *testing.T, opts Options) *Page {
	return Open(t, Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0"><canvas></canvas><script>
			const gl = document.querySelector("canvas").getContext("webgl2"), events = [];
			for (const type of ["keydown", "keyup", "pointerdown", "pointerup"]) {
				addEventListener(type, (e) => events.push([type, e.code ?? e.pointerType, e.key ?? e.clientX].join(" ")));
			}
		</script>`)
	})), opts)
}

func TestProbeCountsAndScreenshots(t *testing.T) {
	page := openCanvas(t, Options{Width: 100, Height: 80, Ratio: 2})
	page.Eval(`
		cancelAnimationFrame(requestAnimationFrame(() => {}));
		setTimeout(() => requestAnimationFrame(() => {
			gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
			gl.bufferData(gl.ARRAY_BUFFER, 1000, gl.STATIC_DRAW);
			gl.bufferSubData(gl.ARRAY_BUFFER, 0, new Float32Array(100), 10, 5);
			gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
			gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32UI, 2, 3, 0, gl.RGBA_INTEGER, gl.UNSIGNED_INT, new Uint32Array(999), 4);
			gl.clearColor(1, 0, 0, 1);
			gl.clear(gl.COLOR_BUFFER_BIT);
			gl.clear(gl.COLOR_BUFFER_BIT);
		}))`, nil)
	page.WaitFirstFrame()
	page.AssertAsleep()
	if got, want := page.Counts(), (Counts{RAF: 1, Timers: 1, GLCalls: 10, Clears: 2, Frames: 1, Uploaded: 5*4 + 2*3*16}); got != want {
		t.Errorf("counted %+v, want %+v", got, want)
	}
	if shot := page.Screenshot(); shot.Rect != image.Rect(0, 0, 200, 160) || shot.RGBAAt(5, 5) != (color.RGBA{255, 0, 0, 255}) {
		t.Errorf("the screenshot is %v, and starts with %v", shot.Rect, shot.RGBAAt(5, 5))
	}

	page.Eval(`gl.drawArrays(gl.TRIANGLES, 0, 3); console.error("logged")`, nil)
	if got := strings.Join(page.Errors(), "\n"); !strings.Contains(got, "GL error 0x502") || !strings.Contains(got, "logged") || page.Counts().Draws != 1 {
		t.Errorf("a draw with no program gave %q and %+v", got, page.Counts())
	}
}

func TestABusyPageIsNotAsleep(t *testing.T) {
	page := openCanvas(t, Options{})
	for start, stop := range map[string]string{
		"(function loop() { window.id = requestAnimationFrame(loop) })()": "cancelAnimationFrame(id)",
		"window.id = setInterval(() => {}, 1e6)":                          "clearInterval(id)",
	} {
		page.Eval(start, nil)
		if a, err := page.watch(0, 2); err != nil || a.err(false) == nil {
			t.Errorf("%s passed for sleep: %+v, %v", start, a, err)
		}
		page.Eval(stop, nil)
	}
	page.AssertAsleep()
}

func TestLeaveWaitsForTheNextDocument(t *testing.T) {
	page := openCanvas(t, Options{})
	for _, script := range []string{
		"location.reload(); new Promise(() => {})",      // the document goes before it answers
		"void setTimeout(() => location.reload(), 200)", // it answers long before it goes
	} {
		page.Eval("window.old = true", nil)
		page.Leave(script)
		var stayed bool
		if page.Eval("!!window.old", &stayed); stayed {
			t.Errorf("the old document still answers after %s", script)
		}
	}
}

func TestInput(t *testing.T) {
	page := openCanvas(t, Options{Touch: true})
	page.Press("KeyW")
	page.KeyDown("ArrowRight")
	page.Click(7, 8)
	page.TouchStart(Finger{0, 10, 10}, Finger{1, 50, 10})
	page.TouchEnd(Finger{1, 50, 10})
	page.WaitFor("events.length >= 8")
	var got string
	page.Eval(`events.join(", ")`, &got)
	const want = "keydown KeyW w, keyup KeyW w, keydown ArrowRight ArrowRight, pointerdown mouse 7, pointerup mouse 7, " +
		"pointerdown touch 10, pointerdown touch 50, pointerup touch 50"
	if got != want {
		t.Errorf("the page got\n%s, want\n%s", got, want)
	}
}
