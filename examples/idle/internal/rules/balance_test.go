package rules

import (
	"testing"
	"time"
)

// style is a way to play. Bit n of picks chooses between the visitors of flare n.
type style struct {
	taps  int
	stars bool
	picks int
}

// play follows the advice with at most one purchase a second. It returns the harbor, and when each new thing was bought.
func (s style) play() (h Harbor, news []time.Duration) {
	for !h.Won() && h.Played < time.Hour {
		h.Advance(time.Second)
		for range max(s.taps, 1-h.Buildings()) {
			h.Tap()
		}
		if s.stars {
			h.Catch()
		}
		var fresh bool
		switch p := h.Advice(max(0.01, float64(s.taps))); {
		case p.Goal:
			fresh = h.ReachGoal()
			if pair, waiting := h.Visitors(); waiting {
				h.Welcome(pair[s.picks>>len(h.Guests)&1])
			}
		case p.Idea >= 0:
			fresh = h.Learn(p.Idea)
		default:
			fresh = h.Build(p.Kind, 1) && h.Owned[p.Kind] == 1
		}
		if fresh {
			news = append(news, h.Played)
		}
	}
	return h, news
}

func TestAnyChoiceOfGuestsTakesAboutTenMinutes(t *testing.T) {
	for picks := range 1 << Flares {
		h, news := style{taps: 3, stars: true, picks: picks}.play()
		if h.Finished < 8*time.Minute || h.Finished > 12*time.Minute {
			t.Errorf("guests %v: sunrise after %v", h.Guests, h.Finished)
		}
		if h.Owned[Forge] == 0 {
			t.Errorf("guests %v: won without a forge", h.Guests)
		}
		for i := 1; i < len(news); i++ {
			if news[i]-news[i-1] > time.Minute {
				t.Errorf("guests %v: nothing new from %v to %v", h.Guests, news[i-1], news[i])
			}
		}
	}
}

func TestTheBetterGuestDependsOnHowOnePlays(t *testing.T) {
	finish := func(s style, picks int) time.Duration {
		s.picks = picks
		h, _ := s.play()
		if !h.Won() {
			t.Fatalf("%+v did not win in an hour", s)
		}
		return h.Finished
	}
	busy, lazy := style{taps: 3, stars: true}, style{}
	const mothAndFox, cat, owl = 0, 1, 2
	if finish(busy, mothAndFox) >= finish(busy, cat) || finish(lazy, cat) >= finish(lazy, mothAndFox) {
		t.Error("the moth should suit a busy player, and the cat a lazy one")
	}
	if finish(busy, owl) >= finish(busy, mothAndFox) || finish(lazy, mothAndFox) >= finish(lazy, owl) {
		t.Error("the owl should suit a busy player, and the fox a lazy one")
	}
}
