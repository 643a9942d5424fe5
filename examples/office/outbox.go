package main

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/examples/office/internal/smalljson"
)

// deliveryTime is how long a line waits to be posted, and then how long it waits to be confirmed.
const deliveryTime = 5 * time.Second

// outbox is the visitor's own lines that have not yet reached all of their listeners.
type outbox struct {
	link   *link
	lines  []*ownLine
	serial uint32 // of the last line
}

type ownLine struct {
	serial   uint32
	text     string
	missing  []protocol.Person // the listeners who have not confirmed it
	unposted []protocol.Person // those of them to whom it has yet to go, on this connection
	timer    *drowse.Task      // while it is pending

	heard      bool // some listener has confirmed it
	unanswered bool // a Post of it waits for its Receipt
	inDoubt    bool // it went out on a lost connection, and may have arrived
}

// lineState is one of the visitor's lines in the page's chat.
type lineState struct {
	Serial  uint32 `json:"serial"`
	Name    string `json:"name"`
	Text    string `json:"text"`
	Pending bool   `json:"pending"`
	Retry   bool   `json:"retry"`   // it has listeners to try again
	Problem string `json:"problem"` // "" unless it has failed
}

// say takes a line from the page, with the listeners that the writer saw.
func (b *outbox) say(data string) {
	var draft struct {
		Text string
		To   []listener
	}
	if smalljson.Unmarshal(data, &draft) != nil {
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
	if line := b.find(parseSerial(data)); line != nil && line.timer == nil {
		b.begin(line)
	}
}

// discard forgets a line that the page no longer shows.
func (b *outbox) discard(data string) {
	if line := b.find(parseSerial(data)); line != nil {
		b.remove(line)
	}
}

func parseSerial(data string) uint32 {
	serial, _ := strconv.ParseUint(data, 10, 32) // an error gives 0, which no line has
	return uint32(serial)
}

func (b *outbox) find(serial uint32) *ownLine {
	if i := slices.IndexFunc(b.lines, func(line *ownLine) bool { return line.serial == serial }); i >= 0 {
		return b.lines[i]
	}
	return nil
}

func (b *outbox) remove(line *ownLine) {
	line.timer.Stop()
	b.lines = slices.DeleteFunc(b.lines, func(other *ownLine) bool { return other == line })
}

func (b *outbox) begin(line *ownLine) {
	if len(line.missing) == 0 {
		b.fail(line, "Nobody was listening.")
		return
	}
	line.unposted = slices.Clone(line.missing)
	b.wait(line)
	b.show(line, "")
	b.post(line)
}

func (b *outbox) wait(line *ownLine) {
	line.timer.Stop()
	line.timer = b.link.office.app.AfterRealTime(deliveryTime, func() { b.expire(line) })
}

// post sends a pending line to those of its listeners who are there. It waits for the others, who may be reconnecting.
func (b *outbox) post(line *ownLine) {
	if !b.link.welcomed {
		return
	}
	m := &protocol.Post{Serial: line.serial, Text: line.text}
	line.unposted = slices.DeleteFunc(line.unposted, func(p protocol.Person) bool {
		listens := b.link.chat.listens(p.ID)
		if listens {
			m.To = append(m.To, p.ID)
		}
		return listens
	})
	if len(m.To) == 0 {
		return
	}
	if len(m.To) > protocol.MaxListeners {
		m.Meeting, m.To = b.link.chat.meeting, nil
	}
	line.unanswered = true
	b.wait(line)
	b.link.send(m)
}

// flush posts the lines that were waiting, and asks what became of those that went out on a lost connection.
func (b *outbox) flush() {
	for _, line := range b.lines {
		if line.inDoubt {
			line.inDoubt = false
			b.query(line)
		}
		if line.timer != nil {
			b.post(line)
		}
	}
}

func (b *outbox) query(line *ownLine) {
	for people := range slices.Chunk(line.missing, protocol.MaxListeners) {
		m := &protocol.Query{Serial: line.serial}
		for _, p := range people {
			m.To = append(m.To, p.ID)
		}
		b.link.send(m)
	}
}

// interrupt notes that no answer will come for the lines that are out.
func (b *outbox) interrupt() {
	for _, line := range b.lines {
		line.inDoubt = line.inDoubt || line.wentOut()
		line.unposted, line.unanswered = slices.Clone(line.missing), false
	}
}

// wentOut reports whether the line has been posted to someone who has not confirmed it.
func (line *ownLine) wentOut() bool { return len(line.unposted) < len(line.missing) }

func (b *outbox) receipt(m *protocol.Receipt) {
	line := b.find(m.Serial)
	if line == nil {
		return
	}
	line.unanswered = false
	if m.Refused == protocol.TooFast {
		b.fail(line, "That was too fast.")
	} else if m.Refused != 0 {
		b.fail(line, "Nobody was listening.")
	}
}

// confirm takes a listener's word that they have a line, even if it has failed in the meantime.
func (b *outbox) confirm(m *protocol.Heard) {
	line := b.find(m.Serial)
	if line == nil {
		return
	}
	if !line.heard {
		b.link.office.me.avatar.speak(line.text)
	}
	hasIt := func(p protocol.Person) bool { return p.ID == m.By }
	line.heard, line.missing, line.unposted = true, slices.DeleteFunc(line.missing, hasIt), slices.DeleteFunc(line.unposted, hasIt)
	if len(line.missing) == 0 {
		b.remove(line)
		b.settle(line, "")
	} else if line.timer == nil {
		b.fail(line, "") // it now names fewer people
	}
}

func (b *outbox) expire(line *ownLine) {
	switch {
	case !b.link.welcomed:
		b.fail(line, "You were offline.")
	case line.unanswered:
		b.fail(line, "The server did not answer.")
		b.link.redial()
	case line.wentOut():
		b.fail(line, "No answer came.")
	default:
		b.fail(line, "They had left the talk. Use Edit to send it to whoever listens now.")
	}
}

// fail marks a line as not sent. The cause is a sentence, or "".
func (b *outbox) fail(line *ownLine, cause string) {
	problem := "Not sent."
	if line.heard {
		problem = "Not sent to " + names(line.missing) + "."
	}
	b.settle(line, strings.TrimSpace(problem+" "+cause))
}

// settle ends the wait for a line.
func (b *outbox) settle(line *ownLine, problem string) {
	line.timer.Stop()
	line.timer = nil
	b.show(line, problem)
}

func (b *outbox) show(line *ownLine, problem string) {
	o := b.link.office
	o.page.show("line", lineState{line.serial, o.profile.Name, line.text, line.timer != nil, len(line.missing) > 0, problem})
}
