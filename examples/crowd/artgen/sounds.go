package main

import (
	"math"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

// pitch returns the frequency of a note, counted in semitones from middle C.
func pitch(semitones int) float64 { return 261.63 * math.Exp2(float64(semitones)/12) }

// chime plays notes one after another, each ringing on.
func chime(gap, ring float64, notes ...int) art.Sound {
	s := art.Silence(gap*float64(len(notes)) + ring)
	for i, n := range notes {
		s.Note(gap*float64(i), ring, pitch(n), pitch(n), 0.24)
	}
	return s
}

func slide(seconds, from, to, volume float64) art.Sound {
	s := art.Silence(seconds + 0.01)
	s.Note(0, seconds, from, to, volume)
	return s
}

// rumble mixes in noise that dies away. A lower sharpness makes it duller.
func rumble(s art.Sound, seconds, sharp, volume float64) art.Sound {
	r, level := art.NewRand(5), 0.0
	s.Add(0, seconds, func(t float64) float64 {
		level += (float64(r.N(201)-100)/100 - level) * sharp
		return level * volume * (1 - t/seconds) * (1 - t/seconds)
	})
	return s
}

func sounds() map[string]art.Sound {
	burst := rumble(chime(0.055, 0.3, 7, 12, 16, 19, 24), 0.15, 0.4, 0.5)
	burst.Note(0, 0.15, 180, 700, 0.4)
	heave := rumble(art.Silence(0.6), 0.5, 0.12, 0.7)
	for _, voice := range []float64{0.99, 1.26, 1.51} {
		heave.Note(0, 0.16, 220*voice, 200*voice, 0.16)
		heave.Note(0.14, 0.42, 260*voice, 420*voice, 0.2)
	}
	return map[string]art.Sound{
		"wake":  slide(0.11, 620, 1150, 0.25),
		"doze":  slide(0.4, 520, 260, 0.22),
		"crash": rumble(slide(0.55, 130, 45, 0.6), 0.5, 0.25, 0.8),
		"burst": burst,
		"heave": heave,
		"bleat": bleat(),
		"star":  chime(0.07, 0.5, 19, 24, 28, 31),
		"card":  chime(0.06, 0.3, 12, 19),
		"win":   chime(0.16, 1.1, 0, 4, 7, 12, 7, 12, 16, 19, 24),
		"music": music(),
	}
}

func bleat() art.Sound {
	const seconds = 0.5
	s := art.Silence(seconds)
	s.Add(0, seconds, func(t float64) (sum float64) {
		phase := 2*math.Pi*(330-50*t)*t + 1.6*math.Sin(2*math.Pi*11*t)
		for i, weight := range []float64{0.5, 0.7, 0.9, 0.4, 0.3} {
			sum += weight * math.Sin(phase*float64(i+1))
		}
		return 0.07 * sum * math.Sin(math.Pi*t/seconds) * (1 + 0.4*math.Sin(2*math.Pi*11*t))
	})
	return s
}

// music is a waltz for a music box, which loops.
func music() art.Sound {
	const beat, rest = 0.36, -99
	bars := []struct {
		root, third int
		tune        [3]int
	}{
		{0, 4, [3]int{16, rest, 19}}, {0, 4, [3]int{24, 19, 16}}, {-3, 3, [3]int{21, rest, 16}}, {-3, 3, [3]int{12, 14, 16}},
		{-7, 4, [3]int{17, rest, 21}}, {0, 4, [3]int{19, 16, 12}}, {2, 3, [3]int{14, 17, 16}}, {-5, 4, [3]int{14, rest, rest}},
		{0, 4, [3]int{16, rest, 19}}, {0, 4, [3]int{24, 26, 28}}, {-7, 4, [3]int{24, rest, 21}}, {-7, 3, [3]int{20, 24, 20}},
		{0, 4, [3]int{19, 16, 19}}, {-5, 4, [3]int{17, 14, 11}}, {0, 4, [3]int{12, rest, rest}}, {-5, 4, [3]int{rest, 11, 14}},
	}
	s := art.Silence(3 * beat * float64(len(bars)))
	play := func(at, ring float64, note int, volume float64) { s.Note(at, ring, pitch(note), pitch(note), volume) }
	for i, bar := range bars {
		start := 3 * beat * float64(i)
		play(start, 1.1, bar.root-12, 0.24)
		for j, note := range bar.tune {
			at := start + beat*float64(j)
			if j > 0 {
				play(at, 0.35, bar.root+bar.third, 0.07)
				play(at, 0.35, bar.root+7, 0.07)
			}
			if note != rest {
				play(at, 1.3, note, 0.17)
				play(at+1.5*beat, 0.9, note, 0.035) // an echo
			}
		}
	}
	return s
}
