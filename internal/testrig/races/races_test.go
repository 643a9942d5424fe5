//go:build !js

package races

import (
	"errors"
	"io/fs"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/atlas"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	_ "github.com/drowse-engine/drowse/internal/engine/host/desktop/save"
	_ "github.com/drowse-engine/drowse/internal/engine/host/desktop/sound"
	"github.com/drowse-engine/drowse/internal/testrig/fakewindow"
	"github.com/drowse-engine/drowse/save"
	"github.com/drowse-engine/drowse/sound"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap"
)

// A loader starts to load into a scene, and calls done in a tick.
type loader func(s *drowse.Scene, done func(error))

// async loads a value on another goroutine, and uses it in a tick.
func async[T any](load func(*drowse.Scene, string) (T, error), path string, use func(*drowse.Scene, T)) loader {
	return func(s *drowse.Scene, done func(error)) {
		var value T
		s.Async(func() (err error) { value, err = load(s, path); return err }, func(err error) {
			if err == nil {
				use(s, value)
			}
			done(err)
		})
	}
}

func loadSheet(s *drowse.Scene, path string) (*drowse.Animation, error) {
	images, err := s.LoadImages(path, path)
	if err != nil {
		return nil, err
	}
	return images[0].Sheet(4, 4).Animation(30), nil
}

func loadAtlas(s *drowse.Scene, path string) (*atlas.Atlas, error) { return atlas.Load(s, path) }

func loadMap(path string) loader {
	return func(s *drowse.Scene, done func(error)) {
		tilemap.LoadAsync(s, path, tilemap.Options{File: tiled.Options{Strict: true}}, func(m *tilemap.Map, err error) {
			if err == nil {
				m.Layer("secret").SetVisible(true)
				s.OnUpdate(func(drowse.Tick) { m.SetMipmaps(true); m.Layer("ground").SetCell(0, 0, 6) })
			}
			done(err)
		})
	}
}

func saveTime(s *drowse.Scene, key string) (string, error) {
	store := save.Open(s.App(), "")
	if err := store.Set(key, s.App().WallTime().String()); err != nil {
		return "", err
	}
	return store.Get(key)
}

func showFont(s *drowse.Scene, f *text.Font) { text.New(s.NewLayer(), "A", text.Style{Font: f}) }
func play(_ *drowse.Scene, s *sound.Sound)   { s.Play() }

var loaders = map[string]loader{
	"images":      async(loadSheet, "a.png", func(s *drowse.Scene, a *drowse.Animation) { s.NewLayer().NewSprite(nil).Play(a) }),
	"atlas":       async(loadAtlas, "good.atlas", func(s *drowse.Scene, a *atlas.Atlas) { a.NewSprite(s.NewLayer(), "left") }),
	"map":         loadMap("good.tmj"),
	"font":        async(text.LoadFont, "font.ttf", showFont),
	"bitmap font": async(text.LoadFont, "font.fnt", showFont),
	"late font":   func(s *drowse.Scene, done func(error)) { showFont(s, text.LoadFontAsync(s, "font.ttf", done)) },
	"sound":       async(sound.Load, "silence.wav", play),
	"stream":      async(sound.Stream, "silence.wav", play),
	"save":        async(saveTime, "time", func(*drowse.Scene, string) {}),
	"post":        func(s *drowse.Scene, done func(error)) { go s.Post(func() { done(nil) }) },
}

// failing has the loaders that give up after some of their images have arrived, and free those.
var failing = map[string]loader{"bad atlas": async(loadAtlas, "bad.atlas", nil), "bad map": loadMap("bad.tmj")}

func start(t *testing.T, setup func(*drowse.App) error) *fakewindow.Window {
	folder := t.TempDir()
	for _, name := range []string{"XDG_DATA_HOME", "HOME", "APPDATA"} {
		t.Setenv(name, folder)
	}
	program := desktop.Program{Name: "races", Assets: assets(), Args: []string{"--window-size=16x16"}}
	w := fakewindow.Play(t, program, core.Config{Title: "Races"}, setup)
	if w.Over {
		t.Fatal(w.Err)
	}
	return w
}

// keepBusy changes, in each tick, what the loaders share with the game.
func keepBusy(app *drowse.App) error {
	sound.SetPaused(app, true) // so that no device is opened
	label, ticks := text.New(app.NewLayer(), "", text.Style{}), 0
	app.While("busy", func(drowse.Tick) bool {
		ticks++
		app.SetMipmaps(ticks%2 == 0)
		app.SetBackground(drowse.Color(ticks))
		label.SetText(strconv.Itoa(ticks % 10))
		app.NewScene().Close()
		return true
	})
	return nil
}

func TestLoadersOverlapTicks(t *testing.T) {
	w := start(t, keepBusy)
	// The first round's scene stays open. The others close after more and more ticks, with loads under way.
	for round := range 8 {
		s, waiting := w.App.NewScene(), 0
		for want, all := range map[error]map[string]loader{nil: loaders, fs.ErrNotExist: failing} {
			for name, load := range all {
				waiting++
				load(s, func(err error) {
					waiting--
					if !errors.Is(err, want) {
						t.Errorf("%s: got %v, want %v", name, err, want)
					}
				})
			}
		}
		for tick := 0; waiting > 0 && (round == 0 || tick < 1<<round); tick++ {
			w.Advance(fakewindow.Interval)
			if w.Over {
				t.Fatal(w.Err)
			}
			time.Sleep(100 * time.Microsecond)
		}
		if round > 0 {
			s.Close()
		}
	}
}

func TestMapsAndSoundsLoadTogether(t *testing.T) {
	var maps [4]*tilemap.Map
	start(t, func(app *drowse.App) error {
		var jobs []func() error
		var read sync.WaitGroup // so that all the maps are shown at about the same time
		read.Add(len(maps))
		options := tilemap.Options{Prepare: func(*tiled.Map) error { read.Done(); read.Wait(); return nil }}
		for i := range maps {
			jobs = append(jobs,
				func() (err error) { maps[i], err = tilemap.Load(app.Scene, "good.tmj", options); return err },
				func() error { _, err := sound.Load(app.Scene, "silence.wav"); return err })
		}
		return app.Together(jobs...)
	})
	for i, m := range maps {
		if !m.Layer("ground").Alive() {
			t.Errorf("map %d is not shown", i)
		}
	}
}

// Making a package's state may have effects, such as starting the speaker.
func TestAPackagesStateIsMadeOnce(t *testing.T) {
	type state struct{ number int32 }
	var made atomic.Int32
	app := start(t, func(*drowse.App) error { return nil }).App
	var askers sync.WaitGroup
	for range 8 {
		askers.Go(func() {
			ext.PerApp(app, func() *state {
				time.Sleep(5 * time.Millisecond)
				return &state{made.Add(1)}
			})
		})
	}
	askers.Wait()
	if made.Load() != 1 {
		t.Errorf("it was made %d times", made.Load())
	}
}
