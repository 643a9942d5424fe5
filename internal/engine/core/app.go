package core

import (
	"sync"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/input"
	"github.com/drowse-engine/drowse/internal/engine/loop"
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
	Host  Host
	Store *scene.Store
	// Trace makes ticks time themselves, and find out which callback changed the scene.
	Trace bool
	// Stats describes the last tick.
	Stats Stats
	// BeforeSync is called just before the store looks for changes, for what derives from them.
	BeforeSync loop.List[func()]
	// OnTick is called at the very end of each tick, for the inspector.
	OnTick loop.List[func()]

	config      Config
	planner     *render.Planner
	pacer       loop.Pacer
	main        *Scene
	scenes      []*Scene // from the bottom up; replaced, never edited, so a tick can range over it
	textures    []*Texture
	projections projectionTable
	parts       map[any]any
	off         map[string]bool

	screen    screen
	state     State
	power     power
	input     input.State
	pointers  pointers
	players   players
	events    []Event
	handled   []Event // the other buffer
	usesWheel bool

	ticks         int
	now, tickedAt time.Duration // on the host's clock; they differ only after Idle
	changed       bool          // since the last step began
	current       *loop.Task    // the update handler that is running
	awake         []loop.Cause

	newTimer bool // since the last tick chose its deadline
	running  runningTick
	mu       sync.Mutex // guards posts, parts, and the scenes' bitmaps
	posts    []func()
	taken    []func()
}

// New returns a game with one empty scene. The host must tell it its size before the set-up runs.
func New(host Host, config Config) *App {
	a := &App{Host: host, Store: scene.New(), config: config, parts: map[any]any{}, off: map[string]bool{}}
	a.Store.Owner = a
	a.planner = render.New(a.Store)
	a.planner.MaxTexture, a.planner.MaxCanvas = int32(min(host.MaxTexture(), 4096)), int32(min(host.MaxTexture(), 5760))
	if a.pacer.Fixed = max(config.FixedStep, 0); a.pacer.Fixed > 0 && a.pacer.Fixed < time.Millisecond {
		panic("drowse: FixedStep must be at least a millisecond, such as time.Second / 60")
	}
	a.screen.device, a.screen.ratio = geom.Vec{X: 1, Y: 1}, 1
	a.main = a.NewScene()
	a.layOut()
	if config.Title != "" {
		host.Set(SetTitle, config.Title)
	}
	return a
}

// Main returns the scene that the game starts with.
func (a *App) Main() *Scene { return a.main }

// Config returns the game's settings.
func (a *App) Config() Config { return a.config }

// State returns the circumstances that the game runs in.
func (a *App) State() State { return a.state }

// SetBackground changes the color behind everything.
func (a *App) SetBackground(c frame.Color) {
	if a.config.Background != c {
		a.config.Background = c
		a.Store.Stir()
	}
}

// Part returns what an optional package keeps for each app, making it the first time.
func Part[T any](a *App, create func() *T) *T {
	key := (*T)(nil)
	a.mu.Lock()
	defer a.mu.Unlock()
	if _, ok := a.parts[key]; !ok {
		a.mu.Unlock() // create may post, or ask for other parts
		part := create()
		if a.mu.Lock(); a.parts[key] == nil {
			a.parts[key] = part
		}
	}
	return a.parts[key].(*T)
}

// Post runs fn in the next tick. Any goroutine may call it.
func (a *App) Post(fn func()) {
	a.mu.Lock()
	a.posts = append(a.posts, fn)
	a.mu.Unlock()
	a.Host.Wake()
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

// Handle takes an event. All but the first size wait for the next tick, which the host asks for.
func (a *App) Handle(e Event) {
	if a.ticks == 0 && e.Kind == Resize {
		a.resize(e)
		return
	}
	if a.ticks == 0 && e.Kind == StateChange && len(a.events) == 0 {
		a.state = e.State
		return
	}
	a.events = append(a.events, e)
}

func (a *App) handleEvents() (hadInput bool) {
	a.events, a.handled = a.handled[:0], a.events
	for _, e := range a.handled {
		what := "input"
		switch e.Kind {
		case KeyDown, KeyUp:
			a.input.SetKey(e.Name, e.Kind == KeyDown)
		case PointerMove, PointerDown, PointerUp, PointerGone:
			a.point(e)
		case Wheel:
			a.input.Wheel = a.input.Wheel.Add(e.Pos)
		case Resize:
			what = "resize"
			a.resize(e)
		case StateChange:
			what = "focus or visibility"
			a.changeState(e.State)
		case ContextRestored:
			what = "restored context"
			a.planner.ResetUploads()
		case Message:
			what = "message"
			for _, s := range a.scenes {
				s.deliver(e.Name, e.Data)
			}
		case AssetChanged:
			what = "changed asset"
			a.reload(e.Name)
		}
		a.Stats.note(loop.Cause{What: what})
		hadInput = hadInput || what == "input"
	}
	clear(a.handled)
	return hadInput
}

func (a *App) changeState(state State) {
	if state&^a.state&(Hidden|Unfocused) != 0 {
		a.releaseAll()
	}
	a.state = state
	for _, s := range a.scenes {
		call(&s.onState)
	}
}

func call(list *loop.List[func()]) {
	list.Each(func(_ *loop.Task, fn func()) { fn() })
}

// causeHere returns a cause that names the game's calling line.
func causeHere(what string) loop.Cause {
	site := loop.Here()
	return loop.Cause{What: what, Site: &site}
}
