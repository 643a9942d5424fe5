package sound

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// controls is what a game sets on a group, or on all sound.
type controls struct {
	volume                   float32
	paused, pauseWhileHidden bool
}

func (c controls) holds(hidden bool) bool { return c.paused || c.pauseWhileHidden && hidden }

type mixer struct {
	app            *drowse.App
	speaker        device.Speaker
	master         controls
	groups         []*Group
	effects, music *Group
	onStatus       *drowse.Task
}

func mixerOf(app *drowse.App) *mixer {
	return ext.PerApp(app, func() *mixer {
		m := &mixer{app: app, speaker: ext.Devices(app).Speaker, master: controls{volume: 1}}
		m.effects, m.music = m.addGroup(), m.addGroup()
		if m.speaker != nil {
			m.speaker.Start(app.Post)
		}
		return m
	})
}

func (m *mixer) addGroup() *Group {
	g := &Group{mixer: m, id: int32(len(m.groups)), controls: controls{volume: 1}, sent: device.GroupMix{Volume: 1}}
	m.groups = append(m.groups, g)
	return g
}

func (m *mixer) sendGroups() {
	for _, g := range m.groups {
		g.send()
	}
}

// watchVisibility listens in a scene that the game cannot close.
func (m *mixer) watchVisibility() {
	if m.onStatus == nil {
		m.onStatus = ext.RealTime(m.app).OnStatus(m.sendGroups)
	}
	m.sendGroups()
}

// Volume returns the master volume, which is 1 by default.
func Volume(app *drowse.App) float32 { return mixerOf(app).master.volume }

// SetVolume sets the master volume, from 0 to 1, which multiplies the volume of every voice.
func SetVolume(app *drowse.App, volume float32) {
	if m := mixerOf(app); setClamped(&m.master.volume, volume, 0, 1) && m.speaker != nil {
		m.speaker.SetVolume(m.master.volume)
	}
}

// Paused returns what [SetPaused] last set.
func Paused(app *drowse.App) bool { return mixerOf(app).master.paused }

// SetPaused pauses all sound, or resumes each voice from where it was. A voice or a group that was
// paused by itself stays paused. Voices that start meanwhile wait, but of an effect that is played
// several times only the newest voice does.
func SetPaused(app *drowse.App, paused bool) {
	m := mixerOf(app)
	m.master.paused = paused
	m.sendGroups()
}

// SetPauseWhileHidden sets whether all sound pauses while [drowse.Status.Visible] is false, as in a
// hidden tab. It leaves [Paused] alone.
func SetPauseWhileHidden(app *drowse.App, pause bool) {
	m := mixerOf(app)
	m.master.pauseWhileHidden = pause
	m.watchVisibility()
}

// setClamped clamps value and stores it, ignoring NaN, and reports whether the field changed.
func setClamped(field *float32, value, lo, hi float32) bool {
	value = min(max(value, lo), hi)
	if !(value >= lo) || value == *field {
		return false
	}
	*field = value
	return true
}
