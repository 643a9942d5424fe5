package protocol

import "github.com/drowse-engine/drowse/geom"

// Facing is where a character looks. Its values are the rows of a character sheet.
type Facing uint8

// The four directions.
const (
	Down Facing = iota
	Left
	Right
	Up
)

// Pose is where a character is and what it is doing.
type Pose struct {
	Pos     geom.Vec
	Facing  Facing
	Walking bool
}

func (p *Pose) fields(c *codec) {
	c.vec(&p.Pos)
	c.below((*uint8)(&p.Facing), 4)
	c.flag(&p.Walking)
}

// Hello enters a room, and leaves the one that the same Session was in, whichever socket or node held it.
type Hello struct {
	// Session is random, made once when the page loads, and never stored: two tabs are two people. The
	// person's ID follows from it, so a reconnection leaves no duplicate.
	Session [16]byte
	// Attempt is higher in each Hello of a Session. The highest wins.
	Attempt uint32
	Room    string // the map's path in the maps folder, such as "floors/2.tmj", not escaped
	Token   string
	Name    string
	Look    uint8
	Pose    Pose
	View    geom.Rect
	// Receipts says that the page takes a Line and answers it with an Ack. Without it, the Hello is of version 1.
	Receipts bool
}

func (m *Hello) fields(c *codec) {
	version := uint8(1)
	if m.Receipts {
		version = Version
	}
	c.u8(&version)
	if version != 1 && version != Version {
		c.fail(ErrVersion)
	}
	if c.reading {
		m.Receipts = version == Version
	}
	for i := range m.Session {
		c.u8(&m.Session[i])
	}
	c.u32(&m.Attempt)
	c.text(&m.Room)
	c.text(&m.Token)
	c.text(&m.Name)
	c.below(&m.Look, Looks)
	m.Pose.fields(c)
	c.rect(&m.View)
}

// Move reports the sender's pose. An impossible one is answered with a Correction.
type Move struct {
	Pose Pose
	// Epoch is that of the last Correction since the last Hello, or 0.
	// It lets the server ignore the moves that were already on their way.
	Epoch uint8
}

func (m *Move) fields(c *codec) {
	m.Pose.fields(c)
	c.u8(&m.Epoch)
}

// View says which part of the map the sender sees.
type View struct{ Rect geom.Rect }

func (m *View) fields(c *codec) { c.rect(&m.Rect) }

// Emote shows an emote to all who see the sender. The sender gets no echo.
type Emote struct{ Emote uint8 }

func (m *Emote) fields(c *codec) { c.below(&m.Emote, Emotes) }

// Join joins or leaves the meeting at the place of the last Move. Only a meeting that waits for Space needs it:
// others are joined by walking in. Walking out leaves any meeting. Send it again after a Hello.
type Join struct{ Leave bool }

func (m *Join) fields(c *codec) { c.flag(&m.Leave) }
