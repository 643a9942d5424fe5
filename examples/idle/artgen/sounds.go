package main

import (
	"math"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

// pitch returns the frequency of a note, counted in semitones from the D above middle C.
func pitch(semitones int) float64 { return 293.66 * math.Exp2(float64(semitones)/12) }

// pluck mixes in a tine's note, whose overtone dies away first.
func pluck(s art.Sound, at, ring float64, note int, volume float64) {
	w := 2 * math.Pi * pitch(note)
	s.Add(at, ring, func(t float64) float64 {
		left := 1 - t/ring
		return volume * min(t/0.005, 1) * left * left * left * math.Sin(w*t+0.9*math.Exp(-9*t)*math.Sin(3*w*t))
	})
}

// swell mixes in a soft note that fades in and out.
func swell(s art.Sound, at, seconds float64, note int, volume float64) {
	w := 2 * math.Pi * pitch(note)
	s.Add(at, seconds, func(t float64) float64 {
		level := math.Sin(math.Pi * t / seconds)
		return volume * level * level * (math.Sin(w*t) + 0.35*math.Sin(2.004*w*t))
	})
}

// surf mixes in a wave of noise. A lower sharpness makes it duller.
func surf(s art.Sound, at, seconds, sharpness, volume float64) {
	r, noise := art.NewRand(2), 0.0
	s.Add(at, seconds, func(t float64) float64 {
		noise += (float64(r.N(201)-100)/100 - noise) * sharpness
		level := math.Sin(math.Pi * t / seconds)
		return volume * level * level * noise
	})
}

func arpeggio(gap, ring float64, notes ...int) art.Sound {
	s := art.Silence(gap*float64(len(notes)) + ring)
	for i, note := range notes {
		pluck(s, gap*float64(i), ring, note, 0.22)
	}
	return s
}

func sounds() map[string]art.Sound {
	build := arpeggio(0.06, 0.3, -5, 7)
	build.Note(0, 0.09, 190, 90, 0.4)
	flare := art.Silence(2.2)
	flare.Note(0, 0.9, 400, 1500, 0.14)
	surf(flare, 0, 0.8, 0.5, 0.16)
	flare.Note(0.8, 0.4, 120, 45, 0.5)
	for i, note := range []int{24, 19, 21, 16, 19, 12} {
		pluck(flare, 0.82+0.09*float64(i), 0.8, note, 0.13)
	}
	sunrise := art.Silence(6)
	for i, note := range []int{-12, -5, 0, 4, 7, 12, 14, 16, 19, 24} {
		swell(sunrise, 0.2*float64(i), 4, note, 0.05)
		pluck(sunrise, 0.3*float64(i), 2, note, 0.14)
	}
	return map[string]art.Sound{
		"tap": arpeggio(0.01, 0.3, 7), "build": build, "idea": arpeggio(0.06, 0.5, 7, 12, 16, 19),
		"star": arpeggio(0.09, 0.6, 28, 24, 21, 19), "catch": arpeggio(0.045, 0.6, 12, 16, 19, 21, 24, 28),
		"flare": flare, "sunrise": sunrise, "music": music(),
	}
}

// music is a slow sea song in six-eight time, which loops.
func music() art.Sound {
	const eighth, rest = 0.34, -99
	bars := []struct {
		root, third int
		tune        [6]int
	}{
		{-3, 3, [6]int{9, rest, 12, 16, rest, 14}}, {-7, 4, [6]int{12, rest, rest, 9, rest, 7}},
		{0, 4, [6]int{4, rest, 7, 12, rest, 14}}, {-5, 4, [6]int{11, rest, rest, 7, rest, rest}},
		{-3, 3, [6]int{9, rest, 12, 16, rest, 19}}, {-7, 4, [6]int{21, rest, 19, 17, rest, 12}},
		{0, 4, [6]int{16, rest, 12, 7, rest, 16}}, {-5, 4, [6]int{14, rest, rest, rest, rest, rest}},
		{-7, 4, [6]int{17, 16, 12, 9, rest, rest}}, {0, 4, [6]int{16, 14, 12, 7, rest, rest}},
		{-10, 3, [6]int{5, rest, 9, 14, rest, 12}}, {-8, 3, [6]int{11, rest, rest, 7, rest, rest}},
	}
	s := art.Silence(6 * eighth * float64(len(bars)))
	for i, bar := range bars {
		start := 6 * eighth * float64(i)
		swell(s, start, 8*eighth, bar.root-12, 0.07)
		swell(s, start, 8*eighth, bar.root+bar.third, 0.025)
		if i%3 == 0 {
			surf(s, start, 16*eighth, 0.06, 0.12)
		}
		for j, note := range bar.tune {
			at := start + eighth*float64(j)
			pluck(s, at, 0.8, bar.root+[6]int{-12, -5, 0, bar.third, 0, -5}[j], 0.075)
			if note != rest {
				pluck(s, at, 1.6, note, 0.16)
				pluck(s, at+2*eighth, 1, note, 0.03) // an echo
			}
		}
	}
	return s
}
