package drowsetest

// Sound is one playing of a file by package sound, as it stands now or stood at its end.
type Sound struct {
	// Name is the path or name that it was loaded by.
	Name string
	// Volume includes the master volume as it is now.
	Volume, Pan, Rate float32
	Loop, Paused      bool
	// Active is false once it has ended. A WAV lasts its true length, and any other file a second.
	Active bool
}

// Sounds returns what the game has played, oldest first: all that are active, and at least the last thousand.
func (g *Game) Sounds() []Sound {
	speaker := &g.devices.Speaker
	var all []Sound
	for _, v := range speaker.Voices {
		all = append(all, Sound{
			Name: v.Clip.Name, Volume: v.Mix.Volume * speaker.Volume, Pan: v.Mix.Pan, Rate: v.Mix.Rate,
			Loop: v.Loop, Paused: v.Mix.Paused, Active: v.ActiveAt(speaker.Now()),
		})
	}
	return all
}

// Played returns how many of [Game.Sounds] have a name.
func (g *Game) Played(name string) (times int) {
	for _, s := range g.Sounds() {
		if s.Name == name {
			times++
		}
	}
	return times
}
