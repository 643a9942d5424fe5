package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/sound"
)

// The frames of props.png.
const (
	propJar = iota
	propRedCottage
	propGreenCottage
	propOrangeCottage
	propWhiteBoat
	propPinkBoat
	propBlueJelly
	propPinkJelly
	propMillTower
	propMillSails
	propBalloon
	propObservatory
	propWhale
	propLoom
	propForge
	propStar
)

// The frames of icons.png that follow those of the buildings and the ideas.
const (
	signLight = iota
	signStar
	signFlare
	signSun
	signLock
	signCog
)

// assets is all that the game loads.
type assets struct {
	stars, mountains, cloud, waves, aurora, beam, glitter, glow, sun, island, lighthouse *drowse.Image
	skies, seas, props, guests, skins, buildingIcons, ideaIcons, signs                   drowse.Sheet

	tap, build, idea, star, catch, flare, sunrise, music *sound.Sound
}

func load(s *drowse.Scene) (*assets, error) {
	var a assets
	var skies, props, guests, skins, icons *drowse.Image
	var jobs []func() error
	image := func(to **drowse.Image, name string) {
		jobs = append(jobs, func() (err error) { *to, err = s.LoadImage(name + ".png"); return err })
	}
	// The game can do without any sound, and one that failed to load is silent.
	audio := func(to **sound.Sound, open func(*drowse.Scene, string) (*sound.Sound, error), name string) {
		jobs = append(jobs, func() (err error) {
			if *to, err = open(s, name+".wav"); err != nil {
				println("playing without a sound:", err.Error())
			}
			return nil
		})
	}
	for name, to := range map[string]**drowse.Image{
		"skies": &skies, "props": &props, "guests": &guests, "skins": &skins, "icons": &icons, "stars": &a.stars,
		"mountains": &a.mountains, "cloud": &a.cloud, "waves": &a.waves, "aurora": &a.aurora, "beam": &a.beam,
		"glitter": &a.glitter, "glow": &a.glow, "sun": &a.sun, "island": &a.island, "lighthouse": &a.lighthouse,
	} {
		image(to, name)
	}
	for name, to := range map[string]**sound.Sound{
		"tap": &a.tap, "build": &a.build, "idea": &a.idea, "star": &a.star, "catch": &a.catch, "flare": &a.flare, "sunrise": &a.sunrise,
	} {
		audio(to, sound.Load, name)
	}
	audio(&a.music, sound.Stream, "music")
	if err := s.Together(jobs...); err != nil {
		return nil, err
	}
	// A phone shows these at a fraction of their size, where they would be jagged.
	for _, img := range []*drowse.Image{props, guests, icons, a.island, a.lighthouse, a.sun, a.glitter} {
		img.SetMipmaps(true)
	}
	strips, all := skies.Sheet(4, 512), icons.Sheet(112, 112)
	a.skies, a.seas = strips[:len(hours)], strips[len(hours):]
	a.props, a.guests, a.skins = props.Sheet(240, 224), guests.Sheet(168, 168), skins.Sheet(96, 96)
	a.buildingIcons, all = all[:rules.Kinds], all[rules.Kinds:]
	a.ideaIcons, a.signs = all[:len(rules.Ideas)], all[len(rules.Ideas):]
	return &a, nil
}
