package protocol

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/geom"
)

func samples() []Message {
	pose := Pose{Pos: geom.V(-12.5, 640), Facing: Up, Walking: true}
	view := geom.XYWH(-5, 6, 700, 800)
	return []Message{
		&Hello{Session: [16]byte{1, 15: 2}, Attempt: 3, Room: "étage 2/a.tmj", Token: "t", Name: "Zoë 🙂", Look: 11, Pose: pose, View: view},
		&Move{pose, 7}, &View{view}, &Emote{5}, &Say{"<b>hi</b>"}, &Join{true},
		&Welcome{1 << 63, 9}, &Person{2, "Ann", 3, "Board"}, &Gone{4}, &Moved{5, pose}, &Hidden{6}, &Emoted{7, 1},
		&Bubble{8, pose.Pos, []ID{1, 2, 3, 4}}, &Said{9, "Ann", "hi"}, &Correction{pose.Pos, 2}, &Refusal{Full, "full"},
		&Hello{Receipts: true}, &Post{1, "hi", []ID{2, 3}, ""}, &Post{Serial: 2, Meeting: "Board"}, &Receipt{1, TooFast},
		&Line{LineID{9, 1}, "Ann", "hi"}, &Ack{LineID{9, 1}}, &Heard{1, 2}, &Query{1, []ID{2}}, &Loaded{1 << 31}, &StaleMap{},
	}
}

func TestABatchRoundTrips(t *testing.T) {
	got, err := Decode(Append(nil, samples()...))
	if err != nil || !reflect.DeepEqual(got, samples()) {
		t.Fatalf("got %v, %v", got, err)
	}
}

func TestMalformedMessagesAreErrors(t *testing.T) {
	for _, m := range samples() {
		data := Append(nil, m)
		for n := 1; n < len(data); n++ {
			if _, err := Decode(data[:n]); err == nil {
				t.Errorf("%T cut to %d bytes was accepted", m, n)
			}
		}
	}
	for _, m := range []Message{
		&Hello{Look: Looks}, &Emote{Emotes}, &Say{"\xff"}, &Move{Pose: Pose{Facing: 4}}, &Bubble{Members: make([]ID, 5)},
		&Post{Text: "no serial"}, &Post{Serial: 1, To: make([]ID, MaxListeners+1)},
		&Move{Pose: Pose{Pos: geom.V(math.NaN(), 0)}}, &View{geom.XYWH(0, 0, math.Inf(1), 1)},
	} {
		if _, err := Decode(Append(nil, m)); err == nil {
			t.Errorf("%+v was accepted", m)
		}
	}
	if _, err := Decode([]byte{kindHello, Version + 1}); !errors.Is(err, ErrVersion) {
		t.Errorf("another version: %v", err)
	}
}

func TestTheBytesOfVersion1StayAsTheyAre(t *testing.T) {
	for want, m := range map[string]Message{
		"\x01\x01" + strings.Repeat("\x00", 16) + "\x03\x00\x00\x00\x01m\x01t\x01n\x02" + strings.Repeat("\x00", 26): &Hello{
			Attempt: 3, Room: "m", Token: "t", Name: "n", Look: 2,
		},
		"\x05\x02hi": &Say{"hi"},
		"\x48\x09\x00\x00\x00\x00\x00\x00\x00\x01n\x02hi": &Said{9, "n", "hi"},
	} {
		if got := string(Append(nil, m)); got != want {
			t.Errorf("%T is %q, want %q", m, got, want)
		}
	}
}

func TestCleanText(t *testing.T) {
	for text, want := range map[string]string{
		"  a\r\nb\x00 ": "a b", "\u202eabc": "abc", "ééééééé": "ééééé", "abcd efg": "abcd", "<i>&": "<i>&", "\t": "",
	} {
		if got := CleanText(text, 5); got != want {
			t.Errorf("CleanText(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestZones(t *testing.T) {
	if got, want := Zones(geom.XYWH(-1, 0, 321, 321)), geom.XYWH(-320, 0, 640, 640); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzDecode(f *testing.F) {
	for _, m := range samples() {
		f.Add(Append(nil, m))
	}
	f.Add(Append(nil, samples()...))
	f.Fuzz(func(t *testing.T, data []byte) {
		messages, err := Decode(data)
		if err != nil {
			return
		}
		again, err := Decode(Append(nil, messages...))
		if err != nil || !reflect.DeepEqual(again, messages) {
			t.Fatalf("%v came back as %v, %v", messages, again, err)
		}
	})
}
