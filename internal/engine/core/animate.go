package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// longestFrame keeps the sum of the frames from overflowing.
const longestFrame = 1000 * time.Hour

// Animation is drowse.Animation.
type Animation struct {
	essential bool // the power policy does not slow or hold it

	frames []*scene.Image
	ends   []time.Duration
	strip  *scene.Image
}

// NewAnimation returns an animation that shows each frame for its duration.
func NewAnimation(frames []*scene.Image, duration func(i int) time.Duration) *Animation {
	if len(frames) == 0 {
		panic("drowse: an animation needs at least one frame")
	}
	a := &Animation{frames: frames}
	var end time.Duration
	for i := range frames {
		end += min(max(duration(i), time.Millisecond), longestFrame)
		a.ends = append(a.ends, end)
	}
	return a
}

// Duration returns the length of one loop.
func (a *Animation) Duration() time.Duration { return a.ends[len(a.ends)-1] }

type player struct {
	sprite    scene.Ref
	animation *Animation
	clock     *loop.Clock
	start     time.Duration
	due       time.Duration // of the next frame
	once      bool
	done      func()
	cause     loop.Cause
}

// players is the sprites that play an animation. The frame is computed from the clock, so
// a sprite that is out of view needs no tick, and shows the right frame when it comes into view.
type players struct {
	list  []player
	index map[scene.Ref]int
	ended []player
}

// Play starts an animation, unless the sprite is looping that one already. Nil stops it.
func Play(sprite scene.Ref, animation *Animation, once bool, done func()) {
	ps := playersOf(sprite)
	at, playing := ps.index[sprite]
	if playing {
		if old := &ps.list[at]; old.animation == animation && !once && !old.once {
			return
		}
		ps.remove(at)
	}
	if animation == nil {
		return
	}
	if ps.index == nil {
		ps.index = map[scene.Ref]int{}
	}
	s := LayerOf(sprite).Scene()
	clock := s.animationClock(animation, once)
	now := clock.Now()
	ps.index[sprite] = len(ps.list)
	ps.list = append(ps.list, player{sprite, animation, clock, now, now + animation.ends[0], once, done, loop.CauseHere("animation started")})
	sprite.SetImage(animation.frames[0])
}

// Playing returns the animation that a sprite plays, or nil.
func Playing(sprite scene.Ref) *Animation {
	ps := playersOf(sprite)
	if at, ok := ps.index[sprite]; ok {
		return ps.list[at].animation
	}
	return nil
}

func playersOf(sprite scene.Ref) *players { return &sprite.Store().Owner.(*App).players }

func (ps *players) remove(at int) {
	last := len(ps.list) - 1
	ps.index[ps.list[last].sprite] = at
	delete(ps.index, ps.list[at].sprite)
	ps.list[at], ps.list[last] = ps.list[last], player{}
	ps.list = ps.list[:last]
}

// finish ends the play-once animations that have reached their end, before the game's callbacks run.
func (ps *players) finish(a *App) {
	for i := len(ps.list) - 1; i >= 0; i-- {
		switch p := &ps.list[i]; {
		case !p.sprite.Alive():
			ps.remove(i)
		case p.once && p.clock.Now() >= p.start+p.animation.Duration():
			p.sprite.SetImage(p.animation.frames[len(p.animation.frames)-1])
			if p.done != nil {
				ps.ended = append(ps.ended, *p)
			}
			a.Stats.note(p.cause)
			ps.remove(i)
		}
	}
	for _, p := range slices.Backward(ps.ended) {
		if p.sprite.Alive() { // an earlier callback may have removed it
			p.done()
		}
	}
	clear(ps.ended)
	ps.ended = ps.ended[:0]
}

func (ps *players) advance() (changed bool) {
	for i := range ps.list {
		p := &ps.list[i]
		if now := p.clock.Now(); now >= p.due && p.sprite.Alive() {
			into, index := (now-p.start)%p.animation.Duration(), 0
			for into >= p.animation.ends[index] {
				index++
			}
			p.due, changed = now-into+p.animation.ends[index], true
			p.sprite.SetImage(p.animation.frames[index])
		}
	}
	return changed
}

// next returns the real time until a visible sprite changes its frame, or until an animation with a callback ends.
func (ps *players) next(a *App, invisible bool) (wait time.Duration, cause loop.Cause, found bool) {
	for i := range ps.list {
		p := &ps.list[i]
		at := p.due
		switch {
		case !p.sprite.Alive():
			continue
		case !invisible && len(p.animation.frames) > 1 && a.Store.Onscreen(p.sprite.Address()):
		case p.done != nil:
			at = p.start + p.animation.Duration()
		default:
			continue
		}
		if d, ok := p.clock.Until(at); ok && (!found || d < wait) {
			wait, cause, found = d, p.cause, true
		}
	}
	return wait, cause, found
}
