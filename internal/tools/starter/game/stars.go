package main

import (
	"slices"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/tween"
)

// stars is the map's objects of the class "star", and the score.
type stars struct {
	left  []drowse.Node
	score int
	label *text.Label
}

func newStars(app *drowse.App, level *tilemap.Map) *stars {
	hud := app.NewLayer()
	hud.SetFixed(true)
	s := &stars{label: text.New(hud, "", text.Style{Size: 11, Bold: true, Color: 0xffe27a, Outline: 1.5, OutlineColor: 0x2b2440})}
	s.label.SetOrigin(geom.V(0, 0))
	s.label.SetPos(geom.V(7, 5))
	for _, object := range level.Data.ObjectsOfClass("star") {
		s.left = append(s.left, level.Node(object))
	}
	s.showScore()
	return s
}

// collect takes a star that touches reach, if there is one.
func (s *stars) collect(reach geom.Rect) {
	i := slices.IndexFunc(s.left, func(star drowse.Node) bool { return star.Bounds().Overlaps(reach) })
	if i < 0 {
		return
	}
	star := s.left[i]
	s.left = slices.Delete(s.left, i, i+1)
	s.score++
	s.showScore()

	const rise = 300 * time.Millisecond
	tween.Start(star.Scene(),
		tween.Parallel(tween.Pos(star, star.Pos().Add(geom.V(0, -18)), rise), tween.Alpha(star, 0, rise)),
		tween.Call(star.Remove),
	)
}

func (s *stars) showScore() {
	if len(s.left) == 0 {
		s.label.SetText("You found them all!")
		return
	}
	s.label.SetText("Stars: " + strconv.Itoa(s.score) + " of " + strconv.Itoa(s.score+len(s.left)))
}
