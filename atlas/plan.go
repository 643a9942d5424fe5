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

// plan is all that the files say. It is complete before any image is fetched.
type plan struct {
	files     []string
	pages     []page
	cuts      []cut
	aliases   []alias
	tags      []tagPlan
	tagFrames int
}

type page struct {
	place
	path          string
	premultiplied bool
}

// cut is a frame, with a place on a page instead of an image.
type cut struct {
	Frame
	place
	page           int
	corner, size   image.Point // on the page; the size is the upright one
	turns          int         // how many quarters the packer rotated it clockwise
	margin, source image.Point // what was trimmed at the top left, and the size before that
	number         int         // in Aseprite's timeline, or libGDX's index
}

// alias is a second name for a frame.
type alias struct {
	name  string
	frame int
}

func newCut(corner, size image.Point) cut {
	return cut{Frame: Frame{Origin: geom.V(0.5, 0.5), Duration: 100 * time.Millisecond}, corner: corner, size: size}
}

// setPivot takes a pivot in the pixels of the untrimmed frame.
func (c *cut) setPivot(at geom.Vec) {
	c.Origin = geom.V(at.X/float32(max(c.source.X, 1)), at.Y/float32(max(c.source.Y, 1)))
}

// want adds a file to read, unless it is there already under any spelling.
func (p *plan) want(file string) {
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

// read tells the format by the file's content, since extensions vary.
func (p *plan) read(file string, data []byte) error {
	if len(data) > maxFileBytes {
		return place{file: file}.fail("the file is over the limit of 32 MiB")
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
	return place{file: file}.fail(cause + "; export as JSON, Starling XML or a libGDX atlas")
}

func (p *plan) addPage(f *fields, n *tree.Node, image string) {
	if len(p.pages) == maxPages {
		f.fail(n, overLimit(maxPages, "pages"))
	}
	p.pages = append(p.pages, page{place: f.at(n), path: assetfile.Image(f.file, image)})
}

// addCut adds a frame to the last page.
func (p *plan) addCut(f *fields, n *tree.Node, c cut) {
	if len(p.cuts) == maxFrames {
		f.fail(n, overLimit(maxFrames, "frames"))
	}
	if c.place, c.page = f.at(n), len(p.pages)-1; c.source.X == 0 || c.source.Y == 0 {
		c.margin, c.source = image.Point{}, c.size
	}
	p.cuts = append(p.cuts, c)
}

func overLimit(limit int, what string) string {
	return "the atlas is over the limit of " + strconv.Itoa(limit) + " " + what
}
