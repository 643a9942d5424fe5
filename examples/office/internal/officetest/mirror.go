package officetest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// Mirror is what a page knows from the batches that it got.
type Mirror struct {
	You     protocol.ID
	People  map[protocol.ID]protocol.Person
	InView  map[protocol.ID]protocol.Pose
	Bubbles map[protocol.ID]protocol.Bubble

	Batches, Departures int
	StaleMaps           int
	Chat                []string // "name: text"
	LastLine            protocol.LineID
	Receipts            []protocol.Receipt
	Heard               []protocol.Heard
	Emotes              []protocol.Emoted
	Corrections         []protocol.Correction
	Refusals            []protocol.Reason
}

// Apply applies a batch. It returns an error if the batch breaks the protocol's promises.
func (m *Mirror) Apply(batch []byte) error {
	messages, err := protocol.Decode(batch)
	if err != nil {
		return err
	}
	m.Batches++
	for _, message := range messages {
		if !m.apply(message) {
			return fmt.Errorf("unexpected %T %+v", message, message)
		}
	}
	return nil
}

func (m *Mirror) apply(message protocol.Message) (expected bool) {
	switch e := message.(type) {
	case *protocol.Welcome:
		m.You, m.People = e.You, map[protocol.ID]protocol.Person{}
		m.InView, m.Bubbles = map[protocol.ID]protocol.Pose{}, map[protocol.ID]protocol.Bubble{}
	case *protocol.Person:
		m.People[e.ID] = *e
	case *protocol.Gone:
		_, expected = m.People[e.ID]
		delete(m.People, e.ID)
		delete(m.InView, e.ID)
		m.Departures++
		return expected
	case *protocol.Moved:
		_, listed := m.People[e.ID]
		m.InView[e.ID] = e.Pose
		return listed && e.ID != m.You
	case *protocol.Hidden:
		_, person := m.InView[e.ID]
		_, bubble := m.Bubbles[e.ID]
		delete(m.InView, e.ID)
		delete(m.Bubbles, e.ID)
		return person || bubble
	case *protocol.Bubble:
		m.Bubbles[e.ID] = *e
	case *protocol.Emoted:
		m.Emotes = append(m.Emotes, *e)
	case *protocol.Said:
		m.Chat = append(m.Chat, e.Name+": "+e.Text)
	case *protocol.Line:
		m.Chat, m.LastLine = append(m.Chat, e.Name+": "+e.Text), e.LineID
	case *protocol.Receipt:
		m.Receipts = append(m.Receipts, *e)
	case *protocol.Heard:
		m.Heard = append(m.Heard, *e)
	case *protocol.StaleMap:
		m.StaleMaps++
	case *protocol.Correction:
		m.Corrections = append(m.Corrections, *e)
	case *protocol.Refusal:
		m.Refusals = append(m.Refusals, e.Reason)
	default:
		return false
	}
	return true
}

// String lists by name who is in the room, who is in view and who shares a bubble, as in "here Ann Bob; sees Bob; (Ann Bob)".
func (m *Mirror) String() string {
	names := func(ids []protocol.ID) string {
		var list []string
		for _, id := range ids {
			list = append(list, " "+m.People[id].Name)
		}
		slices.Sort(list)
		return strings.Join(list, "")
	}
	var here, seen []protocol.ID
	for id := range m.People {
		here = append(here, id)
	}
	for id := range m.InView {
		seen = append(seen, id)
	}
	var bubbles []string
	for _, b := range m.Bubbles {
		bubbles = append(bubbles, "; ("+strings.TrimSpace(names(b.Members))+")")
	}
	slices.Sort(bubbles)
	return "here" + names(here) + "; sees" + names(seen) + strings.Join(bubbles, "")
}
