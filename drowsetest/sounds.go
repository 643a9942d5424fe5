package drowsetest

// Sound is one playback by package sound, in its current state, or in its final state if it has ended.
type Sound struct {
	// Name is the path or name that the sound was loaded with.
	Name string
	// Volume includes the volume of its group, and the current master volume.
	Volume, Pan, Rate float32
	// Paused is also true while its group or all sound is paused.
	Loop, Paused bool
	// Active is false once the playback has ended. A WAV lasts its true length, and any other file a second.
	Active bool
}

// Sounds returns what the game has played, oldest first: all sounds that are active, and at least
// the last thousand.
func (g *Game) Sounds() []Sound {
	speaker := &g.devices.Speaker
	var all []Sound
	for _, v := range speaker.Voices {
		all = append(all, Sound{
			Name: v.Clip.Name, Volume: v.Mix.Volume * v.GroupMix.Volume * speaker.Volume, Pan: v.Mix.Pan, Rate: v.Mix.Rate,
			Loop: v.Loop, Paused: v.Paused(), Active: v.ActiveAt(speaker.Now()),
		})
	}
	return all
}

// Played returns how many of [Game.Sounds] have the given name.
func (g *Game) Played(name string) (times int) {
	for _, s := range g.Sounds() {
		if s.Name == name {
			times++
		}
	}
	return times
}
