package core

import (
	"math"
	"slices"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// longestFrame keeps the sum of the frames from overflowing.
const longestFrame = 1000 * time.Hour

// held is the time of a frame or an event that does not come.
const held time.Duration = math.MaxInt64

// Animation is drowse.Animation.
type Animation struct {
	essential bool // the power policy does not slow or hold it

	frames []*scene.Image
	ends   []time.Duration
	sizes  geom.Rect // the least and the greatest of the frames
	strip  *scene.Image
}

// NewAnimation returns an animation that shows each frame for its duration.
func NewAnimation(frames []*scene.Image, duration func(i int) time.Duration) *Animation {
	if len(frames) == 0 {
		panic("drowse: an animation needs at least one frame")
	}
	a := &Animation{frames: frames}
	var end time.Duration
	a.sizes.Min = geom.Vec{X: frame.Far, Y: frame.Far}
	for i, img := range frames {
		var size geom.Vec
		if img != nil {
			size = img.Size()
		}
		a.sizes.Min = geom.Vec{X: min(a.sizes.Min.X, size.X), Y: min(a.sizes.Min.Y, size.Y)}
		a.sizes.Max = geom.Vec{X: max(a.sizes.Max.X, size.X), Y: max(a.sizes.Max.Y, size.Y)}
		end += min(max(duration(i), time.Millisecond), longestFrame)
		a.ends = append(a.ends, end)
	}
	return a
}

// Duration returns the length of one loop.
func (a *Animation) Duration() time.Duration { return a.ends[len(a.ends)-1] }

// Len returns the number of frames.
func (a *Animation) Len() int { return len(a.frames) }

// player is a sprite that plays an animation. The frame is computed from the clock, so a sprite
// that is out of view needs no work, and shows the right frame when it comes into view.
type player struct {
	watch     scene.Watch
	sprite    scene.Ref
	animation *Animation
	start     time.Duration
	once      bool
	essential bool // as the animation was when it started
	awaited   bool // a timer ends it, because it has callbacks
	done      func()
	timer     *loop.Task
	timing    timing // nil for one that plays from its first frame at normal speed
	cause     loop.Cause
}

// timing is a playback, behind an interface so that only the games which use one link it.
type timing interface {
	frame() (index int, until time.Duration)
	// finished reports whether an animation that plays once has run out.
	finished() bool
	release()
}

// Unwatched is called as the animation is stopped or its sprite is removed.
func (p *player) Unwatched() {
	p.timer.Stop()
	if p.timing != nil {
		p.timing.release()
	}
}

func playerOf(sprite scene.Ref) *player {
	if w := sprite.Watch(); w != nil {
		p, _ := w.Owner.(*player)
		return p
	}
	return nil
}

// Play starts an animation, unless the sprite is looping that one already. Nil stops it.
func Play(sprite scene.Ref, animation *Animation, once bool, done func()) {
	old := playerOf(sprite)
	if old != nil && old.animation == animation && !once && !old.once && old.essential == animation.essential {
		return
	}
	if animation == nil {
		if old != nil {
			old.stop()
		}
		return
	}
	s := LayerOf(sprite).Scene()
	clock := s.animationClock(once || animation.essential)
	p := &player{sprite: sprite, animation: animation, start: clock.Now(), once: once, essential: animation.essential, cause: loop.CauseHere("animation started")}
	p.done, p.awaited = done, done != nil
	p.watch = scene.Watch{Kind: scene.HasAnimation, Reach: animation.sizes, Clock: clock, Owner: p}
	sprite.SetWatch(&p.watch)
	if s.app.adoptPlayer != nil {
		s.app.adoptPlayer(sprite)
	}
	p.step()
	if done != nil && p.timing == nil {
		p.timer = s.After(p.cause, animation.Duration(), 0, p.finish)
	}
}

// Playing returns the animation that a sprite plays, or nil.
func Playing(sprite scene.Ref) *Animation {
	if p := playerOf(sprite); p != nil && !p.ended() {
		return p.animation
	}
	return nil
}

// ended reports whether an animation that plays once is over. One with a callback ends as that is called.
func (p *player) ended() bool {
	if p.timing != nil {
		return !p.awaited && p.timing.finished()
	}
	return p.once && !p.awaited && p.watch.Clock.Now() >= p.start+p.animation.Duration()
}

// Image returns the frame for now, which a sprite out of view may not hold.
func (p *player) Image() *scene.Image { return p.animation.frames[p.read()] }

// read returns the index of the frame for now, on behalf of the game.
func (p *player) read() int {
	if p.watch.Clock.Now() >= p.watch.Due { // what an update does with the new frame is the animation's doing
		p.sprite.Store().Owner.(*App).prompted = true
	}
	index, _ := p.frame()
	return index
}

// frame returns the frame for now, and the time at which it ends.
func (p *player) frame() (index int, until time.Duration) {
	if p.timing != nil {
		return p.timing.frame()
	}
	a, elapsed := p.animation, p.watch.Clock.Now()-p.start
	if p.once {
		elapsed = min(elapsed, a.Duration()-1)
	}
	into := elapsed % a.Duration()
	index, _ = slices.BinarySearch(a.ends, into+1)
	return index, p.start + elapsed - into + a.ends[index]
}

func (p *player) step() {
	var index int
	index, p.watch.Due = p.frame()
	p.sprite.SetImage(p.animation.frames[index])
}

func (p *player) stop() {
	p.step()
	p.sprite.SetWatch(nil)
}

func (p *player) finish() {
	p.stop()
	if p.done != nil {
		p.done()
	}
}

// eachPlayer visits the players that the user sees, or only those that are due.
func (a *App) eachPlayer(due bool, visit func(*player)) {
	a.watches = a.Store.Animated(a.watches[:0], due)
	for _, w := range a.watches {
		visit(w.Owner.(*player))
	}
	clear(a.watches)
}

func (a *App) advanceAnimations() {
	a.eachPlayer(true, func(p *player) {
		if p.ended() {
			p.stop()
		} else {
			p.step()
		}
	})
}

// nextAnimation returns the real time until a sprite that the user sees changes its frame.
func (a *App) nextAnimation() (wait time.Duration, cause loop.Cause, found bool) {
	a.eachPlayer(false, func(p *player) {
		if d, ok := p.watch.Clock.Until(p.watch.Due); ok && len(p.animation.frames) > 1 && p.watch.Due != held && (!found || d < wait) {
			wait, cause, found = d, p.cause, true
		}
	})
	return wait, cause, found
}
