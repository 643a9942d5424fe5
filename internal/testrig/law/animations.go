package law

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// film is an animation and what it was made of.
type film struct {
	*drowse.Animation
	frames    drowse.Sheet
	durations []time.Duration
	essential bool
}

// puppet is a looping animation that the reference plays without the engine, which steps only
// those that it believes to be in view.
type puppet struct {
	film
	clock *loop.Clock
	start time.Duration
}

// animation returns frames of unequal sizes and durations, some of them empty.
func (w *World) animation(st *stage) (f film) {
	longest := pick(w, []time.Duration{60 * time.Millisecond, 400 * time.Millisecond, 3 * time.Second})
	for range 1 + w.IntN(4) {
		f.frames = append(f.frames, pick(w, []*drowse.Image{nil, pick(w, w.dots), w.imageFor(st), w.imageFor(st)}))
		f.durations = append(f.durations, w.duration(longest))
	}
	f.Animation, f.essential = f.frames.TimedAnimation(f.durations...), w.IntN(4) == 0
	f.SetEssential(f.essential)
	return f
}

func (w *World) play(s drowse.Sprite, f film) {
	if !w.Puppets {
		s.Play(f.Animation)
		return
	}
	clock := (*core.Scene)(s.Scene()).DecorationClock()
	if f.essential {
		clock = (*core.Scene)(s.Scene()).Clock()
	}
	s.SetImage(f.frames[0])
	w.puppets[s] = puppet{f, clock, clock.Now()}
}

func (w *World) movePuppets() {
	for s, p := range w.puppets {
		if !s.Alive() {
			delete(w.puppets, s)
			continue
		}
		into, i := (p.clock.Now()-p.start)%p.Duration(), 0
		for ; into >= p.durations[i]; i++ {
			into -= p.durations[i]
		}
		s.SetImage(p.frames[i])
	}
}

func (w *World) setImage(s drowse.Sprite, img *drowse.Image) {
	delete(w.puppets, s)
	s.SetImage(img)
}

func (w *World) animationChanges() map[string]func() {
	playing := func(fn func(drowse.Sprite)) func() {
		return func() {
			w.sprite(func(s drowse.Sprite) {
				if f := w.animation(w.stageOf(s)); s.Playing() == nil {
					s.Play(f.Animation)
				}
				fn(s)
			})
		}
	}
	return map[string]func(){
		"Sprite.Play": func() { w.sprite(func(s drowse.Sprite) { w.play(s, w.animation(w.stageOf(s))) }) },
		"Sprite.PlayOnce": func() {
			w.sprite(func(s drowse.Sprite) {
				delete(w.puppets, s)
				s.PlayOnce(w.animation(w.stageOf(s)).Animation, pick(w, []func(){nil, s.Remove}))
			})
		},
		"Sprite.SetAnimationSpeed": playing(func(s drowse.Sprite) { s.SetAnimationSpeed(pick(w, []float32{0, -1, w.number(-3, 3), w.number(0, 3)})) }),
		"Sprite.SetFrame":          playing(func(s drowse.Sprite) { s.SetFrame(w.IntN(9) - 2) }),
		"Sprite.OnFrame": playing(func(s drowse.Sprite) {
			fn := pick(w, []func(){
				func() { s.SetTint(s.Tint() ^ 0x404040) },
				func() { s.SetAnimationSpeed(-s.AnimationSpeed()) },
				func() { s.SetFrame(0) },
				s.Remove,
			})
			task := s.OnFrame(s.Playing(), w.IntN(s.Playing().Len()), fn)
			w.app.After(w.duration(3*time.Second), task.Stop)
		}),
		// Only its larger frames may reach into view.
		"animation at the edge": func() {
			w.group(func(g drowse.Group) {
				st := w.stageOf(g)
				at := w.pointIn(st)
				at.X = pick(w, []float32{-w.number(0, 15), st.size.X + w.number(0, 15)})
				w.play(w.addSprite(g, at), w.animation(st))
			})
		},
		"shared animation": func() {
			w.herd(func(h *herd) {
				f := w.animation(w.stageOf(h))
				h.some(w, 1+w.IntN(30), func(s drowse.Sprite) {
					if w.stageOf(s) == w.stageOf(h) {
						w.play(s, f)
					}
				})
			})
		},
		"Scene.After": func() {
			to := w.point()
			w.sprite(func(s drowse.Sprite) {
				s.Scene().After(w.duration(2*time.Second), func() {
					if s.Alive() {
						s.SetPos(to)
					}
				})
			})
		},
	}
}
