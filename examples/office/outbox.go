package main

import (
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// deliveryTime is how long a line may be pending.
const deliveryTime = 5 * time.Second

// outbox is the visitor's own lines that have not yet reached all of their listeners.
type outbox struct {
	link   *link
	lines  []*ownLine
	serial uint32 // of the last line
}

type ownLine struct {
	serial  uint32
	text    string
	missing []protocol.Person // the listeners who have not confirmed it
	heard   bool              // some listener has
	timer   *drowse.Task      // while it is pending
	stage   lineStage
	inDoubt bool // it went out on a lost connection, and may have arrived
}

// lineStage is how far a line has got on the present connection.
type lineStage uint8

const (
	unposted lineStage = iota
	posted
	answered
)

// lineState is one of the visitor's lines in the page's chat.
type lineState struct {
	Serial  uint32 `json:"serial"`
	Name    string `json:"name"`
	Text    string `json:"text"`
	Pending bool   `json:"pending"`
	Problem string `json:"problem"` // "" unless it has failed
}

// say takes a line from the page, with the listeners that the writer saw.
func (b *outbox) say(data string) {
	var draft struct {
		Text string
		To   []listener
	}
	if json.Unmarshal([]byte(data), &draft) != nil {
		return
	}
	text := protocol.CleanText(draft.Text, protocol.MaxChat)
	if text == "" {
		return
	}
	b.serial++
	line := &ownLine{serial: b.serial, text: text, missing: b.link.chat.resolve(draft.To)}
	b.lines = append(b.lines, line)
	b.begin(line)
}

// retry sends a failed line again, to those of its listeners who lack it.
func (b *outbox) retry(data string) {
	serial, _ := strconv.ParseUint(data, 10, 32) // no line has the serial 0
	if line := b.find(uint32(serial)); line != nil && line.timer == nil {
		b.begin(line)
	}
}

func (b *outbox) find(serial uint32) *ownLine {
	if i := slices.IndexFunc(b.lines, func(line *ownLine) bool { return line.serial == serial }); i >= 0 {
		return b.lines[i]
	}
	return nil
}

func (b *outbox) begin(line *ownLine) {
	line.stage = unposted
	b.wait(line)
	b.show(line, "")
	b.post(line)
}

func (b *outbox) wait(line *ownLine) {
	line.timer.Stop()
	line.timer = b.link.office.app.AfterRealTime(deliveryTime, func() { b.expire(line) })
}

// post sends a pending line, unless it must wait for the connection or for its listeners to come back.
func (b *outbox) post(line *ownLine) {
	chat := b.link.chat
	present := slices.DeleteFunc(slices.Clone(line.missing), func(p protocol.Person) bool { return !chat.listens(p.ID) })
	if !b.link.welcomed || len(present) == 0 && len(line.missing) > 0 {
		return
	}
	line.stage, line.inDoubt = posted, false
	b.wait(line)
	b.send(line.serial, line.text, present)
}

func (b *outbox) send(serial uint32, text string, to []protocol.Person) {
	m := &protocol.Post{Serial: serial, Text: text}
	if len(to) > protocol.MaxListeners {
		m.Meeting, to = b.link.chat.meeting, nil
	}
	for _, p := range to {
		m.To = append(m.To, p.ID)
	}
	b.link.send(m)
}

// flush posts the lines that were waiting, and asks what became of those that failed with their connection.
func (b *outbox) flush() {
	for _, line := range b.lines {
		if line.timer != nil && line.stage == unposted {
			b.post(line)
		} else if line.timer == nil && line.inDoubt {
			line.inDoubt = false
			b.send(line.serial, "", line.missing)
		}
	}
}

// interrupt notes that no answer will come for the lines that are out.
func (b *outbox) interrupt() {
	for _, line := range b.lines {
		line.stage, line.inDoubt = unposted, line.inDoubt || line.stage != unposted
	}
}

func (b *outbox) receipt(m *protocol.Receipt) {
	line := b.find(m.Serial)
	if line == nil || line.stage != posted {
		return
	}
	line.stage = answered
	switch {
	case m.Refused == protocol.TooFast:
		b.fail(line, "that was too fast")
	case m.Refused != 0:
		b.fail(line, "nobody was listening")
	case len(line.missing) == 0: // in an empty meeting
		b.markHeard(line)
	}
}

// confirm takes a listener's word that they have a line, even if it has failed in the meantime.
func (b *outbox) confirm(m *protocol.Heard) {
	if line := b.find(m.Serial); line != nil {
		line.missing = slices.DeleteFunc(line.missing, func(p protocol.Person) bool { return p.ID == m.By })
		b.markHeard(line)
	}
}

func (b *outbox) markHeard(line *ownLine) {
	if !line.heard {
		b.link.office.me.avatar.speak(line.text)
	}
	line.heard = true
	if len(line.missing) == 0 {
		b.lines = slices.DeleteFunc(b.lines, func(other *ownLine) bool { return other == line })
		b.settle(line, "")
	} else if line.timer == nil {
		b.fail(line, "")
	}
}

func (b *outbox) expire(line *ownLine) {
	switch {
	case !b.link.welcomed:
		b.fail(line, "you are offline")
	case line.stage == unposted:
		b.fail(line, names(line.missing)+" had left the talk")
	case line.stage == posted:
		b.fail(line, "the server did not answer")
		b.link.redial()
	default:
		b.fail(line, "it did not reach "+names(line.missing))
	}
}

func (b *outbox) fail(line *ownLine, cause string) {
	if line.heard {
		b.settle(line, "Not sent to "+names(line.missing)+".")
	} else {
		b.settle(line, "Not sent: "+cause+".")
	}
}

// settle ends the wait for a line.
func (b *outbox) settle(line *ownLine, problem string) {
	line.timer.Stop()
	line.timer = nil
	b.show(line, problem)
}

func (b *outbox) show(line *ownLine, problem string) {
	o := b.link.office
	o.page.show("line", lineState{line.serial, o.profile.Name, line.text, line.timer != nil, problem})
}
