package atlas

import (
	"bytes"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/assetfile"
	"github.com/drowse-engine/drowse/internal/engine/format/filekind"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// plan is the parsed content of the files. It is complete before any image is fetched.
type plan struct {
	files     []string
	pages     []page
	regions   []region
	aliases   []alias
	tags      []tagPlan
	tagFrames int
}

type page struct {
	location
	path          string
	premultiplied bool
}

// region is a frame that has a rectangle on a page, but no image yet.
type region struct {
	Frame
	location
	page                   int
	corner, size           image.Point // on the page; the size is before rotation
	quarterTurns           int         // how far the packer rotated it clockwise
	trimOffset, sourceSize image.Point // what was trimmed at the top left, and the size before trimming
	number                 int         // in Aseprite's timeline, or libGDX's index
}

// alias is a second name for a frame.
type alias struct {
	name  string
	frame int
}

func newRegion(corner, size image.Point) region {
	return region{Frame: Frame{Origin: geom.V(0.5, 0.5), Duration: 100 * time.Millisecond}, corner: corner, size: size}
}

// setPivot takes a pivot in the pixels of the untrimmed frame.
func (c *region) setPivot(at geom.Vec) {
	c.Origin = geom.V(at.X/float32(max(c.sourceSize.X, 1)), at.Y/float32(max(c.sourceSize.Y, 1)))
}

// addFile adds a file to read, unless it is there already under any spelling.
func (p *plan) addFile(file string) {
	plain := func(name string) string {
		if strings.Contains(name, "://") {
			name, _, _ = strings.Cut(name, "?")
		}
		return path.Clean(name)
	}
	if !slices.ContainsFunc(p.files, func(other string) bool { return plain(other) == plain(file) }) {
		p.files = append(p.files, file)
	}
}

// read detects the format from the file's content, since extensions vary.
func (p *plan) read(file string, data []byte) error {
	if len(data) > maxFileBytes {
		return location{file: file}.fail("the file is over the limit of 32 MiB")
	}
	text := assetfile.Text(data)
	has := func(word string) bool { return bytes.Contains(text, []byte(word)) }
	switch isXML := assetfile.IsXML(text); {
	case assetfile.IsJSON(text):
		return p.readJSON(file, text)
	case isXML && has("<TextureAtlas"):
		return p.readStarling(file, text)
	case !isXML && !has("\x00") && (has("xy:") || has("bounds:")):
		return p.readLibGDX(file, string(text))
	}
	cause := "not an atlas"
	if kind := filekind.Of(data); kind != "" {
		cause += ", but " + kind
	}
	return location{file: file}.fail(cause + "; export as JSON, Starling XML or a libGDX atlas")
}

func (p *plan) addPage(f *fieldReader, n *tree.Node, image string) {
	if len(p.pages) == maxPages {
		f.fail(n, overLimit(maxPages, "pages"))
	}
	p.pages = append(p.pages, page{location: f.at(n), path: assetfile.Image(f.file, image)})
}

// addRegion adds a frame to the last page.
func (p *plan) addRegion(f *fieldReader, n *tree.Node, c region) {
	if len(p.regions) == maxFrames {
		f.fail(n, overLimit(maxFrames, "frames"))
	}
	c.location, c.page = f.at(n), len(p.pages)-1
	if c.sourceSize.X == 0 || c.sourceSize.Y == 0 {
		c.trimOffset, c.sourceSize = image.Point{}, c.size
	}
	p.regions = append(p.regions, c)
}

func overLimit(limit int, what string) string {
	return "the atlas is over the limit of " + strconv.Itoa(limit) + " " + what
}
