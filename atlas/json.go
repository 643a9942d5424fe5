package atlas

import (
	"cmp"
	"errors"
	"image"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/format/assetfile"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// readJSON reads the JSON of TexturePacker, and of Aseprite and the other tools that follow it.
func (p *plan) readJSON(file string, text []byte) error {
	root, err := tree.ParseJSON(text, 0)
	if syntax, ok := errors.AsType[*tree.Error](err); ok {
		return location{file, syntax.Line}.fail(syntax.Cause)
	} else if err != nil {
		return &loadError{location{file: file}, "not JSON", err}
	}
	f, first := &fieldReader{file: file}, len(p.regions)
	meta := f.optional(root, "meta", tree.Object)
	switch textures := f.list(root, "textures"); {
	case len(textures) > 0:
		for i := range textures {
			p.readPage(f, &textures[i], &textures[i])
		}
	case root.Get("frames") != nil:
		p.readPage(f, root, meta)
	default:
		f.fail(root, `not an atlas: there is no "frames" or "textures"; export as JSON (Hash) or JSON (Array)`)
	}
	for _, pack := range f.list(meta, "related_multi_packs") {
		if len(p.files) > maxPages {
			f.fail(&pack, overLimit(maxPages, "pages"))
			break
		}
		p.addFile(assetfile.Beside(file, pack.String()))
	}
	if f.err == nil {
		p.readAsepriteTags(f, root, first)
		p.readAnimations(f, root)
		readSlicePivot(f, meta, p.regions[first:])
	}
	return f.err
}

func (p *plan) readPage(f *fieldReader, holder, info *tree.Node) {
	name, frames := f.optional(info, "image", tree.String), holder.Get("frames")
	p.addPage(f, cmp.Or(name, holder), name.String())
	switch {
	case frames == nil || frames.Kind != tree.Object && frames.Kind != tree.Array:
		f.fail(cmp.Or(frames, holder), `"frames" must be an object or a list; export as JSON (Hash) or JSON (Array)`)
	case len(p.regions)+len(frames.Kids) > maxFrames:
		f.fail(frames, overLimit(maxFrames, "frames"))
	}
	for i := 0; f.err == nil && i < len(frames.Kids); i++ {
		n := &frames.Kids[i]
		c := readJSONFrame(f, n)
		c.Name, c.number = string(n.Key), i
		if frames.Kind == tree.Array {
			c.Name = f.required(n, "filename", tree.String).String()
		}
		p.addRegion(f, n, c)
	}
}

func readJSONFrame(f *fieldReader, n *tree.Node) region {
	box := f.required(n, "frame", tree.Object)
	c := newRegion(f.corner(box), f.size(box))
	if f.optional(n, "rotated", tree.Bool).String() == "true" {
		c.quarterTurns = 1
	}
	if kept := f.optional(n, "spriteSourceSize", tree.Object); kept != nil {
		c.trimOffset = f.corner(kept)
		// Aseprite counts its inner padding into the frame.
		if extra := c.size.Sub(f.size(kept)); extra.X > 0 && extra.X == extra.Y && n.Get("duration") != nil {
			c.corner, c.size = c.corner.Add(extra.Div(2)), c.size.Sub(extra)
		}
	}
	if source := f.optional(n, "sourceSize", tree.Object); source != nil {
		c.sourceSize = f.size(source)
	}
	if f.optional(n, "trimmed", tree.Bool).String() == "false" {
		c.trimOffset, c.sourceSize = image.Point{}, c.size
	}
	if pivot := cmp.Or(f.optional(n, "anchor", tree.Object), f.optional(n, "pivot", tree.Object)); pivot != nil {
		c.Origin = f.vec(pivot, 1000)
	}
	if n.Get("duration") != nil {
		c.Duration = time.Duration(f.integer(n, "duration", 0, 3_600_000)) * time.Millisecond
	}
	if polygon := n.Get("vertices"); polygon != nil {
		f.fail(polygon, `frames that are packed as polygons overlap; export with the trim mode "Trim"`)
	}
	return c
}

// readAnimations reads the lists of frame names that TexturePacker writes for PixiJS.
func (p *plan) readAnimations(f *fieldReader, root *tree.Node) {
	animations := f.optional(root, "animations", tree.Object)
	for i := 0; animations != nil && i < len(animations.Kids) && f.err == nil; i++ {
		n := &animations.Kids[i]
		if n.Kind != tree.Array {
			f.fail(n, "animation "+strconv.Quote(string(n.Key))+" must be a list of frame names")
		}
		if len(n.Kids) > 0 && p.reserve(f, n, len(n.Kids)) {
			t := tagPlan{location: f.at(n), name: string(n.Key)}
			for _, name := range n.Kids {
				t.names = append(t.names, name.String())
			}
			p.tags = append(p.tags, t)
		}
	}
}
