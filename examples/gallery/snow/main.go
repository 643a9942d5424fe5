// Snow hands the movement of 1,500 flakes to the GPU. After setup, none of this code runs, and no
// pose is uploaded again.
package main

import (
	"math/rand/v2"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

var config = drowse.Config{Title: "GPU motion", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("landscape.png", "spark.png")
	if err != nil {
		return err
	}
	app.NewLayer().NewSprite(images[0]).SetPos(geom.V(320, 180))

	flakes := app.NewLayer().NewBatch(images[1], 1500)
	random := rand.New(rand.NewPCG(5, 6))
	flakes.Edit(func(poses []drowse.Pose) {
		for i := range poses {
			poses[i].Pos = geom.V(random.IntN(780)-130, -10)
			poses[i].Tint = drowse.White.WithAlpha(0.4 + 0.6*random.Float32())
		}
	})
	for i := range flakes.Len() {
		near := random.Float32() * random.Float32()
		speed := 20 + 90*near
		fall := time.Duration(380 / speed * float32(time.Second))
		flakes.SetLook(i, drowse.Look{Image: images[1], Scale: geom.V(1, 1).Scale(0.15 + 0.7*near)})
		flakes.SetMotion(i, drowse.Motion{
			Velocity: geom.V(speed/3, speed),
			Spin:     2*random.Float32() - 1,
			Period:   fall,
			Elapsed:  time.Duration(random.Int64N(int64(fall))),
		})
	}
	return nil
}
