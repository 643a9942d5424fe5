package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/sound"
)

// The colors that the code draws with.
const (
	night drowse.Color = 0x1d1b4b
	ink   drowse.Color = 0x2a2347
	cream drowse.Color = 0xfff6e0
	gold  drowse.Color = 0xffd45e
	lilac drowse.Color = 0xcdbdf5
	coral drowse.Color = 0xff8a8a
	grass drowse.Color = 0x3d8a80

	paleLilac drowse.Color = 0xe6dcff
)

var pajamas = []drowse.Color{0xff7b84, 0xffb454, 0xffe36e, 0x8fe08a, 0x6cc4ff, 0x9d94ff, 0xff9fdc}

// artScale is how many world units one pixel covers, for most images.
const artScale = 0.5

// The frames of folk.png and folk-large.png.
const (
	frameClothes = iota
	frameAwake
	frameAsleep
	frameCheering
)

// assets is all that the game loads. It belongs to the main scene, so it outlives every screen.
type assets struct {
	folk, largeFolk, plants, icons        drowse.Sheet
	sleepingMoon, wakingMoon              *drowse.Image
	house, tree, sheep, ram, post, star   *drowse.Image
	cloud, crag, springboard, stars, mist *drowse.Image
	glow, pool                            *drowse.Image

	wake, doze, crash, burst, heave, bleat, twinkle, card, win, music *sound.Sound
}

func load(s *drowse.Scene) (*assets, error) {
	image := func(to **drowse.Image, path string) func() error {
		return func() (err error) { *to, err = s.LoadImage(path); return err }
	}
	// The game can do without any sound, and one that failed to load is silent.
	optional := func(to **sound.Sound, open func(*drowse.Scene, string) (*sound.Sound, error), path string) func() error {
		return func() error {
			loaded, err := open(s, path)
			if err != nil {
				println("playing without a sound:", err.Error())
			}
			*to = loaded
			return nil
		}
	}
	effect := func(to **sound.Sound, path string) func() error { return optional(to, sound.Load, path) }
	var a assets
	var folk, largeFolk, plants, icons, moons, props *drowse.Image
	err := s.Together(
		image(&folk, "folk.png"), image(&largeFolk, "folk-large.png"), image(&moons, "moon.png"),
		image(&props, "props.png"), image(&plants, "plants.png"), image(&icons, "icons.png"),
		image(&a.cloud, "cloud.png"), image(&a.crag, "crag.png"), image(&a.springboard, "springboard.png"),
		image(&a.glow, "glow.png"), image(&a.pool, "pool.png"), image(&a.stars, "stars.png"), image(&a.mist, "mist.png"),
		effect(&a.wake, "wake.wav"), effect(&a.doze, "doze.wav"), effect(&a.crash, "crash.wav"),
		effect(&a.burst, "burst.wav"), effect(&a.heave, "heave.wav"), effect(&a.bleat, "bleat.wav"),
		effect(&a.twinkle, "star.wav"), effect(&a.card, "card.wav"), effect(&a.win, "win.wav"),
		optional(&a.music, sound.Stream, "music.wav"),
	)
	if err != nil {
		return nil, err
	}
	// A large crowd and the HUD show these at a fraction of their size, where they would shimmer.
	for _, img := range []*drowse.Image{folk, largeFolk, plants, icons, moons, props} {
		img.SetMipmaps(true)
	}
	a.folk, a.largeFolk = folk.Sheet(48, 64), largeFolk.Sheet(144, 192)
	a.plants, a.icons = plants.Sheet(48, 48), icons.Sheet(192, 192)
	moon, prop := moons.Sheet(400, 400), props.Sheet(224, 240)
	a.sleepingMoon, a.wakingMoon = moon[0], moon[1]
	a.house, a.tree, a.sheep, a.ram, a.post = prop[0], prop[1], prop[2], prop[3], prop[4]
	a.star = prop[5].Sub(56, 120, 112, 112)
	return &a, nil
}
