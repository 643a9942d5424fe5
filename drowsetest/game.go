// Package drowsetest runs a game under go test, with no browser: on a fake clock, with
// scripted input and the software renderer.
//
//	func TestWalk(t *testing.T) {
//		g := drowsetest.Run(t, config, setup, drowsetest.Options{})
//		g.Hold(drowse.KeyRight, time.Second)
//		g.Settle()
//		g.AssertPicture("walked")
//	}
//
// Input takes effect in the next tick. Time passes only in the methods that say so, and
// the game ticks only when it would in a browser, so an idle hour takes no time.
package drowsetest

import (
	"cmp"
	"io/fs"
	"math"
	"net/url"
	"os"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest/internal/fake"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/host/headless"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Options describes the page that a game runs in. The zero value is a typical page.
type Options struct {
	// Assets holds the files that are served with the page. The default is the folder "assets".
	Assets fs.FS
	// URL is the page's address or only its end, such as "?level=2".
	URL string
	// Size is the size of the canvas in CSS pixels. The default is the game's Config.Size, or else 1280x720.
	Size geom.Vec
	// PixelRatio is the number of device pixels per CSS pixel. The default is 1.
	PixelRatio float32
	// RefreshRate is the screen's refresh rate, in hertz. The default is 60.
	RefreshRate float64
	// DrawAll paints every frame as a browser would, repainting only the damaged areas. Without it, the
	// pixels are painted only when a picture is asked for, which is much quicker.
	DrawAll bool
	// WallTime is what App.WallTime returns at the start, and gives the time zone. The default is noon UTC on 1 January 2030.
	WallTime time.Time
	// HoldLoads is a pattern for [Game.HoldLoads] that applies from the start. "*" holds back all files.
	HoldLoads string
}

// Game is a running game.
type Game struct {
	// App is the app that was passed to the setup function. A change made through it shows in the next tick.
	App *drowse.App

	t            testing.TB
	engine       *core.App
	host         *headless.Host
	page         *fake.Page
	devices      *fake.Devices
	loads        *fake.Loads
	holdsLoads   bool
	wallClock    fake.WallClock
	state        platform.State
	interval     time.Duration
	now          time.Duration
	tickedAt     time.Duration
	phase        time.Duration // a time at which the screen refreshed
	eventPending bool          // an event waits for a tick
	counts       Counts
	visited      int
	mouse        geom.Vec
	fingers      map[int]geom.Vec
}

// Run calls setup and runs the first tick. An error from setup fails the test.
func Run(t testing.TB, config drowse.Config, setup func(*drowse.App) error, options Options) *Game {
	t.Helper()
	if err := checkTranslations(); err != nil {
		t.Fatalf("drowsetest: %v", err)
	}
	base := url.URL{Scheme: "http", Host: "localhost", Path: "/"}
	page, err := base.Parse(options.URL)
	if err != nil {
		t.Fatalf("drowsetest: Options.URL: %v", err)
	}
	if !(options.RefreshRate >= 0 && options.RefreshRate <= 1000 && options.PixelRatio >= 0 && options.Size.X >= 0 && options.Size.Y >= 0) {
		t.Fatal("drowsetest: Options.Size, PixelRatio and RefreshRate cannot be negative, nor RefreshRate above 1000")
	}
	if options.Assets == nil {
		options.Assets = os.DirFS("assets")
	}
	g := &Game{t: t, fingers: map[int]geom.Vec{}, host: &headless.Host{Files: options.Assets, SkipCanvas: !options.DrawAll}}
	g.interval = time.Duration(math.Ceil(float64(time.Second) / cmp.Or(options.RefreshRate, 60)))
	g.page = &fake.Page{Address: page}
	host := g.host.Parts()
	host.Page = g.page
	g.loads = fake.NewLoads(&host)
	if options.WallTime.IsZero() {
		options.WallTime = defaultWallTime
	}
	g.SetWallTime(options.WallTime)
	if options.HoldLoads != "" {
		g.HoldLoads(options.HoldLoads)
	}
	g.engine = core.New(host, core.Config{
		Title: config.Title, Size: config.Size, Scaling: core.Scaling(config.Scaling),
		Background: frame.Color(config.Background), Nearest: config.Filter == drowse.FilterNearest, FixedStep: config.FixedStep,
	})
	core.WallClockOf(g.engine).Now = g.wallClock.Now
	g.devices = fake.Install(g.engine, page)
	g.App = (*drowse.Scene)(g.engine.Main()).App()
	g.Resize(cmp.Or(options.Size, config.Size, geom.V(1280, 720)), cmp.Or(options.PixelRatio, 1))
	if err := setup(g.App); err != nil {
		t.Fatalf("set-up failed: %v", err)
	}
	g.tick()
	return g
}

// nextTickAt returns when the game's next tick would come, if one would.
func (g *Game) nextTickAt() (time.Duration, bool) {
	waiting := g.pending()
	next := g.engine.Idle(g.now)
	wait := next.Wait
	if waiting {
		wait = next.Earliest
	}
	if wait == platform.Never {
		return 0, false
	}
	// Ticks happen only when the screen refreshes.
	at := max(g.tickedAt+wait, g.now+1) - g.phase
	return (at+g.interval-1)/g.interval*g.interval + g.phase, true
}

// pending reports whether an event, a post or a change is waiting for a tick.
func (g *Game) pending() bool {
	g.loads.Wait()
	return g.host.Woken() || g.eventPending || g.engine.Changed()
}

// tickSoon runs a tick as early as an event could cause one.
func (g *Game) tickSoon() {
	g.t.Helper()
	g.eventPending = true
	g.now, _ = g.nextTickAt()
	g.tick()
}

func (g *Game) tick() {
	g.t.Helper()
	g.host.ClearWake()
	g.eventPending, g.tickedAt = false, g.now
	g.wallClock.Follow(g.now)
	g.engine.Tick(g.now)
	g.counts.add(&g.engine.Stats)
	g.visited += g.engine.Stats.Visited
	if g.host.Err != nil {
		g.t.Fatalf("the game stopped: %v", g.host.Err)
	}
}

// Advance lets time pass, with all the ticks that the game asks for.
func (g *Game) Advance(d time.Duration) {
	g.t.Helper()
	// Refreshes are rounded to nanoseconds; the slack keeps a second's last refresh inside that second.
	end := g.now + d
	for at, ok := g.nextTickAt(); ok && at <= end+d/g.interval+time.Microsecond; at, ok = g.nextTickAt() {
		g.now = at
		g.tick()
	}
	g.now = max(g.now, end)
	g.wallClock.Follow(g.now)
	if g.Asleep() {
		g.phase = g.now // so that the rounding does not add up over an idle hour
	}
}

// Step advances time by one screen refresh.
func (g *Game) Step() {
	g.t.Helper()
	g.Advance(g.interval)
}

// Counts is the work that a game has done.
type Counts struct {
	// Ticks is the number of times that the game woke, and Frames the number of ticks that drew.
	Ticks, Frames int
	DrawCalls     int
	// Pixels is the number of pixels repainted, and Bytes the number of bytes uploaded to the GPU.
	Pixels, Bytes int
}

func (c *Counts) add(s *core.Stats) {
	c.Ticks++
	if s.Drew {
		c.Frames++
	}
	c.DrawCalls += s.DrawCalls
	c.Pixels += s.Pixels
	c.Bytes += s.Bytes
}

// Count returns the work that the game does while script runs.
func (g *Game) Count(script func()) Counts {
	before := g.counts
	script()
	now := g.counts
	return Counts{
		Ticks: now.Ticks - before.Ticks, Frames: now.Frames - before.Frames, DrawCalls: now.DrawCalls - before.DrawCalls,
		Pixels: now.Pixels - before.Pixels, Bytes: now.Bytes - before.Bytes,
	}
}

// Visited returns the number of records, such as sprites, glyphs and tiles, that the engine examines
// while script runs. It stands for CPU time, and is the same on every machine.
func (g *Game) Visited(script func()) int {
	before := g.visited
	script()
	return g.visited - before
}

// TextureBytes returns the memory that the game's images, caches and render textures take on the GPU.
func (g *Game) TextureBytes() int {
	atlas, targets := g.engine.TextureBytes()
	return atlas + targets
}
