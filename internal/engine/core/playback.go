package core

import (
	"math"
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// playback times the animations of a sprite that has a speed, a chosen frame or frame events.
// It outlasts each animation. Other sprites have none, and a game without any does not link this.
//
// A position is a whole number of nanoseconds into the animation, which keeps counting through the
// loops. So does a frame's serial number. Both are negative before the first loop.
type playback struct {
	speed  float64
	player *player // nil between animations

	since     time.Duration // on the player's clock
	from      float64       // the position then
	unmoved   bool          // from is still the edge at which its frame was entered
	untouched bool          // and that frame is the one that Play chose

	frameEvents
}

// playbacks is those of one app, by their sprites.
type playbacks map[scene.Ref]*playback

func findPlayback(sprite scene.Ref) *playback {
	if a := sprite.Store().Owner.(*App); a.adoptPlayer != nil {
		return playbacksOf(a)[sprite]
	}
	return nil
}

func playbacksOf(a *App) playbacks { return *PerApp(a, func() *playbacks { return &playbacks{} }) }

// playbackOf returns a sprite's playback, which it creates if need be. Its player is nil unless one is playing.
func playbackOf(sprite scene.Ref) *playback {
	p := playerOf(sprite)
	if p != nil && p.ended() { // out of view, so nothing has stopped it yet
		p.stop()
		p = nil
	}
	if b := findPlayback(sprite); b != nil {
		return b
	}
	a := sprite.Store().Owner.(*App)
	all, b := playbacksOf(a), &playback{speed: 1}
	if a.adoptPlayer == nil {
		a.adoptPlayer = func(sprite scene.Ref) {
			if b := all[sprite]; b != nil {
				b.adopt(playerOf(sprite))
				b.reschedule()
			}
		}
	}
	all[sprite] = b
	sprite.OnRemove(func() {
		delete(all, sprite)
		b.stopHandlers()
	})
	if p != nil {
		b.adopt(p)
		b.reschedule()
	}
	return b
}

// adopt takes over the timing of a player, from the moment at which it started.
func (b *playback) adopt(p *player) {
	p.timer.Stop()
	p.timing, b.player = b, p
	b.rewind()
	b.since = p.start
}

func (b *playback) release() {
	b.player = nil
	b.dropEvents()
	b.cancelTimer()
}

func (b *playback) now() time.Duration { return b.player.watch.Clock.Now() }

func (b *playback) rewind() {
	first := 0
	if b.speed < 0 {
		first = len(b.player.animation.frames) - 1
	}
	b.seek(int64(first))
	b.untouched = true
}

// seek enters a frame now.
func (b *playback) seek(serial int64) {
	b.since, b.from, b.unmoved, b.untouched = b.now(), b.entrance(serial), true, false
	b.dropEvents()
	b.reached, b.entering = serial, true
}

// entrance returns the position at which the playback enters a frame, in its direction.
func (b *playback) entrance(serial int64) float64 {
	if b.speed < 0 {
		return b.startOf(serial+1) - 1
	}
	return b.startOf(serial)
}

func (b *playback) startOf(serial int64) float64 {
	a, index := b.player.animation, b.indexOf(serial)
	start := float64((serial-int64(index))/b.length()) * float64(a.Duration())
	if index > 0 {
		start += float64(a.ends[index-1])
	}
	return start
}

func (b *playback) length() int64 { return int64(len(b.player.animation.frames)) }

func (b *playback) indexOf(serial int64) int {
	return int((serial%b.length() + b.length()) % b.length())
}

// direction returns 1, 0 or -1.
func (b *playback) direction() int64 {
	switch {
	case b.speed > 0:
		return 1
	case b.speed < 0:
		return -1
	}
	return 0
}

func (b *playback) position() float64 { return b.from + math.Trunc(float64(b.now()-b.since)*b.speed) }

// serial returns the frame that shows now.
func (b *playback) serial() int64 {
	a, position := b.player.animation, b.position()
	duration := float64(a.Duration())
	if b.player.once {
		position = min(max(position, 0), duration-1)
	}
	loops := math.Floor(position / duration)
	index, _ := slices.BinarySearch(a.ends, time.Duration(position-loops*duration)+1)
	return int64(loops)*b.length() + int64(index)
}

// timeOf returns when the playback, which must be moving, enters a frame.
func (b *playback) timeOf(serial int64) time.Duration {
	return b.since + time.Duration(min(math.Ceil((b.entrance(serial)-b.from)/b.speed), math.MaxInt64/4))
}

// finished implements timing.
func (b *playback) finished() bool {
	position := b.position()
	return b.player.once && (position < 0 || position >= float64(b.player.animation.Duration()))
}

// frame implements timing.
func (b *playback) frame() (index int, until time.Duration) {
	serial := b.serial()
	switch {
	case b.finished():
		until = b.now()
	case b.speed == 0:
		until = held
	default:
		until = b.timeOf(serial + b.direction())
	}
	return b.indexOf(serial), until
}

// settle accounts for the time so far, so that the speed or the clock can change.
func (b *playback) settle() {
	if b.player == nil || b.now() == b.since {
		return
	}
	b.collectEvents()
	b.since, b.from, b.unmoved, b.untouched = b.now(), b.position(), b.unmoved && b.speed == 0, false
}

// reschedule shows the frame for now, and sets the times of the next frame and the next event.
func (b *playback) reschedule() {
	p := b.player
	if p == nil {
		return
	}
	s := LayerOf(p.sprite).Scene()
	p.awaited = p.done != nil || b.hasHandlers()
	if clock := s.animationClock(p.essential || p.once || p.awaited); clock != p.watch.Clock {
		b.settle()
		p.watch.Clock, b.since = clock, clock.Now()
	}
	p.step()
	b.setTimer()
	s.app.newTimer = true // the deadline may have moved
}

// AnimationSpeed returns the speed at which a sprite plays animations.
func AnimationSpeed(sprite scene.Ref) float32 {
	if b := findPlayback(sprite); b != nil {
		return float32(b.speed)
	}
	return 1
}

// SetAnimationSpeed changes it, and keeps the position in the animation.
func SetAnimationSpeed(sprite scene.Ref, speed float32) {
	const slowest, fastest = 1e-6, 1e3
	if !(speed >= slowest || speed <= -slowest) {
		speed = 0
	}
	speed = min(max(speed, -fastest), fastest)
	if speed == AnimationSpeed(sprite) {
		return
	}
	b := playbackOf(sprite)
	b.settle()
	reversed := (speed < 0) != (b.speed < 0)
	b.speed = float64(speed)
	switch {
	case b.player == nil:
	case b.untouched && reversed: // so that Play and the speed may come in either order
		b.rewind()
	case b.unmoved: // or reversing would leave the frame at once
		b.from = b.entrance(b.serial())
	}
	b.reschedule()
}

// Frame returns the index of the frame that a sprite's animation shows, or -1.
func Frame(sprite scene.Ref) int {
	if Playing(sprite) == nil {
		return -1
	}
	return playerOf(sprite).read()
}

// SetFrame moves a sprite's animation to the start of another frame.
func SetFrame(sprite scene.Ref, index int) {
	if Playing(sprite) == nil {
		return
	}
	b := playbackOf(sprite)
	b.untouched = false
	index = b.indexOf(int64(index))
	if index != Frame(sprite) {
		b.seek(int64(index))
		b.reschedule()
	}
}
