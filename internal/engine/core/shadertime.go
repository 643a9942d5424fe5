package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// shaderPeriod is when the shaders' time starts over, so that a float32 holds it to a quarter of a millisecond.
const shaderPeriod = time.Hour

// shading is the code that only a game with shaders links.
type shading struct {
	afterSync, stayAwake func(*App)
	deadline             func(*App) (wait time.Duration, found bool)
}

var timedShader = loop.Cause{What: "a shader that reads the time"}

// ShaderTime returns the time for the shaders of a scene's nodes and cameras.
func ShaderTime(s *Scene) scene.Time {
	if s.shaderTime == nil {
		s.mustBeOpen()
		s.shaderTime = new(s.app.Store.Shaders().NewTime())
		s.app.shading = &shading{(*App).advanceShaders, (*App).stayAwakeForShaders, (*App).shaderDeadline}
		s.onClose.Add(loop.Cause{}, func() {
			s.shaderTime.Free()
			s.shaderTime = nil
		})
	}
	return *s.shaderTime
}

// SetShaderInterval has the time of a scene's shaders advance in steps. Zero advances it in every frame.
func SetShaderInterval(s *Scene, interval time.Duration) { s.shaderInterval = interval }

// shaderNow returns the time of the decoration clock at the shaders' last step.
func (s *Scene) shaderNow() time.Duration {
	now := s.decorations.Now()
	return now - now%max(s.shaderInterval, 1)
}

func (s *Scene) shaderSeconds() float32 { return float32((s.shaderNow() % shaderPeriod).Seconds()) }

// advanceShaders brings the shaders' times up to now, and damages what reads them.
func (a *App) advanceShaders() {
	for _, s := range a.scenes {
		t := s.shaderTime
		if t != nil && t.Set(s.shaderSeconds()) {
			s.eachStage(func(st *stage, _ bool) {
				for _, l := range st.layers {
					a.Store.DamageTimed(l.Tree)
				}
			})
		}
	}
	if a.viewEffects.afterSync != nil {
		a.viewEffects.afterSync(a)
	}
}

// eachStage visits a scene's own stage and those of its textures, and says whether the user sees each.
func (s *Scene) eachStage(visit func(st *stage, shown bool)) {
	visit(&s.stage, !s.hidden)
	for _, t := range s.app.textures {
		if t.scene == s {
			visit(&t.stage, t.surface.Shown())
		}
	}
}

// showsTime reports whether the user sees a shader of the scene whose time is running.
func (s *Scene) showsTime() (shows bool) {
	if s.shaderTime == nil || !s.decorations.Running() {
		return false
	}
	s.eachStage(func(st *stage, shown bool) {
		shows = shows || shown && st.showsTimedEffect() ||
			slices.ContainsFunc(st.layers, func(l *StageLayer) bool { return s.app.Store.ShowsTimed(l.Tree) })
	})
	return shows
}

func (a *App) stayAwakeForShaders() {
	for _, s := range a.scenes {
		if s.shaderInterval == 0 && s.showsTime() {
			a.KeepAwake(timedShader)
		}
	}
}

// shaderDeadline returns the real time until a shader that the user sees takes its next step.
func (a *App) shaderDeadline() (wait time.Duration, found bool) {
	for _, s := range a.scenes {
		if s.shaderInterval > 0 && s.showsTime() {
			d, _ := s.decorations.Until(s.shaderNow() + s.shaderInterval)
			if !found || d < wait {
				wait, found = d, true
			}
		}
	}
	return wait, found
}
