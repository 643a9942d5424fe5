package rules

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestAmountsAreFormatted(t *testing.T) {
	for _, c := range []struct {
		v           float64
		short, long string
	}{
		{0, "0", "0"}, {-5, "0", "0"}, {math.NaN(), "0", "0"}, {0.9, "0", "0"}, {999.9, "999", "999"},
		{1000, "1.00K", "1,000"}, {999_999, "999K", "999,999"}, {1e6, "1.00M", "1.000 million"},
		{12_539_999, "12.5M", "12.53 million"}, {2.4e9, "2.40B", "2.400 billion"}, {131e15, "131Qa", "131.0 quadrillion"},
		{1.5e36, "1.50e36", "1.500e36"}, {math.Inf(1), "1.79e308", "1.797e308"},
	} {
		if short, long := Short(c.v), Long(c.v); short != c.short || long != c.long {
			t.Errorf("%v is %q and %q, want %q and %q", c.v, short, long, c.short, c.long)
		}
	}
	for d, want := range map[time.Duration]string{
		-time.Hour: "0 s", 59 * time.Second: "59 s", 61 * time.Second: "1 min 1 s", time.Hour: "1 h", 50 * time.Hour: "2 days 2 h",
	} {
		if got := Span(d); got != want {
			t.Errorf("%v is %q, want %q", d, got, want)
		}
	}
}

func TestASaveKeepsEverything(t *testing.T) {
	if len(Ideas) > 64 {
		t.Fatal("the ideas no longer fit into their bits")
	}
	won, _ := style{taps: 3, picks: 5}.play()
	won.sky = sky{}
	at := time.UnixMilli(1_800_000_000_123)
	for _, h := range []Harbor{{}, Late(), won} {
		got, when, err := Decode(h.Encode(at))
		if err != nil || !when.Equal(at) || !reflect.DeepEqual(got, h) {
			t.Errorf("got %+v at %v (%v), want %+v", got, when, err, h)
		}
	}
}

func TestASaveOfTheFirstVersionOpens(t *testing.T) {
	h, at, err := Decode("wickhaven 1\nat 5000\nlight 1.5e+06\ngoals 2\nown.jar 9\nown.zeppelin 3\nidea.jar1 1\nguest.cat 1\nend")
	if err != nil || at.Unix() != 5 || h.Light != 1.5e6 || h.SteadyRate() != 9*2*1.25 {
		t.Errorf("got %+v at %v: %v", h, at, err)
	}
	if pair, waiting := h.Visitors(); !waiting || pair != [2]Guest{Fox, Owl} {
		t.Errorf("visitors %v, waiting %v", pair, waiting)
	}
}

func TestBadSavesAreRefusedOrTamed(t *testing.T) {
	late := Late()
	good := late.Encode(time.Unix(1, 0))
	bad := []string{"{}", "wickhaven 0\nend", "wickhaven 1\nend", strings.Replace(good, "taps ", "taps -", 1), strings.Replace(good, "goals 4", "goals NaN", 1)}
	for n := range len(good) {
		bad = append(bad, good[:n])
	}
	for _, save := range bad {
		if _, _, err := Decode(save); !errors.Is(err, ErrDamaged) {
			t.Fatalf("%q: %v", save, err)
		}
	}
	if _, _, err := Decode("wickhaven 2\nanything"); !errors.Is(err, ErrNewer) {
		t.Errorf("a newer save: %v", err)
	}
	h, _, err := Decode("wickhaven 1\nat Inf\nlight Inf\ngoals 1e300\nown.forge Inf\nplayed Inf\nguest.bear 1\nend")
	h.Advance(time.Hour)
	if err != nil || h.Light != maxLight || h.Owned[Forge] != MaxOwned || h.Played < 0 || len(h.Guests) != 0 {
		t.Errorf("got %+v: %v", h, err)
	}
}

func TestTimeAwayIsHalvedAndCapped(t *testing.T) {
	for d, want := range map[time.Duration]float64{-time.Hour: 0, time.Minute: 60, 1000 * time.Hour: MaxAway.Seconds()} {
		h := Harbor{Owned: [Kinds]int{Jar: 2}}
		if got := h.Away(d); got != want || h.Light != want {
			t.Errorf("%v away made %v, want %v", d, got, want)
		}
	}
}

func TestNothingIsSoldOnCredit(t *testing.T) {
	h := Harbor{Light: 170}
	if h.Build(Cottage, 1) || h.Learn(0) || h.ReachGoal() || h.Welcome(Moth) || h.Build(Jar, -1) {
		t.Errorf("a new harbor bought what is not on offer: %+v", h)
	}
	n := h.Affordable(Jar)
	if h.Build(Jar, n+1) || !h.Build(Jar, n) || h.Light < 0 {
		t.Errorf("%d jars were affordable: %+v", n, h)
	}
}

func TestStarsTakeTurns(t *testing.T) {
	h := Harbor{Owned: [Kinds]int{Jar: 1}}
	if _, caught := h.Catch(); caught {
		t.Fatal("caught a star in an empty sky")
	}
	h.Advance(h.starDue())
	if light, _ := h.Catch(); light != starSeconds {
		t.Errorf("the first star gave %v", light)
	}
	h.Advance(h.starDue())
	h.Catch()
	h.Light = 0
	h.Advance(blazeTime + time.Second)
	if want := BlazeFactor*blazeTime.Seconds() + 1; h.Light != want {
		t.Errorf("the blaze gave %v, want %v", h.Light, want)
	}
	h.Advance(h.starDue() + starStay)
	if _, falling := h.Star(); falling {
		t.Error("a star waits for ever")
	}
}
