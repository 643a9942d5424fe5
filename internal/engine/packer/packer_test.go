package packer

import (
	"flag"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func check(t *testing.T, property func(*rapid.T)) {
	if f := flag.Lookup("rapid.seed"); f.Value.String() == "0" {
		_ = f.Value.Set("1")
	}
	rapid.Check(t, property)
}

func (s Slot) rect() image.Rectangle { return image.Rect(s.X, s.Y, s.X+s.W, s.Y+s.H) }

func TestSlotsNeverOverlapAndAllRoomComesBack(t *testing.T) {
	const side = 64
	sides := rapid.OneOf(rapid.IntRange(1, 12), rapid.IntRange(1, side))
	check(t, func(t *rapid.T) {
		a := New(side)
		var taken []Slot
		free := func() {
			at := rapid.IntRange(0, len(taken)-1).Draw(t, "victim")
			a.Free(taken[at])
			taken = slices.Delete(taken, at, at+1)
		}
		for range 120 {
			if len(taken) > 0 && rapid.IntRange(0, 2).Draw(t, "action") == 2 {
				free()
				continue
			}
			w, h := sides.Draw(t, "w"), sides.Draw(t, "h")
			slot, ok := a.Place(w, h)
			if !ok {
				a.Grow()
				slot, ok = a.Place(w, h)
			}
			overlaps := slices.ContainsFunc(taken, func(s Slot) bool { return s.Page == slot.Page && s.rect().Overlaps(slot.rect()) })
			if !ok || overlaps || slot.W != w || slot.H != h || slot.Page >= a.Pages() || !slot.rect().In(image.Rect(0, 0, side, side)) {
				t.Fatalf("%dx%d got %v, among %v", w, h, slot, taken)
			}
			taken = append(taken, slot)
		}
		for len(taken) > 0 {
			free()
		}
		for page := range a.Pages() {
			if _, ok := a.Place(side, side); !ok {
				t.Fatalf("page %d is not whole again", page)
			}
		}
	})
}

func TestEqualTilesFillAPageAndNeighborsMakeRoomTogether(t *testing.T) {
	a := New(64)
	a.Grow()
	var slots []Slot
	for slot, ok := a.Place(16, 16); ok; slot, ok = a.Place(16, 16) {
		slots = append(slots, slot)
	}
	if len(slots) != 16 {
		t.Fatalf("%d tiles fit, want 16", len(slots))
	}
	for _, i := range []int{4, 6, 5} {
		a.Free(slots[i])
	}
	if got, _ := a.Place(48, 10); got != (Slot{Y: 16, W: 48, H: 10}) {
		t.Errorf("got %v", got)
	}
}

func TestWhatIsLargerThanAPageIsRefused(t *testing.T) {
	a := New(64)
	a.Grow()
	for _, size := range [][2]int{{65, 1}, {1, 65}} {
		if slot, ok := a.Place(size[0], size[1]); ok {
			t.Errorf("%v got %v", size, slot)
		}
	}
}
