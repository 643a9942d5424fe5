package core

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// settingsTracker notices changes to what is not a record: scenes, cameras, the order of layers
// and the app's own settings. It compares snapshots, so a value that is set and set back is no
// change, and a new field of sceneSettings, cameraSettings or layerSettings needs no code here.
type settingsTracker struct {
	synced, traced, current snapshot
	traces                  uint64
}

type snapshot struct {
	app     appSnapshot
	scenes  []sceneSnapshot
	cameras []cameraSnapshot
	layers  []layerSnapshot // once for each camera that shows the layer
}

type appSnapshot struct {
	background       frame.Color
	policy           Policy
	offList          string
	pauseWhileHidden bool
}

type sceneSnapshot struct {
	sceneSettings
	scene     *Scene
	paused    bool
	speed     float64
	callbacks int // a new one needs a tick to run in
}

type cameraSnapshot struct {
	cameraSettings
	camera *Camera
	layers int // how many it shows
}

type layerSnapshot struct {
	layerSettings
	layer *StageLayer
}

// differ reports whether the settings have changed since the last sync.
func (t *settingsTracker) differ(a *App) bool {
	t.current.take(a)
	return !t.current.equal(&t.synced)
}

// sync is differ, and then accepts the changes.
func (t *settingsTracker) sync(a *App) (changed bool) {
	changed = t.differ(a)
	t.synced, t.current = t.current, t.synced
	if !a.Trace {
		t.traced = snapshot{} // so that it keeps no closed scene
	}
	return changed
}

// version returns a number that rises when the settings have changed since the last call.
func (t *settingsTracker) version(a *App) uint64 {
	t.current.take(a)
	if !t.current.equal(&t.traced) {
		t.traced, t.current = t.current, t.traced
		t.traces++
	}
	return t.traces
}

func (s *snapshot) take(a *App) {
	clear(s.scenes) // so that a closed scene can be collected
	clear(s.cameras)
	clear(s.layers)
	s.app = appSnapshot{a.config.Background, a.power.policy, a.offList, a.pauseWhileHidden}
	s.scenes, s.cameras, s.layers = s.scenes[:0], s.cameras[:0], s.layers[:0]
	for _, sc := range a.scenes {
		s.scenes = append(s.scenes, sceneSnapshot{sc.sceneSettings, sc, sc.clock.Paused, sc.clock.Speed, sc.updates.Added() + sc.beforeDraw.Added()})
		s.addStage(&sc.stage)
	}
	for _, t := range a.textures {
		s.addStage(&t.stage)
	}
}

func (s *snapshot) addStage(st *stage) {
	for _, c := range st.cameras {
		before := len(s.layers)
		for _, l := range st.layers {
			if c.draws(l) {
				s.layers = append(s.layers, layerSnapshot{l.layerSettings, l})
			}
		}
		s.cameras = append(s.cameras, cameraSnapshot{c.cameraSettings, c, len(s.layers) - before})
	}
}

func (s *snapshot) equal(other *snapshot) bool {
	return s.app == other.app && slices.Equal(s.scenes, other.scenes) &&
		slices.Equal(s.cameras, other.cameras) && slices.Equal(s.layers, other.layers)
}
