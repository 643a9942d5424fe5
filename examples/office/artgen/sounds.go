package main

import "github.com/drowse-engine/drowse/internal/tools/art"

func chatSound() art.Sound {
	s := art.Silence(0.3)
	s.Note(0, 0.1, 700, 880, 0.3)
	s.Note(0.07, 0.22, 1175, 1175, 0.3)
	return s
}

func joinSound() art.Sound {
	s := art.Silence(0.7)
	for i, pitch := range []float64{523.25, 659.26, 783.99} {
		s.Note(0.09*float64(i), 0.5, pitch, pitch, 0.25)
	}
	return s
}

// fountainSound is a hiss under many bubbles, each a short rising tone.
func fountainSound() art.Sound {
	const seconds = 3
	s, r := art.Silence(seconds), art.NewRand(1)
	for range 900 {
		pitch := float64(450 + r.N(900) + r.N(1400))
		s.Note(float64(r.N(len(s)))/art.SampleRate, 45/pitch, pitch, pitch*1.7, float64(1+r.N(8))/128)
	}
	var hiss float64
	s.Add(0, seconds, func(float64) float64 {
		hiss += (float64(r.N(201)-100)/2000 - hiss) * 0.4
		return hiss
	})
	return s
}
