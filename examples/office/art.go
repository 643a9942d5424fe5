package main

import (
	"fmt"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

const (
	frameSize = 32
	emoteSize = 16

	// clientDir is the folder of the client's pictures and sounds. Map files override the page's files, and a
	// map may have its own shadow.png.
	clientDir = "client/"
)

// look is a character's pictures, by facing direction.
type look struct {
	stand [4]*drowse.Image
	walk  [4]*drowse.Animation
}

// newLook cuts a sheet of three frames in each of the rows down, left, right and up.
func newLook(sheet *drowse.Image) (l look) {
	frames := sheet.Sheet(frameSize, frameSize)
	for facing := range l.stand {
		row := frames[3*facing:]
		l.stand[facing], l.walk[facing] = row[1], row.Animation(10, 0, 1, 2, 1)
		l.walk[facing].SetEssential(true) // others walk while this window is unfocused
	}
	return l
}

// art is the pictures that do not belong to a map.
type art struct {
	shadow *drowse.Image
	emotes drowse.Sheet
	looks  [protocol.Looks]look
}

func (a *art) load(app *drowse.App) error {
	paths := []string{clientDir + "shadow.png", clientDir + "emotes.png"}
	for i := range a.looks {
		paths = append(paths, fmt.Sprintf(clientDir+"people/%d.png", i))
	}
	images, err := app.LoadImages(paths...)
	if err != nil {
		return err
	}
	a.shadow, a.emotes = images[0], images[1].Sheet(emoteSize, emoteSize)
	if len(a.emotes) < protocol.Emotes {
		return fmt.Errorf("%s: it needs %d icons of %d pixels", paths[1], protocol.Emotes, emoteSize)
	}
	for i, sheet := range images[2:] {
		if size := sheet.Size(); size.X != 3*frameSize || size.Y != 4*frameSize {
			return fmt.Errorf("%s: a character's sheet is 96 by 128 pixels, and this is %g by %g", paths[2+i], size.X, size.Y)
		}
		a.looks[i] = newLook(sheet)
	}
	return nil
}
