package filter

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
	"github.com/drowse-engine/drowse/shader"
)

// switcher runs one Switch. Over a plain background the new scene brings that background along, and so covers the
// old one. Over other scenes it cannot, and the old scene is taken away where the new one appears.
type switcher struct {
	leaving, coming *fader
	start           float32
	covers          bool
}

func (s *switcher) begin() {
	from, to := s.leaving.scene, s.coming.scene
	s.start = 0
	if last := s.leaving.latest[from]; last != nil && last.replaces != nil {
		if last.replaces.scene == to { // the way back
			s.start = 1 - last.shown
		} else {
			last.replaces.show(0, plainly)
		}
	}
	s.leaving.takeOver(1)
	s.coming.takeOver(0)
	s.leaving.hides, s.covers = true, effect.LiesOnBackground(from, to)
	effect.PlaceOver(to, from)
}

func (s *switcher) advance(fraction float32) {
	shown := geom.Lerp(s.start, 1, fraction)
	s.coming.replaces = s.leaving
	switch {
	case !s.coming.inCharge():
		s.coming.replaces = nil
		if !s.leaving.hidden() {
			s.leaving.show(1, plainly)
		}
	case shown >= 1:
		s.coming.replaces = nil
		s.coming.show(1, plainly)
		s.leaving.show(0, plainly)
	case s.covers:
		s.coming.show(shown, backed)
		s.leaving.show(1, plainly)
	default:
		s.coming.show(shown, plainly)
		s.leaving.show(1-shown, inverted)
	}
}

// keepRest follows a transition's passes, and keeps what they have taken away.
//
//drowse:shader
func keepRest(in shader.Pixel, _ struct{}) shader.Color {
	whole := in.Original()
	return whole.Scale(1 - in.Color().A/max(whole.A, 1.0/255))
}
