//go:build !js

package law

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/backend/soft"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/host/headless"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/tilemap"
)

const refresh = time.Second / 60

// twin is a game on a host whose ticks the test times itself.
type twin struct {
	*World
	engine *core.App
	host   *headless.Host
	next   platform.Next
}

// allFeatures draws whatever the records need, in case the engine has lost track of that.
type allFeatures struct{ frame.Renderer }

func (r allFeatures) Render(f *frame.Frame) bool {
	for i := range f.Commands {
		f.Commands[i].Features |= frame.ShaderFeatures &^ (frame.HasAdd | frame.HasRotatedCamera | frame.HasCoverage) // those are choices of the planner
		f.Commands[i].Materials = ^frame.ShaderSet(0)
	}
	return r.Renderer.Render(f)
}

func newTwin(theme Theme, seed uint64, options Options, off string) *twin {
	g := &twin{host: &headless.Host{SkipCanvas: options.Reference}}
	host := g.host.Parts()
	if options.Reference {
		host.Renderer = allFeatures{g.host}
	}
	config := core.Config{Background: []frame.Color{0x203040, 0x203040, frame.Transparent}[seed%3], Nearest: seed%5 < 2}
	config.FixedStep = theme.FixedStep
	if seed%7 == 3 { // letterbox bars
		config.Size = theme.Size.Sub(geom.V(20, 0))
	}
	g.engine = core.New(host, config)
	g.engine.Handle(platform.Event{Kind: platform.Resize, Pos: theme.Size, Ratio: 1})
	check(g.engine.SetOff(off))
	app := (*drowse.Scene)(g.engine.Main()).App()
	g.World = New(app, seed, options)
	if theme.Map {
		const side = 24
		orientations := mapcases.Orientations()
		name := slices.Sorted(maps.Keys(orientations))[seed%uint64(len(orientations))]
		g.host.Files = mapcases.Files(side, side, orientations[name],
			mapcases.Layer("floor", side, side, 0, mapcases.Stone, mapcases.Glass), mapcases.Layer("things", side, side, 0))
		m, err := tilemap.Load(app.Scene, "map.tmj", tilemap.Options{Pos: geom.V(int(seed%2)*64, 0)})
		check(err)
		g.AddMap(m)
	}
	return g
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func (g *twin) tick(now time.Duration) {
	g.host.Woken() // waits for what is loading
	g.host.ClearWake()
	g.next = g.engine.Tick(now)
	check(g.host.Err)
}

// awake reports whether the game wants the next frame, and not only a deadline.
func (g *twin) awake() bool {
	return len(g.engine.Stats.Next) > 0 && !g.engine.Stats.Deadline || g.host.Woken()
}

// patched reports whether the last tick drew a part of the picture.
func (g *twin) patched() bool {
	size := g.host.Canvas().Rect.Size()
	return g.engine.Stats.Drew && g.engine.Stats.Pixels < size.X*size.Y
}

func (g *twin) loseContext() {
	g.host.Renderer = soft.Renderer{}
	g.engine.Handle(platform.Event{Kind: platform.ContextRestored})
}

func (g *twin) picture() *image.RGBA { return g.host.Read(frame.Canvas) }

// drawTextures draws every texture from the innermost out, whether or not the engine believes it to be shown.
func (g *twin) drawTextures() {
	for _, st := range slices.SortedFunc(slices.Values(g.textures), func(a, b *stage) int { return cmp.Compare(a.rank, b.rank) }) {
		_, err := st.texture.Snapshot()
		check(err)
	}
}

// redraw returns the picture drawn afresh, with nothing culled.
func (g *twin) redraw() *image.RGBA {
	skip := g.host.SkipCanvas
	if g.Reference && !g.HasText { // a label remembers how it was drawn
		g.drawTextures()
	}
	g.host.SkipCanvas = false
	g.engine.Redraw(true)
	g.host.SkipCanvas = skip
	return g.picture()
}

// twins is a game that ticks only when it asks to, and a reference that gets the same changes and
// ticks but has its optimizations off. A redraw of the game itself would share its stale state.
type twins struct {
	game, reference *twin
	tolerance       int
	size            geom.Vec
	state           platform.State
	now, tickedAt   time.Duration
	compared        bool // since the last tick
	// Some things snap to the canvas's pixels, so the twins part once only one has drawn smaller.
	snaps, parted bool
	seen          tally
}

// tally is what a run has checked.
type tally struct{ patches, forced, deadlines int }

// breach is a failure of the law. It is thrown as a panic, which also ends a run that crashes.
type breach struct {
	what      string
	got, want *image.RGBA
}

func newTwins(theme Theme, seed uint64, script []Step) *twins {
	has := func(names ...string) bool {
		return slices.ContainsFunc(script, func(s Step) bool { return s.has(names...) })
	}
	// Puppets keep the reference awake for longer, which changes its Dt.
	puppets := !has("Camera.Follow", "tween", "camera tween", "burst", "stream", "trail", "crate")
	puppets = puppets && theme.FixedStep == 0 && !has("updates")
	puppets = puppets && !has("Sprite.SetAnimationSpeed", "Sprite.SetFrame", "Sprite.OnFrame") // a puppet only loops
	// Caches round differently, so only the half of the seeds without them are exact.
	off, tolerance, upright := "caches", 0, false
	if seed%2 == 1 {
		off, tolerance, upright = []string{"", "sliding"}[seed/2%2], 2, seed/4%4 != 3 && !theme.Slanted
	}
	p := &twins{tolerance: tolerance, size: theme.Size, snaps: has("Camera.Follow", "anchor")}
	p.game = newTwin(theme, seed, Options{Size: theme.Size, Upright: upright}, off)
	p.reference = newTwin(theme, seed, Options{Size: theme.Size, Upright: upright, Reference: true, Puppets: puppets}, "caches,partial,opaque,culling,sliding")
	// A tick after sleep has another Dt, so the reference must not sleep alone.
	p.reference.app.BeforeDraw(func() {
		if len(p.game.engine.Stats.Next) > 0 && !p.game.engine.Stats.Deadline {
			p.reference.engine.KeepAwake(loop.Cause{What: "the twin is awake"})
		}
	})
	return p
}

func (p *twins) both() [2]*twin { return [2]*twin{p.game, p.reference} }

func (p *twins) send(e platform.Event) {
	for _, g := range p.both() {
		g.engine.Handle(e)
	}
}

func (p *twins) toggle(flag platform.State) {
	p.state ^= flag
	p.send(platform.Event{Kind: platform.StateChange, State: p.state})
}

// soonest returns the first refresh at which the game may tick.
func (p *twins) soonest() time.Duration {
	return max(p.now, p.tickedAt+(p.game.next.Earliest/refresh+1)*refresh)
}

func (p *twins) tick(now time.Duration) {
	p.now, p.tickedAt, p.compared = now, now, false
	for _, g := range p.both() {
		g.tick(now)
	}
	pixel := frame.Box{X1: 1, Y1: 1}
	p.parted = p.parted || (p.snaps || p.game.shrinksAway) && p.game.engine.CanvasToScreen(pixel) != p.reference.engine.CanvasToScreen(pixel)
}

func assertSame(what string, got, want *image.RGBA, tolerance int) {
	if d := picture.Compare(got, want, tolerance); d.Off > 0 {
		panic(breach{fmt.Sprintf("%s: %v", what, d), got, want})
	}
}

func (p *twins) compare(when string) {
	if p.state&platform.Hidden != 0 || p.compared {
		return
	}
	p.compared = true
	if p.parted {
		p.compareWithItself()
		return
	}
	got, want := p.game.picture(), p.reference.redraw()
	if got.Rect != want.Rect && p.game.awake() { // it is drawn smaller while it moves
		return
	}
	assertSame(when+", the picture differs from the reference's", got, want, p.tolerance)
	if p.game.patched() {
		p.seen.patches++
	}
}

// compareWithItself is exact, as both pictures have the same caches.
func (p *twins) compareWithItself() {
	assertSame("the picture differs from the game's own full redraw", p.game.picture(), p.game.redraw(), 0)
}

func (p *twins) compareSnapshots() {
	for i, got := range p.game.Snapshots {
		if !p.parted {
			assertSame("a snapshot differs from the reference's", got, p.reference.Snapshots[i], 0)
		}
	}
	p.game.Snapshots, p.reference.Snapshots = nil, nil
}

// force runs a tick that the sleeping game has not asked for.
func (p *twins) force(at time.Duration) {
	before, slept := p.game.picture(), at-p.tickedAt
	p.tick(at)
	assertSame(fmt.Sprintf("a tick forced after %v of sleep changed the picture", slept), p.game.picture(), before, 0)
	p.seen.forced++
}

// deadline returns when the sleeping game has something to do.
func (p *twins) deadline() time.Duration {
	if p.game.next.Wait == platform.Never {
		return p.tickedAt + 100*year
	}
	return p.tickedAt + p.game.engine.Stats.Wait
}

// frame lets a refresh pass, with a tick if either twin wants one.
func (p *twins) frame() {
	switch at := p.soonest(); {
	case p.game.awake() || p.deadline() <= at:
		p.tick(at)
	case p.reference.awake():
		p.force(at)
	}
}

// settle reports whether the game has fallen asleep within a number of frames.
func (p *twins) settle(frames int) bool {
	for i := 0; i < frames && (p.game.awake() || p.reference.awake()); i++ {
		p.frame()
	}
	return !p.game.awake()
}

// sleep lets the game come to rest, and then wakes it: too early, or at its deadline.
func (p *twins) sleep(r *rand.Rand) {
	if !p.settle(14) {
		p.compare("in motion")
		return
	}
	first, last := p.soonest(), min(p.deadline()-time.Microsecond, p.now+time.Hour)
	switch n := r.IntN(4); {
	case n == 0 && first <= last:
		p.force(first + time.Duration(r.Int64N(int64(last-first)+1)))
	case n <= 2 && first <= last:
		p.force(last)
	case p.deadline() < p.now+time.Hour:
		p.tick(max(p.deadline(), first))
		p.seen.deadlines++
	}
	p.compare("after sleep")
}

// deliver makes a step's changes at one of the moments at which a game may.
func (p *twins) deliver(step Step, r *rand.Rand) {
	at := p.soonest()
	if !step.Steady && !p.game.awake() && r.IntN(2) == 0 { // in the same tick as whatever is due
		at = max(at, min(p.deadline(), p.now+time.Second))
	}
	switch moment := r.IntN(8); {
	case moment == 0 && !step.Steady:
		p.outside(step, at)
		return
	// The reference would apply the limits for an absent user a tick later, and its animations would get ahead.
	case moment == 2 && !step.Steady && !step.has("App.SetPower"):
		p.afterDraw(step, at)
		return
	case moment == 1 && !step.Steady && p.state&platform.Hidden == 0:
		for _, g := range p.both() {
			var task *drowse.Task
			task = g.app.BeforeDraw(func() {
				task.Stop()
				g.Apply(step)
			})
		}
	default:
		for _, g := range p.both() {
			g.app.Post(func() { g.Apply(step) })
		}
	}
	if r.IntN(8) == 0 { // uploads that were left out show up here
		p.reference.loseContext()
	}
	p.tick(at)
}

// afterDraw makes changes once the game has drawn a frame, or between ticks if it draws none.
func (p *twins) afterDraw(step Step, at time.Duration) {
	var task *drowse.Task
	task = p.game.app.AfterDraw(func() {
		task.Stop()
		p.game.Apply(step)
	})
	p.tick(at)
	if task.Active() {
		task.Stop()
		p.outside(step, p.soonest())
		return
	}
	p.reference.Apply(step)
	p.reference.engine.Redraw(true) // the game has noticed the changes in this tick, which dates trails and picks a camera's pivot
	if at = p.soonest(); p.game.awake() || p.deadline() <= at {
		p.tick(at)
	} else {
		p.force(at)
	}
}

// outside makes changes between ticks, as a goroutine does. The game must notice them by itself.
func (p *twins) outside(step Step, at time.Duration) {
	due := p.game.awake() || p.deadline() <= at
	for _, g := range p.both() {
		g.Apply(step)
	}
	if due || p.game.engine.ChangedOutsideTick(p.now) || p.game.host.Woken() {
		p.tick(at)
	} else {
		p.force(at)
	}
}

// disturb does what the browser and the user may do to a game, and reports whether it did anything.
func (p *twins) disturb(r *rand.Rand) bool {
	switch n := r.IntN(60); {
	case n == 0 || n > 52 && p.game.engine.PixelRatio() != 1:
		ratio := float32(1) // the others are slow to draw, so they do not last
		if n == 0 {
			ratio = []float32{1, 1.25, 1.5}[r.IntN(3)]
		}
		p.send(platform.Event{Kind: platform.Resize, Pos: p.size.Add(geom.V(-r.IntN(9), r.IntN(9))).Scale(ratio).Round(), Ratio: ratio})
	case n == 1:
		p.game.loseContext()
	case n == 2:
		p.toggle(platform.Unfocused)
	case n == 3:
		p.toggle(platform.OnBattery)
	case n == 4:
		p.send(platform.Event{Kind: platform.PointerMove, Pos: p.size.Mul(geom.V(r.Float32(), r.Float32()))})
	case n <= 6:
		p.toggle(platform.Hidden)
	default:
		return false
	}
	return true
}

// play runs one step. A step that hides the tab shows it again, up to a year later.
func (p *twins) play(step Step) {
	r := rand.New(rand.NewPCG(step.Seed, 4))
	if p.disturb(r) {
		p.tick(p.soonest())
		p.compare("after an event")
	}
	if !p.game.awake() {
		p.settle(2)
	}
	p.deliver(step, r)
	p.compareSnapshots()
	if p.state&platform.Hidden != 0 {
		p.toggle(platform.Hidden)
		p.tick(p.soonest() + []time.Duration{time.Second, 255 * time.Second, 7 * 24 * time.Hour, year}[r.IntN(4)])
	}
	// Drawing the reference takes most of the time, and a stale pixel lasts until a full frame.
	if r.IntN(3) == 0 || p.game.patched() && (!step.Steady || r.IntN(2) == 0) {
		p.compare("after the changes")
	}
	for !step.Steady && r.IntN(5) < 2 {
		p.sleep(r)
	}
}
