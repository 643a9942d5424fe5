package atlas

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/tree"
)

// plan is all that the files say. It is complete before any image is fetched.
type plan struct {
	files     []string
	pages     []page
	cuts      []cut
	tags      []tagPlan
	tagFrames int
}

type page struct {
	place
	path string
}

// cut is a frame, with a place on a page instead of an image.
type cut struct {
	Frame
	place
	page           int
	corner, size   image.Point // on the page; the size is the upright one
	rotated        bool
	margin, source image.Point // what was trimmed at the top left, and the size before that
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

func (p *plan) read(file string, data []byte) error {
	if len(data) > maxFileBytes {
		return place{file: file}.fail("the file is over the limit of 32 MiB")
	}
	root, err := tree.ParseJSON(bytes.TrimPrefix(data, []byte("\ufeff")), 0)
	if syntax, ok := errors.AsType[*tree.Error](err); ok {
		return place{file, syntax.Line}.fail(syntax.Cause)
	} else if err != nil {
		return &fault{place{file: file}, "not JSON", err}
	}
	f, first := &fields{file: file}, len(p.cuts)
	meta := f.optional(root, "meta", tree.Object)
	switch textures := f.list(root, "textures"); {
	case len(textures) > 0:
		for i := range textures {
			p.readPage(f, &textures[i], &textures[i])
		}
	case root.Get("frames") != nil:
		p.readPage(f, root, f.need(root, "meta", tree.Object))
	default:
		f.fail(root, `not an atlas: there is no "frames" or "textures"; export as JSON (Hash) or JSON (Array)`)
	}
	for _, pack := range f.list(meta, "related_multi_packs") {
		if len(p.files) > maxPages {
			f.fail(&pack, "the atlas is over the limit of "+strconv.Itoa(maxPages)+" pages")
			break
		}
		p.want(beside(file, pack.String()))
	}
	if f.err == nil {
		readSlicePivot(f, meta, p.cuts[first:])
		p.readTags(f, root, first)
	}
	return f.err
}

func (p *plan) readPage(f *fields, holder, about *tree.Node) {
	name, frames := f.need(about, "image", tree.String), holder.Get("frames")
	switch {
	case frames == nil || frames.Kind != tree.Object && frames.Kind != tree.Array:
		f.fail(cmp.Or(frames, holder), `"frames" must be an object or a list`)
	case len(p.pages) == maxPages:
		f.fail(name, "the atlas is over the limit of "+strconv.Itoa(maxPages)+" pages")
	case len(p.cuts)+len(frames.Kids) > maxFrames:
		f.fail(frames, "the atlas is over the limit of "+strconv.Itoa(maxFrames)+" frames")
	}
	for i := 0; f.err == nil && i < len(frames.Kids); i++ {
		n := &frames.Kids[i]
		c := readCut(f, n)
		if c.page, c.Name = len(p.pages), string(n.Key); frames.Kind == tree.Array {
			c.Name = f.need(n, "filename", tree.String).String()
		}
		p.cuts = append(p.cuts, c)
	}
	p.pages = append(p.pages, page{f.at(name), beside(f.file, name.String())})
}

func readCut(f *fields, n *tree.Node) cut {
	box := f.need(n, "frame", tree.Object)
	c := cut{place: f.at(n), corner: f.corner(box), size: f.size(box), rotated: f.optional(n, "rotated", tree.Bool).String() == "true"}
	c.Origin, c.Duration = geom.V(0.5, 0.5), 100*time.Millisecond
	if kept := f.optional(n, "spriteSourceSize", tree.Object); kept != nil {
		c.margin = f.corner(kept)
		// Aseprite counts its inner padding into the frame.
		if extra := c.size.Sub(f.size(kept)); extra.X > 0 && extra.X == extra.Y && n.Get("duration") != nil {
			c.corner, c.size = c.corner.Add(extra.Div(2)), c.size.Sub(extra)
		}
	}
	if source := f.optional(n, "sourceSize", tree.Object); source != nil {
		c.source = f.size(source)
	}
	if c.source == (image.Point{}) || f.optional(n, "trimmed", tree.Bool).String() == "false" {
		c.margin, c.source = image.Point{}, c.size
	}
	if pivot := cmp.Or(f.optional(n, "anchor", tree.Object), f.optional(n, "pivot", tree.Object)); pivot != nil {
		c.Origin = f.vec(pivot, 1000)
	}
	if n.Get("duration") != nil {
		c.Duration = time.Duration(f.whole(n, "duration", 0, 3_600_000)) * time.Millisecond
	}
	if polygon := n.Get("vertices"); polygon != nil {
		f.fail(polygon, `frames that are packed as polygons overlap; export with the trim mode "Trim"`)
	}
	return c
}

// readSlicePivot takes Aseprite's pivots, which only slices have. Several slices with
// pivots are parts of the picture, and say nothing of the whole.
func readSlicePivot(f *fields, meta *tree.Node, cuts []cut) {
	var keys []tree.Node
	for _, slice := range f.list(meta, "slices") {
		if own := f.list(&slice, "keys"); len(own) > 0 && own[0].Get("pivot") != nil {
			if keys != nil {
				return
			}
			keys = own
		}
	}
	end := len(cuts) // a key holds until the next
	for _, key := range slices.Backward(keys) {
		from := min(f.whole(&key, "frame", 0, maxFrames), end)
		if pivot := f.optional(&key, "pivot", tree.Object); pivot != nil {
			at := f.vec(f.need(&key, "bounds", tree.Object), maxSide).Add(f.vec(pivot, maxSide))
			for i := from; i < end; i++ {
				cuts[i].Origin = geom.V(at.X/float32(max(cuts[i].source.X, 1)), at.Y/float32(max(cuts[i].source.Y, 1)))
			}
		}
		end = from
	}
}
