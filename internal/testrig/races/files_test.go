//go:build !js

package races

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"strings"
	"testing/fstest"
	"time"

	"golang.org/x/image/font/gofont/goregular"
)

// slowFiles lets ticks pass in each load. It sleeps, since waiting for a tick would order the two and so hide their races.
type slowFiles struct{ files fstest.MapFS }

func (s slowFiles) Open(name string) (fs.File, error) {
	if name == "missing.png" {
		time.Sleep(20 * time.Millisecond) // so that the images beside it have arrived
	}
	time.Sleep(time.Millisecond)
	return s.files.Open(name)
}

// The second layer is hidden, so its image is fetched when the game shows it.
const tiledMap = `{"type":"map","orientation":"orthogonal","width":2,"height":1,"tilewidth":4,"tileheight":4,
"tilesets":[
 {"firstgid":1,"name":"a","image":"a.png","imagewidth":8,"imageheight":4,"tilewidth":4,"tileheight":4,"columns":2,"tilecount":2},
 {"firstgid":3,"name":"b","image":"b.png","imagewidth":8,"imageheight":4,"tilewidth":4,"tileheight":4,"columns":2,"tilecount":2},
 {"firstgid":5,"name":"c","image":"c.png","imagewidth":8,"imageheight":4,"tilewidth":4,"tileheight":4,"columns":2,"tilecount":2}],
"layers":[
 {"type":"tilelayer","name":"ground","width":2,"height":1,"visible":true,"opacity":1,"data":[1,3]},
 {"type":"tilelayer","name":"secret","width":2,"height":1,"visible":false,"opacity":1,"data":[5,6]}]}`

const twoPages = "a.png\nsize: 8,4\nleft\nbounds: 0,0,4,4\nrotate: 90\n\nb.png\nsize: 8,4\nright\nbounds: 4,0,4,4\n"

const bitmapFont = `info size=4
common lineHeight=4 base=4 scaleW=8 scaleH=4 pages=1
page id=0 file="a.png"
char id=65 x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=4 page=0
`

// silence is a WAV file of four samples.
const silence = "RIFF\x2c\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x80\x3e\x00\x00\x02\x00\x10\x00" +
	"data\x08\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"

func assets() fs.FS {
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 4))) // a buffer takes every write
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"a.png": picture.String(), "b.png": picture.String(), "c.png": picture.String(),
		"good.tmj": tiledMap, "bad.tmj": strings.Replace(tiledMap, "b.png", "missing.png", 1),
		"good.atlas": twoPages, "bad.atlas": strings.Replace(twoPages, "b.png", "missing.png", 1),
		"font.fnt": bitmapFont, "font.ttf": string(goregular.TTF), "silence.wav": silence,
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return slowFiles{files}
}
