package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
)

const (
	tagHeight     = 19 // in screen units, like everything in a tag
	tagRise       = floor.SpriteRise + frameSize/2
	balloonLength = 80 // characters; the chat panel has the whole line
	emoteTime     = 3 * time.Second
	speechTime    = 5 * time.Second
)

var (
	nameStyle   = text.Style{Size: 12, Bold: true, Color: drowse.White}
	speechStyle = text.Style{Size: 14, Color: ink, Wrap: 220, Align: text.Center}
)

// stage is the layers that people are drawn in. They outlast any one map.
type stage struct {
	art    art
	ground drowse.Layer // bubbles and the goal of a walk
	bodies drowse.Layer
	tags   drowse.Layer // above the whole map, so that a name shows behind a wall
	zoom   float32
}

// avatar is a character with its name tag.
type avatar struct {
	stage   *stage
	look    *look
	body    drowse.Group
	sprite  drowse.Sprite
	tag     drowse.Group
	plate   shape.Shape
	name    *text.Label
	balloon drowse.Group
	expiry  *drowse.Task
}

func (s *stage) newAvatar() *avatar {
	a := &avatar{stage: s, look: &s.art.looks[0], body: s.bodies.NewGroup(), tag: s.tags.NewGroup()}
	a.body.NewSprite(s.art.shadow).SetPos(geom.V(0, floor.BodySize/2-2))
	a.sprite = a.body.NewSprite(nil)
	a.sprite.SetPos(geom.V(0, -floor.SpriteRise))
	a.plate = shape.New(a.tag, shape.Figure{})
	a.name = text.New(a.tag, "", nameStyle)
	a.name.SetPos(geom.V(0, -tagHeight/2-2))
	a.fitZoom()
	return a
}

// setAppearance sets the name, the color behind it and the look, which shows from the next pose.
func (a *avatar) setAppearance(name string, color drowse.Color, l *look) {
	a.look = l
	a.name.SetText(name)
	plate := geom.Around(a.name.Pos(), geom.V(a.name.Size().X+14, tagHeight))
	a.plate.SetFigure(shape.RoundedRect(plate, tagHeight/2).Fill(color))
}

func (a *avatar) place(pos geom.Vec) {
	a.body.SetPos(pos)
	a.tag.SetPos(pos.Sub(geom.V(0, tagRise)))
}

func (a *avatar) pose(p protocol.Pose) {
	a.place(p.Pos)
	if p.Walking {
		a.sprite.Play(a.look.walk[p.Facing])
	} else {
		a.sprite.SetImage(a.look.stand[p.Facing])
	}
}

// fitZoom keeps the tag at one size on the screen.
func (a *avatar) fitZoom() { a.tag.SetScale(geom.V(1, 1).Scale(1 / a.stage.zoom)) }

func (a *avatar) setVisible(visible bool) {
	a.body.SetVisible(visible)
	a.tag.SetVisible(visible)
}

func (a *avatar) emote(i uint8) {
	icon := a.newBalloon(geom.V(42, 42), emoteTime).NewSprite(a.stage.art.emotes[i])
	icon.SetScale(geom.V(2, 2))
}

func (a *avatar) speak(line string) {
	if letters := []rune(line); len(letters) > balloonLength {
		line = string(letters[:balloonLength]) + "…"
	}
	size := text.Measure(a.tag.Scene(), line, speechStyle).Add(geom.V(22, 14))
	text.New(a.newBalloon(size, speechTime), line, speechStyle)
}

// newBalloon puts an empty balloon over the name for a while, with (0, 0) in its middle.
func (a *avatar) newBalloon(size geom.Vec, stay time.Duration) drowse.Group {
	a.expiry.Stop()
	a.balloon.Remove()
	a.tag.Raise()
	a.balloon = a.tag.NewGroup()
	bottom := size.Y / 2
	a.balloon.SetPos(geom.V(0, -tagHeight-10-bottom).Round())
	shape.New(a.balloon, shape.RoundedRect(geom.Around(geom.Vec{}, size), 12).Fill(paper).Stroke(ink, 1.5))
	shape.New(a.balloon, shape.Polygon(geom.V(-7, bottom-1), geom.V(7, bottom-1), geom.V(0, bottom+7)).Fill(ink))
	shape.New(a.balloon, shape.Polygon(geom.V(-6, bottom-2), geom.V(6, bottom-2), geom.V(0, bottom+5)).Fill(paper))
	a.expiry = a.tag.Scene().After(stay, a.balloon.Remove)
	return a.balloon
}

func (a *avatar) remove() {
	a.expiry.Stop()
	a.body.Remove()
	a.tag.Remove()
}
