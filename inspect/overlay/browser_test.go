//go:build !js

package overlay_test

import (
	"image/color"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const root = `document.querySelector("drowse-inspector")?.shadowRoot`

func play(t *testing.T) *browsertest.Page {
	page := browsertest.Play(t, "./testdata/game", browsertest.Options{Width: 560, Height: 320})
	page.AssertAsleep() // or the click may join the first frames, and wake nothing
	page.Click(40, 200)
	page.AssertAsleep()
	return page
}

func waitForText(page *browsertest.Page, pattern string) {
	page.WaitFor(pattern + `.test([...` + root + `?.querySelectorAll("h1, p, dd") ?? []].map(e => e.textContent).join("|"))`)
}

func lineOf(t *testing.T, call string) string {
	source, err := os.ReadFile("testdata/game/main.go")
	if err != nil {
		t.Fatal(err)
	}
	before, _, _ := strings.Cut(string(source), call)
	return "main.go:" + strconv.Itoa(1+strings.Count(before, "\n"))
}

func TestSaysWhyAndIsFreeWhenIdle(t *testing.T) {
	page := play(t)
	waitForText(page, `/^Asleep\|until input or a message\|Last woken by input\|/`)

	page.Press("KeyT")
	waitForText(page, `/^Awake\|tween started at `+lineOf(t, "tween.Start")+`\|/`)
	page.WaitFor(`[...` + root + `.querySelectorAll(".flash")].some(e => e.offsetWidth < 99 && e.offsetTop > 150 && getComputedStyle(e).opacity > 0)`)

	page.Press("KeyX")
	page.AssertAsleep()
	page.WaitFor(root + `.getAnimations().length === 0`)
	var visible int
	page.Eval(`[...`+root+`.querySelectorAll(".flash")].filter(e => getComputedStyle(e).opacity > 0).length`, &visible)
	if visible > 0 {
		t.Errorf("%d flashes stay at rest", visible)
	}

	page.Press("KeyA")
	waitForText(page, `/^Asleep for 60 min\|until After set at `+lineOf(t, "app.After")+`\|/`)
	page.Press("KeyW")
	waitForText(page, `/^Awake\|<b>saving<.b> started at `+lineOf(t, "app.While")+`\|/`)
}

func TestSaysWhyTheLastFrameWasAFullOne(t *testing.T) {
	page := play(t)
	page.Press("KeyB")
	waitForText(page, `/^Asleep.*\|Full frame: the background changed\|/`)
	page.Click(90, 200)
	waitForText(page, `/^Asleep(?!.*Full frame)/`)
	page.WaitFor(`[...` + root + `.querySelectorAll("dt")].find(e => e.textContent == "Records visited").nextSibling.textContent > 0`)
}

func TestTakesNoInputAndChangesNoCount(t *testing.T) {
	page := play(t)
	click := func(x float64) browsertest.Counts {
		before := page.Counts()
		page.Click(x, 40)
		page.AssertAsleep()
		counts := page.Counts().Since(before)
		counts.RAF, counts.Timers = 0, 0 // these depend on how the click's events fall into frames
		return counts
	}
	click(300)
	click(400)
	with := click(500)
	page.Press("KeyH")
	page.WaitFor(`!` + root)
	if got := page.Screenshot().RGBAAt(500, 40); got != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("a click on the panel did not bring the box there: %v", got)
	}
	click(400)
	if without := click(500); with != without || with.Frames != 1 {
		t.Errorf("a move costs %+v with the overlay, and %+v without", with, without)
	}
	page.Press("KeyS")
	waitForText(page, `/^Asleep/`)
}

func TestSwitchesAloneBringNoJavaScript(t *testing.T) {
	for pkg, want := range map[string]bool{"..": false, ".": true} {
		list := exec.CommandContext(t.Context(), "go", "list", "-deps", pkg)
		list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		out, err := list.Output()
		if got := strings.Contains(string(out), "internal/engine/host/web/inspect"); err != nil || got != want {
			t.Errorf("%s links the panel: %v, %v", pkg, got, err)
		}
	}
}
