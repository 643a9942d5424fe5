// Sound plays one sample at eight pitches, and saves how many notes you have played, so
// the count outlives a reload. Click a bar, or reach it with Tab.
package main

import (
	"math"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/save"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/sound"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

var config = drowse.Config{Title: "Sound and saves", Size: geom.V(640, 360), Background: 0x1f1d3d}

func main() { drowse.Run(config, setup) }

var (
	semitones = []float64{0, 2, 4, 5, 7, 9, 11, 12}
	names     = []string{"Do", "Re", "Mi", "Fa", "Sol", "La", "Ti", "High do"}
	colors    = []drowse.Color{0xff7f73, 0xffcb57, 0x7fdca4, 0x3f9c7c, 0x6fc3f7, 0xb9aef0, 0xf5a3c7, 0xff7f73}
)

func setup(app *drowse.App) error {
	note, err := sound.Load(app.Scene, "note.wav")
	if err != nil {
		return err
	}
	store := save.Open(app, "")
	saved, _ := store.Get("notes") // with nothing saved, or no storage, the count starts at 0
	played, _ := strconv.Atoi(saved)

	layer := app.NewLayer()
	count := text.New(layer, "Notes played: "+strconv.Itoa(played), text.Style{Size: 20, Color: 0xfff4dc})
	count.SetPos(geom.V(320, 324))
	for i, semitone := range semitones {
		box := geom.Around(geom.V(82+68*i, 160), geom.V(56, 250-16*i))
		bar := shape.New(layer, shape.RoundedRect(box, 14).Fill(colors[i]))
		shape.New(layer, shape.Circle(6).At(box.At(geom.V(0.5, 0.12))).Fill(0x35315e))
		shape.New(layer, shape.Circle(6).At(box.At(geom.V(0.5, 0.88))).Fill(0x35315e))
		ui.NewControl(bar, names[i], func() {
			voice := note.Play()
			voice.SetRate(float32(math.Exp2(semitone / 12)))
			voice.SetPan(float32(i)/7 - 0.5)
			bar.SetAlpha(0.6)
			voice.OnEnd(func() { bar.SetAlpha(1) })

			played++
			count.SetText("Notes played: " + strconv.Itoa(played))
			if err := store.Set("notes", strconv.Itoa(played)); err != nil {
				count.SetText(err.Error())
			}
		})
	}
	return nil
}
