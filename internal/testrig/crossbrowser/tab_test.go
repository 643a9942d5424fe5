//go:build !js

package crossbrowser

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

// tab is the part of browsertest.Page that every browser has.
type tab interface {
	Navigate(url string)
	Reload()
	Resize(width, height int, ratio float64)
	Eval(script string, result any)
	Errors() []string
	WaitFor(expression string)
	WaitFirstFrame()
	WaitFrames(n int, cause func()) // WebKit's driver returns before the page has an input
	WaitQuiet()
	AssertAsleep()
	KeyDown(code string)
	KeyUp(code string)
	MouseMove(x, y float64)
	Click(x, y float64)
	Wheel(x, y, dx, dy float64)
	Screenshot() *image.RGBA
}

// patience is long, as it is spent only when a test fails.
const patience = 90 * time.Second

// drivenTab is a tab of Firefox or WebKit. Its pages must come from serve.
type drivenTab struct {
	browsertest.Probe
	t      testing.TB
	driver driver
	lost   bool // a command has failed, so the browser may not answer the next
}

func newDrivenTab(t testing.TB, d driver) *drivenTab {
	p := &drivenTab{t: t, driver: d}
	p.Probe = browsertest.NewProbe(t, p.evaluate, p.Errors)
	p.Resize(width, height, 1)
	t.Cleanup(func() {
		if p.lost {
			return
		}
		for _, text := range p.Errors() {
			t.Errorf("error in the page: %s", text)
		}
		p.do(d.releaseActions)
		p.Navigate("about:blank")
	})
	return p
}

func (p *drivenTab) do(command func(context.Context) error) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if err := command(ctx); err != nil {
		p.lost = true
		p.t.Fatal(err)
	}
}

func (p *drivenTab) evaluate(script string, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	text, err := p.driver.evaluate(ctx, "(async () => JSON.stringify(await ("+script+") ?? null))()")
	if err != nil {
		return err
	}
	return decode(json.RawMessage(text), result)
}

func (p *drivenTab) Errors() (errors []string) {
	_ = p.evaluate("(probe.logGLErrors(), errors.splice(0))", &errors) // a page that is gone has none
	return errors
}

func (p *drivenTab) Navigate(url string) {
	p.t.Helper()
	p.do(func(ctx context.Context) error { return p.driver.navigate(ctx, url) })
}

func (p *drivenTab) Reload() {
	p.t.Helper()
	p.do(p.driver.reload)
}

func (p *drivenTab) Resize(width, height int, ratio float64) {
	p.t.Helper()
	p.do(func(ctx context.Context) error { return p.driver.resize(ctx, width, height, ratio) })
	p.WaitFor(fmt.Sprintf("innerWidth === %d && innerHeight === %d", width, height))
}

func (p *drivenTab) Screenshot() *image.RGBA {
	p.t.Helper()
	var file []byte
	p.do(func(ctx context.Context) (err error) {
		file, err = p.driver.screenshot(ctx)
		return err
	})
	return browsertest.DecodeScreenshot(p.t, file)
}

func (p *drivenTab) perform(source string, actions ...object) {
	p.t.Helper()
	p.do(func(ctx context.Context) error {
		return p.driver.perform(ctx, object{"type": source, "id": source, "actions": actions})
	})
}

// keyValue returns WebDriver's name for the key at a position.
func keyValue(code string) string {
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		return strings.ToLower(letter)
	}
	return map[string]string{"Enter": "\ue006", "Escape": "\ue00c", "Space": " ", "ArrowRight": "\ue014", "ArrowDown": "\ue015"}[code]
}

func (p *drivenTab) KeyDown(code string) {
	p.t.Helper()
	p.perform("key", object{"type": "keyDown", "value": keyValue(code)})
}

func (p *drivenTab) KeyUp(code string) {
	p.t.Helper()
	p.perform("key", object{"type": "keyUp", "value": keyValue(code)})
}

func (p *drivenTab) MouseMove(x, y float64) {
	p.t.Helper()
	p.perform("pointer", object{"type": "pointerMove", "x": x, "y": y})
}

func (p *drivenTab) Click(x, y float64) {
	p.t.Helper()
	p.perform("pointer", object{"type": "pointerMove", "x": x, "y": y}, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (p *drivenTab) Wheel(x, y, dx, dy float64) {
	p.t.Helper()
	p.perform("wheel", object{"type": "scroll", "x": x, "y": y, "deltaX": dx, "deltaY": dy})
}
