//go:build !js

package law

import (
	"fmt"
	"image"
	"image/draw"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/backend/soft"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/host/headless"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// panePresenter presents frames as the browser's renderer does, beside a plain renderer that draws them all.
type panePresenter struct {
	soft.Renderer // the plain one
	main          soft.Renderer
	mirror        *soft.Renderer
	panes         map[image.Point]*image.RGBA
	view          image.Rectangle
	refuses       bool

	inPanes, whole, mirrors int
	history                 []bool // whether each frame was shown as panes
}

// The law's canvas stands for one of 3200x2400 pixels, with panes of 160.
const enlarge, paneSide = 16, 10

func (*panePresenter) PaneSide(float32) int32 { return paneSide }
func (p *panePresenter) CanShowPanes() bool   { return !p.refuses }

func rectangle(b frame.Box) image.Rectangle {
	return image.Rect(int(b.X0), int(b.Y0), int(b.X1), int(b.Y1))
}

func (p *panePresenter) Render(f *frame.Frame) bool {
	f.Enlarge = enlarge
	p.Renderer.Render(f)
	hasPanes := len(f.Panes) > 0
	if len(f.Damage) > 0 && !hasPanes || !f.PanesReady {
		p.merge()
	}
	switch {
	case !f.PanesReady:
		p.mirror = nil
	case p.mirror == nil:
		p.mirror = &soft.Renderer{}
		p.mirrors++
	}
	all := *f
	all.View = frame.Box{X1: f.Width, Y1: f.Height}
	p.view = rectangle(f.View)
	others := all
	others.Commands = slices.DeleteFunc(slices.Clone(f.Commands), func(c frame.Command) bool { return c.Target == frame.Canvas })
	toMain, toMirror := &all, &others
	if hasPanes {
		toMain, toMirror = toMirror, toMain
		p.inPanes++
	} else {
		p.whole++
	}
	p.history = append(p.history, hasPanes)
	p.main.Render(toMain)
	if p.mirror != nil {
		p.mirror.Render(toMirror)
	}
	for _, box := range f.Panes {
		pane := image.NewRGBA(rectangle(box))
		draw.Draw(pane, pane.Rect, p.mirror.Canvas(), pane.Rect.Min, draw.Src)
		p.panes[pane.Rect.Min] = pane
	}
	return true
}

func (p *panePresenter) paste(into *image.RGBA) {
	for at, pane := range p.panes {
		draw.Draw(into, pane.Rect, pane, at, draw.Src)
	}
}

func (p *panePresenter) merge() {
	if len(p.panes) > 0 {
		p.paste(p.main.Canvas())
		clear(p.panes)
	}
}

// page returns what the user sees.
func (p *panePresenter) page() *image.RGBA {
	canvas, view := p.main.Read(frame.Canvas), image.NewRGBA(image.Rectangle{Max: p.view.Size()})
	p.paste(canvas)
	draw.Draw(view, view.Rect, canvas, p.view.Min, draw.Src)
	return view
}

// presented is a game on a panePresenter.
type presented struct {
	*panePresenter
	engine *core.App
	app    *drowse.App
	now    time.Duration
}

func present(background drowse.Color) *presented {
	g := &presented{panePresenter: &panePresenter{panes: map[image.Point]*image.RGBA{}}}
	host := (&headless.Host{}).Parts()
	host.Renderer = g.panePresenter
	g.engine = core.New(host, core.Config{Background: frame.Color(background)})
	g.resize(small)
	g.app = (*drowse.Scene)(g.engine.Main()).App()
	return g
}

func (g *presented) resize(size geom.Vec) {
	g.engine.Handle(platform.Event{Kind: platform.Resize, Pos: size, Ratio: 1})
}

func (g *presented) tick() {
	g.now += time.Second / 60
	g.engine.Tick(g.now)
}

// dots adds sprites of one pixel, each in the middle of a pane of its own.
func (g *presented) dots(n int) (dots []drowse.Sprite) {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	copy(pixel.Pix, []uint8{255, 255, 255, 255})
	layer, img := g.app.NewLayer(), g.app.NewImage(pixel)
	layer.SetFixed(true)
	for i := range n {
		dots = append(dots, layer.NewSprite(img))
		dots[i].SetPos(geom.V(i%20*paneSide+4, i/20*paneSide+4))
	}
	return dots
}

// blink runs frames that each change the first count(frame) dots.
func (g *presented) blink(dots []drowse.Sprite, frames int, count func(frame int) int) {
	for frame := range frames {
		for _, dot := range dots[:count(frame)] {
			dot.SetVisible(!dot.Visible())
		}
		g.tick()
	}
}

func always(n int) func(int) int { return func(int) int { return n } }

func (p *panePresenter) switches() (n int) {
	for i := 1; i < len(p.history); i++ {
		if p.history[i] != p.history[i-1] {
			n++
		}
	}
	return n
}

func TestPanesShowWhatWasDrawn(t *testing.T) {
	for _, seed := range seeds(t) {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			inPanes := 0
			for _, theme := range Themes {
				if !theme.Map && theme.Size == small {
					inPanes += walkThrough(t, theme, seed)
				}
			}
			if inPanes < 100 {
				t.Errorf("only %d frames had panes", inPanes)
			}
		})
	}
}

// walkThrough moves a dot over a theme's changes, checks each frame, and returns how many had panes.
func walkThrough(t *testing.T, theme Theme, seed uint64) int {
	g := present([]drowse.Color{0x203040, 0x203040, drowse.Transparent}[seed%3])
	Serve(g.app, theme, seed, seed%2 == 0)
	r, dot := rand.New(rand.NewPCG(seed, 3)), g.dots(1)[0]
	for frame := range 160 {
		switch {
		case frame%10 == 0:
			g.engine.Handle(platform.Event{Kind: platform.Message, Name: "step", Data: fmt.Sprint(frame / 10)})
		case frame%80 > 76:
			g.app.Camera().SetPos(g.app.Camera().Pos().Add(geom.V(2, 1)))
		case r.IntN(100) == 0:
			g.resize(small.Add(geom.V(-r.IntN(9), r.IntN(9))))
		case r.IntN(200) == 0:
			g.engine.Handle(platform.Event{Kind: platform.ContextRestored})
		case r.IntN(40) == 0:
			g.merge() // as the page does when the game sleeps
		}
		g.refuses = r.IntN(100) == 0
		dot.SetPos(geom.V(frame, frame*3/4))
		g.tick()
		if d := picture.Compare(g.page(), g.Read(0), 0); d.Off > 0 {
			t.Fatalf("%s, frame %d: %v", theme.Name, frame, d)
		}
	}
	return g.inPanes
}

func TestFewChangesArePaneedAndManyAreNot(t *testing.T) {
	for n, inPanes := range map[int]bool{1: true, 12: true, 40: false, 200: false} {
		g := present(0x203040)
		g.blink(g.dots(n), 100, always(n))
		if inPanes && g.whole > 10 || !inPanes && g.mirrors > 0 {
			t.Errorf("%d dots: %d frames were whole, and %d second contexts were made", n, g.whole, g.mirrors)
		}
	}
}

func TestTheChoiceDoesNotFlap(t *testing.T) {
	for middle := 15; middle < 36; middle++ { // the two ways cost the same in between
		g := present(0x203040)
		g.blink(g.dots(middle+4), 120, func(frame int) int { return middle + frame%2*8 - 4 })
		if n := g.switches(); n > 3 {
			t.Errorf("with about %d dots, the way of presenting changed %d times", middle, n)
		}
	}
}

func TestAWalkerLeavesNoLongTrailOfPanes(t *testing.T) {
	g := present(0x203040)
	dot, most := g.dots(1)[0], 0
	for frame := range 1400 {
		dot.SetPos(geom.V(frame%100*2, frame/100*paneSide+4))
		g.tick()
		most = max(most, len(g.panes))
	}
	if most > 40 || g.whole > 30 {
		t.Errorf("there were up to %d panes, and %d whole frames", most, g.whole)
	}
}

func TestABusySceneGivesUpTheSecondContextAndAQuietOneGetsItBack(t *testing.T) {
	g := present(0x203040)
	dots := g.dots(300)
	g.blink(dots, 20, always(1))
	g.blink(dots, 30, always(300))
	if g.mirror == nil {
		t.Error("a short burst cost the second context")
	}
	g.blink(dots, 1200, always(300))
	if g.mirror != nil {
		t.Error("the second context is still there")
	}
	g.blink(dots, 20, always(1))
	if g.mirrors != 2 || len(g.panes) != 1 {
		t.Errorf("%d second contexts were made, and there are %d panes", g.mirrors, len(g.panes))
	}
}

func TestChoosingPanesAllocatesNothing(t *testing.T) {
	g := present(0x203040)
	dots := g.dots(3)
	g.blink(dots, 20, always(3))
	counter := &paneCounter{}
	g.engine.Host.Renderer = counter
	allocations := testing.AllocsPerRun(20, func() { g.blink(dots, 1, func(int) int { return 3 }) })
	if allocations > 0 || counter.panes != 3*21 {
		t.Errorf("%v allocations a frame, and %d panes", allocations, counter.panes)
	}
}

type paneCounter struct {
	frame.Renderer
	panes int
}

func (c *paneCounter) Render(f *frame.Frame) bool {
	f.Enlarge = enlarge
	c.panes += len(f.Panes)
	return true
}
