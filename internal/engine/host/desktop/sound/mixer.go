//go:build !js

package sound

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/host/desktop/sound/output"
)

const (
	// lingerFrames is the silence after which the device is closed. Opening it takes a moment.
	lingerFrames = 2 * output.Rate
	// retryDelay is how long a device that has failed is left alone.
	retryDelay = 5 * time.Second
)

// mixer adds up the voices for the device. While there is no need for that or no device, it ends them by the clock.
type mixer struct {
	device    output.Device
	warn      func(error)
	reportEnd func(id int32)

	mu sync.Mutex
	// voices includes those that have ended and are fading out.
	voices []*voice
	timer  *time.Timer
	// running is true while the device's goroutine exists.
	running, closed, warned bool
	// failedAt is zero unless the device has failed, and has not played since.
	failedAt, filledAt time.Time
	// played counts the frames since the device was opened, and quiet those since a voice needed it.
	played, quiet int
	resampler     resampler
}

// end is for a voice that has finished or is dropped. It needs no lock.
func (m *mixer) end(v *voice) {
	if !v.ended.Swap(true) && v.watched.Load() {
		m.reportEnd(v.id)
	}
}

// update adds the voices that are new, and applies the settings of all.
func (m *mixer) update(voices []*voice, settingsOf func(*voice) settings) {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	m.catchUp(now)
	for _, v := range voices {
		if v.ended.Load() {
			continue
		}
		if v.changedAt.IsZero() {
			m.voices = append(m.voices, v)
			if v.clip.file != nil {
				v.stream = startStream(v.clip, v.loop, m.warn)
			}
		}
		if set := settingsOf(v); set != v.settings {
			v.apply(set)
			v.changedAt = now
		}
	}
	m.setClock(now)
	if !m.running && m.needed() && (m.failedAt.IsZero() || now.Sub(m.failedAt) >= retryDelay) {
		m.running, m.filledAt = true, now
		go m.run()
	}
}

func (m *mixer) needed() bool {
	return !m.closed && slices.ContainsFunc(m.voices, (*voice).needsDevice)
}

// run feeds the device for as long as it is needed.
func (m *mixer) run() {
	for again := true; again; {
		err := m.device(m.fill)
		m.mu.Lock()
		// A device that had been working may have been replaced, as when headphones are unplugged.
		failed := err != nil && m.played < output.Rate
		warn := failed && !m.warned
		for _, v := range m.voices {
			v.gains = gains{} // it fades in on the next device
		}
		m.sweep()
		if failed {
			m.fail()
		}
		again = !failed && m.needed()
		m.running, m.played, m.quiet = again, 0, 0
		m.mu.Unlock()
		if warn {
			m.warn(fmt.Errorf("the game goes on without sound: %w", err))
		}
	}
}

// fail puts the voices on the clock, from the time at which they were last played.
func (m *mixer) fail() {
	now := time.Now()
	m.catchUp(now)
	m.failedAt, m.warned = now, true
	for _, v := range m.voices {
		if v.timedAt.IsZero() && !v.paused && !v.loop {
			v.timedAt = v.changedAt
			if m.filledAt.After(v.changedAt) {
				v.timedAt = m.filledAt
			}
		}
	}
	m.catchUp(now)
	m.setClock(now)
}

// fill is an output.Fill.
func (m *mixer) fill(out []float32) bool {
	clear(out)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.filledAt = time.Now()
	if !m.failedAt.IsZero() {
		m.failedAt = time.Time{}
		m.catchUp(m.filledAt)
		m.setClock(m.filledAt)
	}
	m.played += len(out) / 2
	m.quiet += len(out) / 2
	if m.needed() {
		m.quiet = 0
	}
	for _, v := range m.voices {
		if v.timedAt.IsZero() && !v.render(out, &m.resampler) {
			v.gains = gains{}
			m.end(v)
		}
	}
	m.sweep()
	for i, sample := range out {
		out[i] = min(max(sample, -1), 1)
	}
	return m.quiet < lingerFrames && !m.closed
}

// sweep removes the voices that have ended and faded out.
func (m *mixer) sweep() {
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool {
		gone := v.ended.Load() && v.silent()
		if gone && v.stream != nil {
			v.stream.close()
		}
		return gone
	})
}

func (m *mixer) close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.closed = true
	for _, v := range m.voices {
		v.ended.Store(true)
		v.gains = gains{}
	}
	m.setClock(time.Now())
}
