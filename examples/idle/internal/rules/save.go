package rules

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A save is lines of a name and a value, between a line with the version and the line "end".
// Unknown names are skipped, so adding one needs no new version.
const (
	saveHeader  = "wickhaven "
	saveVersion = 1
	saveFooter  = "\nend"
)

// The reasons why Decode refuses a save.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer version of the game")
)

// Encode returns a save that was made at the given time.
func (h *Harbor) Encode(at time.Time) string {
	lines := []string{saveHeader + strconv.Itoa(saveVersion)}
	add := func(name string, v float64) { lines = append(lines, name+" "+strconv.FormatFloat(v, 'g', -1, 64)) }
	add("at", float64(at.UnixMilli()))
	add("light", h.Light)
	add("gathered", h.Gathered)
	add("goals", float64(h.Goals))
	add("taps", float64(h.Taps))
	add("stars", float64(h.Stars))
	add("played", float64(h.Played.Milliseconds()))
	add("finished", float64(h.Finished.Milliseconds()))
	for k, b := range Buildings {
		add("own."+b.ID, float64(h.Owned[k]))
	}
	for i, idea := range Ideas {
		if h.Knows(i) {
			add("idea."+idea.ID, 1)
		}
	}
	for _, g := range h.Guests {
		add("guest."+Guests[g].ID, 1)
	}
	return strings.Join(lines, "\n") + saveFooter
}

// Decode reads a save, and returns when it was made. With an error, it returns a new game.
func Decode(save string) (Harbor, time.Time, error) {
	values, err := parse(save)
	if err != nil {
		return Harbor{}, time.Time{}, err
	}
	whole := func(name string, limit float64) int64 { return int64(min(values[name], limit)) }
	const maxCount, maxMillis = 1e9, 1e12
	h := Harbor{
		Light: min(values["light"], maxLight), Gathered: min(values["gathered"], maxLight),
		Goals: int(whole("goals", float64(Flares+1))), Taps: int(whole("taps", maxCount)), Stars: int(whole("stars", maxCount)),
		Played:   time.Duration(whole("played", maxMillis)) * time.Millisecond,
		Finished: time.Duration(whole("finished", maxMillis)) * time.Millisecond,
	}
	for k, b := range Buildings {
		h.Owned[k] = int(whole("own."+b.ID, MaxOwned))
	}
	for i, idea := range Ideas {
		if values["idea."+idea.ID] > 0 {
			h.ideas |= 1 << i
		}
	}
	for g, guest := range Guests {
		if values["guest."+guest.ID] > 0 {
			h.Welcome(Guest(g))
		}
	}
	return h, time.UnixMilli(whole("at", 1e15)), nil
}

func parse(save string) (map[string]float64, error) {
	first, rest, _ := strings.Cut(save, "\n")
	number, named := strings.CutPrefix(first, saveHeader)
	version, err := strconv.Atoi(number)
	if !named || err != nil || version < 1 {
		return nil, ErrDamaged
	}
	if version > saveVersion {
		return nil, ErrNewer
	}
	body, complete := strings.CutSuffix(rest, saveFooter)
	if !complete {
		return nil, ErrDamaged
	}
	values := map[string]float64{}
	for line := range strings.SplitSeq(body, "\n") {
		name, value, _ := strings.Cut(line, " ")
		v, err := strconv.ParseFloat(value, 64)
		if err != nil || !(v >= 0) { // also NaN
			return nil, ErrDamaged
		}
		values[name] = v
	}
	if slices.ContainsFunc([]string{"at", "light"}, func(name string) bool { _, ok := values[name]; return !ok }) {
		return nil, ErrDamaged
	}
	return values, nil
}
