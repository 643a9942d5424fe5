package protocol

import "github.com/drowse-engine/drowse/geom"

// ID names a person or a bubble. It is never 0.
type ID uint64

// Welcome answers a Hello and invalidates all earlier messages. Between sending a Hello and the
// Welcome with the same Attempt, ignore everything but a Refusal and the chat.
type Welcome struct {
	You     ID
	Attempt uint32
}

func (m *Welcome) fields(c *codec) {
	c.id(&m.You)
	c.u32(&m.Attempt)
}

// Person adds someone to the list of who is in the room, or updates them. The receiver is listed too.
// It comes before any Moved about them.
type Person struct {
	ID      ID
	Name    string
	Look    uint8
	Meeting string // the meeting that they are in, or ""; those with the same one share a chat
}

func (m *Person) fields(c *codec) {
	c.id(&m.ID)
	c.text(&m.Name)
	c.below(&m.Look, Looks)
	c.text(&m.Meeting)
}

// Gone takes someone off the list and out of view.
type Gone struct{ ID ID }

func (m *Gone) fields(c *codec) { c.id(&m.ID) }

// Moved gives the pose of someone in view, and brings them into view if they were not.
// It is never about the receiver.
type Moved struct {
	ID   ID
	Pose Pose
}

func (m *Moved) fields(c *codec) {
	c.id(&m.ID)
	m.Pose.fields(c)
}

// Hidden takes a person or a bubble out of view. A bubble that ends is hidden too.
type Hidden struct{ ID ID }

func (m *Hidden) fields(c *codec) { c.id(&m.ID) }

// Emoted is an emote by someone in view.
type Emoted struct {
	ID    ID
	Emote uint8
}

func (m *Emoted) fields(c *codec) {
	c.id(&m.ID)
	c.below(&m.Emote, Emotes)
}

// Bubble adds or updates a group of people who stand together. It goes to its members and to all who see its center.
// The receiver is in the bubble whose Members list it, until that one is Hidden or stops listing it.
// While nodes catch up with each other, a member may for a moment be missing from the list of who is here.
type Bubble struct {
	ID      ID
	Center  geom.Vec
	Members []ID
}

// The rules of bubbles.
const (
	PairDistance = 64 // two who stand this close form a bubble
	BubbleRadius = 48 // others join within this distance of its center, and members leave beyond it
	MaxMembers   = 4
)

func (m *Bubble) fields(c *codec) {
	c.id(&m.ID)
	c.vec(&m.Center)
	c.ids(&m.Members, MaxMembers)
}

// Correction puts the receiver back at Pos. Its later moves must carry Epoch.
type Correction struct {
	Pos   geom.Vec
	Epoch uint8
}

func (m *Correction) fields(c *codec) {
	c.vec(&m.Pos)
	c.u8(&m.Epoch)
}

// Refusal rejects a request. Text is a sentence to show to the user.
type Refusal struct {
	Reason Reason
	Text   string
}

func (m *Refusal) fields(c *codec) {
	c.u8((*uint8)(&m.Reason))
	c.text(&m.Text)
}

// Reason is the cause of a Refusal.
type Reason uint8

// After these the server closes the socket, and the same Hello would be refused again.
const (
	WrongVersion Reason = iota + 1
	WrongToken
	NoSuchRoom
	BadMessage
	Replaced // a later Hello of the same Session took over
)

// After these the server closes the socket, and the page should reconnect.
const (
	Full Reason = iota + 64
	Flooding
	ShuttingDown
)

// After these the socket stays open. Only the one line, Emote or Join is lost.
const (
	TooFast Reason = iota + 128
	NobodyListens
)

// Final reports whether the page should stop reconnecting.
func (r Reason) Final() bool { return r < Full }
