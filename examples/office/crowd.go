package main

import (
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

const (
	// glideSeconds is a little longer than the gap between moves, so a late batch makes nobody stutter.
	glideSeconds = 0.25
	// glideMargin is how far outside the view a character's tag may still reach in.
	glideMargin = 96
)

// crowd is the other people in the room, as the server has reported them.
type crowd struct {
	stage   *stage
	page    *page
	me      protocol.ID
	people  map[protocol.ID]protocol.Person
	near    map[protocol.ID]*neighbor
	bubbles map[protocol.ID]*bubble

	regrouped bool // people or bubbles have changed since the chat last looked
}

// neighbor is someone in the zones that the view touches.
type neighbor struct {
	*avatar
	goal  protocol.Pose
	speed float32 // 0 once it stands at the goal
}

type bubble struct {
	ring    shape.Shape
	members []protocol.ID
}

// listing is a row of the page's list of who is here.
type listing struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Look    uint8  `json:"look"`
	Meeting string `json:"meeting"`
	You     bool   `json:"you"`
}

func newCrowd(s *stage, p *page) *crowd {
	return &crowd{
		stage: s, page: p,
		people: map[protocol.ID]protocol.Person{}, near: map[protocol.ID]*neighbor{}, bubbles: map[protocol.ID]*bubble{},
	}
}

const pageIDBase = 36

// pageID is text, since JavaScript's numbers cannot hold an ID.
func pageID(id protocol.ID) string { return strconv.FormatUint(uint64(id), pageIDBase) }

func (c *crowd) clear() {
	for id := range c.near {
		c.hide(id)
	}
	for id := range c.bubbles {
		c.hide(id)
	}
	clear(c.people)
	c.page.show("forget", nil)
}

func (c *crowd) setPerson(p protocol.Person) {
	c.people[p.ID], c.regrouped = p, true
	c.page.show("person", listing{pageID(p.ID), p.Name, p.Look, p.Meeting, p.ID == c.me})
	if n := c.near[p.ID]; n != nil {
		c.setAppearance(n, p)
		n.advance(0)
	}
}

func (c *crowd) setAppearance(n *neighbor, p protocol.Person) {
	n.setAppearance(p.Name, night.WithAlpha(0.8), &c.stage.art.looks[p.Look])
}

func (c *crowd) removePerson(id protocol.ID) {
	c.hide(id)
	delete(c.people, id)
	c.regrouped = true
	c.page.show("gone", pageID(id))
}

// hide takes a person or a bubble out of view.
func (c *crowd) hide(id protocol.ID) {
	if n := c.near[id]; n != nil {
		n.remove()
		delete(c.near, id)
	}
	if b := c.bubbles[id]; b != nil {
		b.ring.Remove()
		delete(c.bubbles, id)
		c.regrouped = true
	}
}

// move glides someone to a pose. If the movement is not visible, they jump instead, so that the
// game can keep sleeping.
func (c *crowd) move(id protocol.ID, to protocol.Pose) {
	scene := c.stage.bodies.Scene()
	n := c.near[id]
	if n == nil {
		n = &neighbor{avatar: c.stage.newAvatar()}
		n.body.SetPos(to.Pos)
		c.near[id] = n
		c.setAppearance(n, c.people[id])
	}
	from, view := n.body.Pos(), scene.Camera().View().Grow(glideMargin)
	distance := from.Dist(to.Pos)
	n.goal, n.speed = to, distance/glideSeconds
	if !to.Walking {
		n.speed = max(n.speed, floor.WalkSpeed)
	}
	if !scene.App().Status().Visible || distance > protocol.MaxStep || !view.Contains(from) && !view.Contains(to.Pos) {
		n.body.SetPos(to.Pos)
	}
	n.advance(0)
}

func (n *neighbor) advance(dt float32) {
	pos := n.body.Pos().Toward(n.goal.Pos, n.speed*dt)
	if pos == n.goal.Pos || dt > 0 && pos == n.body.Pos() { // or the step is too small for a float32
		pos, n.speed = n.goal.Pos, 0
	}
	n.pose(protocol.Pose{Pos: pos, Facing: n.goal.Facing, Walking: n.speed > 0})
}

func (c *crowd) glide(dt float32) {
	for _, n := range c.near {
		if n.speed > 0 {
			n.advance(dt)
		}
	}
}

func (c *crowd) finishGlides() { c.glide(2 * glideSeconds) }

func (c *crowd) fitZoom() {
	for _, n := range c.near {
		n.fitZoom()
	}
}

func (c *crowd) showBubble(m *protocol.Bubble) {
	b := c.bubbles[m.ID]
	if b == nil {
		b = &bubble{ring: shape.New(c.stage.ground, shape.Figure{})}
		c.bubbles[m.ID] = b
	}
	b.members, c.regrouped = m.Members, true
	edge := paper.WithAlpha(0.8)
	if slices.Contains(m.Members, c.me) {
		edge = gold
	}
	b.ring.SetFigure(shape.Circle(protocol.BubbleRadius).Fill(paper.WithAlpha(0.22)).Stroke(edge, 1.5))
	b.ring.SetPos(m.Center.Sub(geom.V(0, floor.SpriteRise)))
}

// companions returns the others in the visitor's meeting or bubble.
func (c *crowd) companions() (others []protocol.Person) {
	if meeting := c.people[c.me].Meeting; meeting != "" {
		for id, p := range c.people {
			if p.Meeting == meeting && id != c.me {
				others = append(others, p)
			}
		}
		return others
	}
	for _, b := range c.bubbles {
		if !slices.Contains(b.members, c.me) {
			continue
		}
		for _, id := range b.members {
			if p, listed := c.people[id]; listed && id != c.me {
				others = append(others, p)
			}
		}
	}
	return others
}

// clearance returns the distance from p to the nearest neighbor, capped at most.
func (c *crowd) clearance(p geom.Vec, most float32) float32 {
	for _, n := range c.near {
		most = min(most, p.Dist(n.goal.Pos))
	}
	return most
}
