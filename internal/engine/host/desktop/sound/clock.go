//go:build !js

package sound

import (
	"math"
	"time"
)

// catchUp moves the voices that are on the clock to where they would be, and ends those that are over.
func (m *mixer) catchUp(now time.Time) {
	for _, v := range m.voices {
		if v.timedAt.IsZero() {
			continue
		}
		v.position += now.Sub(v.timedAt).Seconds() * v.speed()
		v.timedAt = now
		if v.position >= float64(v.clip.frames) {
			m.end(v)
		}
	}
}

// setClock decides which voices are on the clock, and sets one timer for the first end. It follows catchUp.
//
// Those are the effects that nobody would hear, so that a muted game leaves the hardware asleep. Without a device
// they are all voices that have an end.
func (m *mixer) setClock(now time.Time) {
	m.sweep()
	first := math.Inf(1)
	for _, v := range m.voices {
		v.timedAt = time.Time{}
		if !v.paused && !v.loop && !v.ended.Load() && (v.muted() || !m.failedAt.IsZero()) {
			v.timedAt = now
			first = min(first, (float64(v.clip.frames)-v.position)/v.speed())
		}
	}
	if m.timer == nil {
		m.timer = time.AfterFunc(time.Hour, m.ring)
	}
	if math.IsInf(first, 1) {
		m.timer.Stop()
	} else {
		m.timer.Reset(time.Duration(first*float64(time.Second)) + time.Microsecond) // late enough for any rounding
	}
}

func (m *mixer) ring() {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	m.catchUp(now)
	m.setClock(now)
}
