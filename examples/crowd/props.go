package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/tween"
)

// prop is a thing on the stage other than the folk. A prop without an image is not drawn.
type prop struct {
	img      *drowse.Image
	foot     geom.Vec
	scale    float32
	shadow   float32 // half its width
	rotation float32
	// lift, if set, holds the middle of the image that far above its foot.
	lift float32
	// shines is true for a prop that needs no lantern to be bright.
	shines bool
	// glow, from 0 to 1, is how much of it is filled with gold.
	glow float32
}

const (
	postsInAGate = 16
	// moonItem is the moon's index among the props.
	moonItem = 0
	// unlit is the tint of a prop far from the lantern.
	unlit drowse.Color = 0xb0aee4
)

// listProps describes the current state of the props, always the same ones in the same order.
func (s *stage) listProps() {
	r := s.rules
	s.props = append(s.props[:0], s.moonProp())
	for _, h := range r.Houses {
		var p prop
		if h.Body.Alive() {
			p = prop{img: s.house, foot: h.Body.Pos(), scale: 0.66 + 0.14*h.Knocked, shadow: 56}
			p.rotation, p.glow = 0.1*h.Knocked*triangleWave(9*r.Now), 0.5*h.Knocked*h.Knocked
		}
		s.props = append(s.props, p)
	}
	for _, t := range r.Trees {
		var p prop
		if t.Body.Alive() {
			p = prop{img: s.tree, foot: t.Body.Pos(), scale: 0.62, shadow: 36}
		}
		s.props = append(s.props, p)
	}
	for i, sheep := range r.Sheep {
		p := prop{img: s.sheep, foot: sheep.Body.DrawPos(), shadow: 38}
		p.scale = artScale + 0.012*triangleWave(0.4*r.Now+0.3*float32(i))
		if !sheep.Lane.Empty() {
			p.img, p.scale, p.rotation = s.ram, 0.62, 0.12*triangleWave(5*r.Now)
		}
		s.props = append(s.props, p)
	}
	for _, star := range r.Stars {
		p := prop{foot: star.Pos, scale: 0.6, lift: 40 + 5*triangleWave(0.7*r.Now), rotation: 0.2 * triangleWave(0.45*r.Now)}
		if !star.Found {
			p.img, p.shadow, p.shines = s.star, 20, true
		}
		s.props = append(s.props, p)
	}
	for i, m := range r.Island.Meadows[:len(r.Island.Meadows)-1] {
		for j := range postsInAGate {
			var p prop
			if i >= r.Stage {
				y := m.Bridge.At(geom.V(0, float32(j)/(postsInAGate-1))).Y
				p = prop{img: s.post, foot: geom.V(m.Exit.X+float32(j%2*16-8), y), scale: 0.6, shadow: 18}
			}
			s.props = append(s.props, p)
		}
	}
}

func (s *stage) moonProp() prop {
	moon := s.rules.Moon
	pos := moon.Body.DrawPos()
	p := prop{
		img: s.sleepingMoon, shines: true, foot: pos.Add(geom.V(0, 0.3*moon.Radius)),
		scale: moon.Radius / 200, shadow: moon.Radius, lift: 0.85*moon.Radius + s.moonRise,
		rotation: pos.Sub(s.rules.Island.Start).Dot(geom.V(1, 0.4)) / 110,
	}
	if s.rules.Won() {
		p.img, p.rotation = s.wakingMoon, 0
	}
	return p
}

func (s *stage) poseProps(shadows, figures []drowse.Pose) {
	for i, p := range s.props {
		look := drowse.Look{Image: p.img, Scale: uniform(p.scale), Z: p.lift}
		if p.lift == 0 {
			look.OriginShift.Y = 0.38
		}
		s.figures.SetLook(i, look)
		figures[i] = drowse.Pose{Pos: p.foot.Sub(geom.V(0, p.lift)), Rotation: p.rotation, Tint: s.lightOn(p)}
		if i == moonItem {
			s.moonMiddle.SetPos(figures[i].Pos)
		} else {
			material.FillItem(s.figures, i, gold, p.glow)
		}

		shadow := drowse.Look{Scale: geom.V(p.shadow/10, p.shadow/24)}
		if p.img != nil {
			shadow.Image = s.shadow
		}
		s.shadows.SetLook(i, shadow)
		shadows[i] = drowse.Pose{Pos: p.foot.Add(geom.V(0, 6)), Tint: shadeTint}
	}
}

// lightOn returns a prop's tint, which is white inside the lantern's ring and fades outside it.
func (s *stage) lightOn(p prop) drowse.Color {
	if p.shines {
		return drowse.White
	}
	return drowse.White.Lerp(unlit, geom.Clamp(p.foot.Dist(s.rules.Lantern)/s.rules.Light()-1, 0, 1))
}

// flashMoon covers the moment in which the moon grows or wakes.
func (s *stage) flashMoon() {
	if scene := s.figures.Scene(); !scene.App().Status().ReducedMotion {
		tween.Start(scene, material.FlashItem(s.figures, moonItem, drowse.White, 500*time.Millisecond))
	}
}
