// Package atlas loads sprite atlases: the JSON that TexturePacker and Aseprite export,
// Starling XML and libGDX atlases, with the images that they name.
//
// Frames are restored to how they were drawn. A trimmed frame gets its transparent margins back, and a
// rotated frame gets its original orientation.
package atlas

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// Atlas is a set of named frames and tags. Its images belong to the scene that loaded it.
type Atlas struct {
	path       string
	frames     []Frame
	tags       []Tag
	frameIndex map[string]int
	tagIndex   map[string]int
	bitmaps    []*drowse.Image // the pages, and the frames that were rotated or premultiplied
}

// Frame is one picture of an atlas.
type Frame struct {
	// Name is the name in the file, often with an extension: "coin.png". A libGDX index is appended to it:
	// "walk_3".
	Name  string
	Image *drowse.Image
	// Origin is the frame's pivot, for Sprite.SetOrigin. The default is the center.
	Origin geom.Vec
	// Duration is how long a tag shows the frame. The default is 100 ms.
	Duration time.Duration
}

// Tag is a named animation.
type Tag struct {
	Name      string
	Animation *drowse.Animation
	// Frames is the images in playing order, for making an animation with another speed. If their pivots
	// differ, they have transparent margins that align the pivots.
	Frames drowse.Sheet
	// Origin is the frames' common pivot, for Sprite.SetOrigin.
	Origin geom.Vec
	// Once is whether the tag has a repeat count. Animation then includes all the repeats.
	Once bool
}

// Frames returns all frames in the order of the files.
func (a *Atlas) Frames() []Frame { return slices.Clone(a.frames) }

// Tags returns all tags in the order of the files.
func (a *Atlas) Tags() []Tag { return slices.Clone(a.tags) }

// Frame returns the first frame with a name. It panics if there is none.
func (a *Atlas) Frame(name string) Frame {
	at, ok := a.frameIndex[name]
	if !ok {
		panic(a.notFoundMessage("frame", name, a.frameIndex))
	}
	return a.frames[at]
}

// Tag returns the first tag with a name. It panics if there is none. An Aseprite file without tags
// gets one tag, named "", with all its frames. If a sheet has several sprites or layers, you can
// select one of them with a name such as "slime #walk" or "hero (hat) #walk".
func (a *Atlas) Tag(name string) Tag {
	at, ok := a.tagIndex[name]
	if !ok {
		panic(a.notFoundMessage("tag", name, a.tagIndex))
	}
	return a.tags[at]
}

// notFoundMessage lists the known names that share the longest prefix with the requested name.
func (a *Atlas) notFoundMessage(kind, name string, known map[string]int) string {
	var names []string
	for other := range known {
		names = append(names, other)
	}
	shared := func(s string) (n int) {
		for n < min(len(s), len(name)) && s[n] == name[n] {
			n++
		}
		return n
	}
	text := "drowse: " + a.path + " has no " + kind + " " + strconv.Quote(name)
	for i := range min(len(names), 5) { // a sort would add to the download
		nearest := slices.MinFunc(names, func(x, y string) int { return cmp.Or(shared(y)-shared(x), known[x]-known[y], len(x)-len(y)) })
		names = slices.DeleteFunc(names, func(other string) bool { return other == nearest })
		text += [...]string{"; the nearest are ", ", "}[min(i, 1)] + strconv.Quote(nearest)
	}
	return text
}

// Sheet returns the frames whose names begin with prefix, in natural order, so that "run2" comes
// before "run10". It is for atlases that have no tags.
func (a *Atlas) Sheet(prefix string) drowse.Sheet {
	frames := slices.DeleteFunc(a.Frames(), func(f Frame) bool { return !strings.HasPrefix(f.Name, prefix) })
	slices.SortStableFunc(frames, func(x, y Frame) int { return compareNames(x.Name, y.Name) })
	sheet := make(drowse.Sheet, len(frames))
	for i, f := range frames {
		sheet[i] = f.Image
	}
	return sheet
}

const digits = "0123456789"

func compareNames(a, b string) int {
	number := func(s string) (number, rest string) {
		rest = strings.TrimLeft(s, digits)
		return s[:len(s)-len(rest)], rest
	}
	for a != "" && b != "" {
		x, restA := number(a)
		y, restB := number(b)
		if x == "" || y == "" {
			x, y, restA, restB = a[:1], b[:1], a[1:], b[1:]
		} else {
			x, y = strings.TrimLeft(x, "0"), strings.TrimLeft(y, "0")
		}
		if order := cmp.Or(len(x)-len(y), strings.Compare(x, y)); order != 0 {
			return order
		}
		a, b = restA, restB
	}
	return len(a) - len(b)
}

// NewSprite adds a sprite that shows a frame, with the frame's pivot at its position.
func (a *Atlas) NewSprite(parent drowse.Parent, frame string) drowse.Sprite {
	f := a.Frame(frame)
	sprite := parent.NewSprite(f.Image)
	sprite.SetOrigin(f.Origin)
	return sprite
}

// Play plays a tag on a sprite, and sets the sprite's origin to the frames' pivot. The animation loops
// unless the tag has a repeat count. If the sprite is already playing that tag, it does not restart.
func (a *Atlas) Play(sprite drowse.Sprite, tag string) {
	t := a.Tag(tag)
	sprite.SetOrigin(t.Origin)
	switch {
	case sprite.Playing() == t.Animation:
	case t.Once:
		sprite.PlayOnce(t.Animation, nil)
	default:
		sprite.Play(t.Animation)
	}
}

// SetFilter chooses the filter for all frames.
func (a *Atlas) SetFilter(filter drowse.Filter) {
	for _, img := range a.bitmaps {
		img.SetFilter(filter)
	}
}

// Free frees the images before the scene closes. Sprites that still show them become blank.
func (a *Atlas) Free() {
	for _, img := range a.bitmaps {
		img.Free()
	}
}
