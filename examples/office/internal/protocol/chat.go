package protocol

// Post sends a line to those of To who are still in the sender's meeting or bubble, and to nobody
// else. It is answered by a Receipt, and then by a Heard for each listener whose page has the line.
// Posting a line again is safe, because no page shows it twice.
type Post struct {
	Serial uint32 // differs for each line of a Session, and is never 0
	Text   string
	To     []ID
	// Meeting replaces To if there are more than MaxListeners. The line goes to all of that meeting.
	Meeting string
}

// MaxListeners is the most people that a Post can name.
const MaxListeners = 32

func (m *Post) fields(c *codec) {
	c.serial(&m.Serial)
	c.text(&m.Text)
	c.ids(&m.To, MaxListeners)
	c.text(&m.Meeting)
}

// Query asks which of To have a posted line, wherever in the room they are. It is answered by a Heard for each who has.
type Query struct {
	Serial uint32
	To     []ID
}

func (m *Query) fields(c *codec) {
	c.serial(&m.Serial)
	c.ids(&m.To, MaxListeners)
}

// Receipt answers a Post.
type Receipt struct {
	Serial  uint32
	Refused Reason // TooFast, NobodyListens, or 0 for a line that is on its way
}

func (m *Receipt) fields(c *codec) {
	c.u32(&m.Serial)
	c.u8((*uint8)(&m.Refused))
}

// LineID names a posted line.
type LineID struct {
	From   ID
	Serial uint32
}

func (id *LineID) fields(c *codec) {
	c.id(&id.From)
	c.u32(&id.Serial)
}

// Line is someone else's Post. A page that does not use receipts gets a Said instead.
type Line struct {
	LineID
	Name string
	Text string
}

func (m *Line) fields(c *codec) {
	m.LineID.fields(c)
	c.text(&m.Name)
	c.text(&m.Text)
}

// Ack confirms a Line and all that came before it on the same socket.
type Ack struct{ LineID }

// Heard tells the sender of a Post that one listener's page has it.
type Heard struct {
	Serial uint32
	By     ID
}

func (m *Heard) fields(c *codec) {
	c.u32(&m.Serial)
	c.id(&m.By)
}

// Say sends a line to whoever is in the sender's meeting or bubble, with no receipt. It comes back
// as a Said. Pages of version 1 send it.
type Say struct{ Text string }

func (m *Say) fields(c *codec) { c.text(&m.Text) }

// Said is a line of chat that needs no Ack.
type Said struct {
	From ID
	Name string
	Text string
}

func (m *Said) fields(c *codec) {
	c.id(&m.From)
	c.text(&m.Name)
	c.text(&m.Text)
}
