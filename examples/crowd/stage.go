package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/shape"
)

// stage shows all that stands on the island. A batch sorts as one node, so everything that the folk
// can walk behind has to be in their batch. The props come first, and then the folk, each with two
// parts: the clothes and the body.
type stage struct {
	*assets
	rules *rules.Game

	shadows, figures drowse.Batch
	shadow           *drowse.Image
	props            []prop
	folk             []figure
	places           []geom.Vec // of the folk
	// moonRise lifts the moon off the ground at the end.
	moonRise float32
	// moonMiddle goes where the moon does, which is a batch's item and so cannot be followed.
	moonMiddle drowse.Group
}

// figure is how one of the folk is shown.
type figure struct {
	pos     geom.Vec
	frame   int
	stride  float32 // steps taken
	lying   float32 // from 0, upright, to 1
	bright  float32 // from 0, in the dark, to 1
	clothes drowse.Color
}

// The parts of one of the folk. A prop has only the first.
const (
	clothesPart = iota
	bodyPart
)

const (
	dusk      drowse.Color = 0xc4c2ee // the tint of those outside the light
	shadeTint drowse.Color = 0xa8102a40
)

func newStage(layer drowse.Layer, a *assets, r *rules.Game) *stage {
	s := &stage{assets: a, rules: r, shadow: shape.Circle(10).Image()}
	s.shadows, s.figures = layer.NewBatch(nil, 0), layer.NewBatchWithParts(0, nil, nil)
	s.figures.SetSort(drowse.SortByY)
	s.moonMiddle = layer.NewGroup()

	// A hidden fill has the GPU's program compiled now, and not in the middle of the first flash.
	warmUp := layer.NewSprite(a.star)
	warmUp.SetVisible(false)
	material.Fill(warmUp, drowse.White, 1)
	return s
}

// show brings the picture up to date with the rules.
func (s *stage) show(dt float32) {
	s.listProps()
	s.addNewFolk()
	s.rules.World.DrawPositions(s.places)
	s.shadows.Edit(func(shadows []drowse.Pose) {
		s.figures.Edit(func(figures []drowse.Pose) {
			s.poseProps(shadows, figures)
			s.poseFolk(shadows[len(s.props):], figures[len(s.props):], dt)
		})
	})
}

func (s *stage) addNewFolk() {
	props, n := len(s.props), len(s.rules.Folk)
	s.shadows.Resize(props+n, nil)
	s.figures.Resize(props+n, nil)
	for i := len(s.folk); i < n; i++ {
		f := figure{stride: float32(i) * 0.37, clothes: pajamas[int(s.rules.Folk[i].Family)%len(pajamas)]}
		f.clothes = f.clothes.Lerp(drowse.White, float32(i%5)/16)
		if s.rules.Folk[i].Mood == rules.Asleep {
			f.lying = 1
		}
		s.folk, s.places = append(s.folk, f), append(s.places, geom.Vec{})
		s.shadows.SetLook(props+i, drowse.Look{Image: s.shadow, Scale: geom.V(0.95, 0.42)})
		s.figures.SetPartLook(props+i, clothesPart, s.folkLook(i, frameClothes))
		s.tintFolk(i)
	}
}

func (s *stage) folkLook(i, frame int) drowse.Look {
	return drowse.Look{Image: s.assets.folk[frame], Scale: uniform(artScale), OriginShift: geom.V(0, 0.42), FlipX: i%2 == 0}
}

func (s *stage) poseFolk(shadows, figures []drowse.Pose, dt float32) {
	s.showMoods(dt)
	folk := s.folk
	shadows, figures = shadows[:len(folk)], figures[:len(folk)]
	for i, pos := range s.places[:len(folk)] {
		f, shadow, figure := &folk[i], &shadows[i], &figures[i]
		f.pos, f.stride = pos, f.stride+geom.Clamp(pos.Dist(f.pos)/34, 0, 6*dt)
		shadow.Pos, shadow.Rotation, shadow.Tint = pos, 0, shadeTint
		figure.Pos, figure.Rotation, figure.Tint = pos, 0.2*triangleWave(f.stride), drowse.White
		if f.lying > 0 {
			side := float32(i%2*2 - 1)
			figure.Pos.X -= 11 * side * f.lying
			figure.Rotation = figure.Rotation*(1-f.lying) + 1.45*side*f.lying
		}
	}
}

// showMoods lets each of the folk lie down, get up, brighten or darken.
func (s *stage) showMoods(dt float32) {
	cheering := s.rules.Heaving() || s.rules.Won()
	for i := range s.folk {
		f, frame := &s.folk[i], frameAwake
		lying, bright := -7*dt, -3*dt
		switch s.rules.Folk[i].Mood {
		case rules.Asleep:
			frame, lying = frameAsleep, 3*dt
		case rules.Guided:
			bright = 6 * dt
			if cheering {
				frame = frameCheering
			}
		}
		if frame != f.frame {
			f.frame = frame
			s.figures.SetPartLook(len(s.props)+i, bodyPart, s.folkLook(i, frame))
		}
		if bright = geom.Clamp(f.bright+bright, 0, 1); bright != f.bright {
			f.bright = bright
			s.tintFolk(i)
		}
		f.lying = geom.Clamp(f.lying+lying, 0, 1)
	}
}

func (s *stage) tintFolk(i int) {
	f, item := &s.folk[i], len(s.props)+i
	dark := 1 - f.bright
	s.figures.SetPartTint(item, clothesPart, f.clothes.Lerp(night, 0.22*dark))
	s.figures.SetPartTint(item, bodyPart, drowse.White.Lerp(dusk, dark))
}
