package sound

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
)

// Group is a set of sounds with one volume, which pause together. Its settings apply to the voices
// that are playing and to later ones. It lasts as long as the app.
type Group struct {
	mixer *mixer
	id    int32
	controls
	// sent is what the speaker was last told.
	sent device.GroupMix
}

// Effects returns the group that the sounds from [Load] and [Decode] start in.
func Effects(app *drowse.App) *Group { return mixerOf(app).effects }

// Music returns the group that the sounds from [Stream] start in.
func Music(app *drowse.App) *Group { return mixerOf(app).music }

// NewGroup adds a group, as for speech. [Sound.SetGroup] puts a sound in it.
func NewGroup(app *drowse.App) *Group {
	g := mixerOf(app).addGroup()
	g.send() // all sound may be paused
	return g
}

// Volume returns the group's volume, which is 1 by default.
func (g *Group) Volume() float32 { return g.volume }

// SetVolume sets the group's volume, from 0 to 1, which multiplies the volume of its voices.
func (g *Group) SetVolume(volume float32) {
	setClamped(&g.volume, volume, 0, 1)
	g.send()
}

// Paused returns what [Group.SetPaused] last set.
func (g *Group) Paused() bool { return g.paused }

// SetPaused is the package's [SetPaused] for this group alone.
func (g *Group) SetPaused(paused bool) {
	g.paused = paused
	g.send()
}

// SetPauseWhileHidden is the package's [SetPauseWhileHidden] for this group alone.
func (g *Group) SetPauseWhileHidden(pause bool) {
	g.pauseWhileHidden = pause
	g.mixer.watchVisibility()
}

func (g *Group) send() {
	m := g.mixer
	hidden := !m.app.Status().Visible
	mix := device.GroupMix{Volume: g.volume, Paused: g.holds(hidden) || m.master.holds(hidden)}
	if mix != g.sent && m.speaker != nil {
		g.sent = mix
		m.speaker.SetGroupMix(g.id, mix)
	}
}
