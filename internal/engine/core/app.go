package core

import (
	"sync"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/input"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/internal/engine/render"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Config is drowse.Config, in plain types.
type Config struct {
	Title      string
	Size       geom.Vec
	Scaling    Scaling
	Background frame.Color
	Nearest    bool
	FixedStep  time.Duration
}

// App is one running game.
type App struct {
	Host  platform.Host
	Store *scene.Store
	// Trace makes ticks time themselves, and find out which callback changed the scene.
	Trace bool
	// Stats describes the last tick.
	Stats Stats
	// BeforeSync is called just before the store looks for changes.
	BeforeSync loop.List[func()]
	// AfterTick is called at the very end of each tick.
	AfterTick loop.List[func()]
	// WakeIf has the functions that PendingWork asks.
	WakeIf []func() bool
	// React, if set, is called after the store has told its observers. It reports whether it has changed records.
	React func() bool
	// OnAssetChanged is offered each changed file under drowse serve, and reports whether it took it.
	OnAssetChanged []func(path string) bool

	config      Config
	settings    settingsTracker
	planner     *render.Planner
	pacer       loop.Pacer
	main        *Scene
	scenes      []*Scene // from the bottom up; replaced, never edited, so a tick can range over it
	textures    []*Texture
	stampingOn  *Texture // while a node is copied into it
	projections projectionTable
	following   following
	pins        []scene.Pin // a buffer
	realTime    *Scene
	perApp      map[any]any
	off         map[string]bool
	offList     string // as it was given

	screen      screen
	state       platform.State
	power       power
	presence    presence
	input       input.State
	pointers    pointers
	watches     []*scene.Watch // a buffer
	expose      func(*App)     // nil, and not linked, until the first expose hook
	exposures   int
	afterMoves  func(*scene.Store) // nil until the first OnMove
	viewEffects viewEffects
	shading     *shading // nil until the first shader
	events      []platform.Event
	handled     []platform.Event // the other buffer
	hadInput    bool             // in this tick
	hadMessage  bool             // in this tick
	prompted    bool             // in this tick, an event, a post, a timer or a busy update has run
	usesWheel   bool
	mouseLocked bool

	pauseWhileHidden bool

	ticks         int
	now, tickedAt time.Duration // on the host's clock; they differ only after Idle
	changed       bool          // a sync has found a change since the last tick ended
	newPixels     bool          // a sync has found new pixels in an image since the last frame
	current       *loop.Task    // the update handler that is running
	awake         []loop.Cause

	prepareBitmap func(*scene.Bitmap) // is given each new one; nil until SetMipmaps

	updatePlacers func() // nil until the first OnPlace

	stepHooks   stepHooks              // nil until the first interpolated group
	adoptPlayer func(sprite scene.Ref) // is told of each new one; nil until the first playback

	newTimer bool // since the last tick chose its deadline
	running  runningTick
	mu       sync.Mutex // guards posts, perApp, and the scenes' bitmaps
	posts    []func()
	taken    []func()
}

// New returns a game with one empty scene. The host must tell it its size before the set-up runs.
func New(host platform.Host, config Config) *App {
	if host.Page == nil {
		host.Page = noPage{}
	}
	a := &App{Host: host, Store: scene.New(), config: config, perApp: map[any]any{}, off: map[string]bool{}}
	a.Store.Owner = a
	a.planner = render.New(a.Store)
	a.planner.MaxTexture = int32(min(host.MaxTexture, 4096))
	a.planner.PanePresenter, _ = host.Renderer.(frame.PanePresenter)
	if host.SlidingCanvas {
		a.planner.MaxCanvas = int32(min(host.MaxTexture, 5760))
	}
	a.pacer.Fixed = max(config.FixedStep, 0)
	if a.pacer.Fixed > 0 && a.pacer.Fixed < time.Millisecond {
		panic("drowse: FixedStep must be at least a millisecond, such as time.Second / 60")
	}
	a.screen.device, a.screen.ratio = geom.Vec{X: 1, Y: 1}, 1
	a.main = a.NewScene()
	a.layOut()
	if config.Title != "" {
		host.Window.Set(platform.SetTitle, config.Title)
	}
	return a
}

// Main returns the scene that the game starts with.
func (a *App) Main() *Scene { return a.main }

// Config returns the game's settings.
func (a *App) Config() Config { return a.config }

// Title returns Config.Title. Any goroutine may call it.
func (a *App) Title() string { return a.config.Title }

// State returns the flags that the host last reported.
func (a *App) State() platform.State { return a.state }

// SetBackground changes the color behind everything.
func (a *App) SetBackground(c frame.Color) { a.config.Background = c }

// SetPauseWhileHidden says whether the scenes' clocks stop while the game is out of sight.
func (a *App) SetPauseWhileHidden(pause bool) {
	a.pauseWhileHidden = pause
	a.applyLimits()
}

// PerApp returns the app's one value of type T, which create makes on the first call.
// Any goroutine may call it, and create still runs only once.
func PerApp[T any](a *App, create func() *T) *T {
	v := a.lockValue((*T)(nil))
	defer v.mu.Unlock()
	if v.value == nil {
		v.value = create()
	}
	return v.value.(*T)
}

// lazyValue has a lock of its own, because the function that makes it may call Post or PerApp.
type lazyValue struct {
	mu    sync.Mutex
	value any
}

func (a *App) lockValue(key any) *lazyValue {
	a.mu.Lock()
	v, _ := a.perApp[key].(*lazyValue)
	if v == nil {
		v = &lazyValue{}
		a.perApp[key] = v
	}
	a.mu.Unlock()
	v.mu.Lock()
	return v
}

// RealTime returns an empty scene that no game can reach, so its clock is never paused or scaled.
func (a *App) RealTime() *Scene {
	if a.realTime == nil {
		a.realTime = a.NewScene()
		a.realTime.tuneClocks()
	}
	return a.realTime
}

// Post runs fn in the next tick. Any goroutine may call it.
func (a *App) Post(fn func()) {
	a.mu.Lock()
	a.posts = append(a.posts, fn)
	a.mu.Unlock()
	a.Host.Scheduler.Wake()
}

func (a *App) runPosts() {
	a.mu.Lock()
	a.posts, a.taken = a.taken[:0], a.posts
	a.mu.Unlock()
	for i, fn := range a.taken {
		a.Stats.note(loop.Cause{What: "Post"})
		a.taken[i] = nil
		fn()
	}
}

// Handle queues an event for the next tick, which the host must ask for. Before the first tick,
// the size and the state apply at once, so that the set-up sees them.
func (a *App) Handle(e platform.Event) {
	if a.ticks == 0 && e.Kind == platform.Resize {
		a.resize(e)
		return
	}
	if a.ticks == 0 && e.Kind == platform.StateChange && len(a.events) == 0 {
		a.state = e.State
		a.applyLimits()
		return
	}
	a.events = append(a.events, e)
}

func (a *App) handleEvents() {
	a.events, a.handled = a.handled[:0], a.events
	for _, e := range a.handled {
		what := "input"
		switch e.Kind {
		case platform.KeyDown, platform.KeyUp:
			a.input.SetKey(e.Name, input.Keyboard, e.Kind == platform.KeyDown)
		case platform.PointerMove, platform.PointerDown, platform.PointerUp, platform.PointerGone:
			a.handlePointer(e)
		case platform.Wheel:
			if a.pointers.wheel == nil || !a.pointers.wheel(a, e.Pos) {
				a.input.Wheel = a.input.Wheel.Add(e.Pos)
			}
		case platform.Pinch:
			a.input.Pinch += e.Pos.Y
		case platform.MouseMotion:
			a.moveLockedMouse(e.Pos)
		case platform.Resize:
			what = "resize"
			a.resize(e)
		case platform.StateChange:
			what = "focus or visibility"
			a.changeState(e.State)
		case platform.ContextRestored:
			what = "restored context"
			a.planner.ResetUploads()
		case platform.Message:
			what, a.hadMessage = "message", true
			for _, s := range a.scenes {
				s.deliver(e.Name, e.Data)
			}
		case platform.AssetChanged:
			what = "changed asset"
			a.reload(e.Name)
		}
		a.Stats.note(loop.Cause{What: what})
		a.hadInput = a.hadInput || what == "input"
	}
	clear(a.handled)
}

func (a *App) changeState(state platform.State) {
	if state&^a.state&(platform.Hidden|platform.Unfocused) != 0 {
		a.releaseAll()
	}
	if a.state&^state&(platform.Hidden|platform.Unfocused) != 0 {
		a.noteUser()
	}
	a.state = state
	a.applyLimits()
	for _, s := range a.scenes {
		call(&s.onState)
	}
}

func call(list *loop.List[func()]) {
	list.Each(func(_ *loop.Task, fn func()) { fn() })
}
