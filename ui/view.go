package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/ui/internal/flex"
)

// inside lets a type be a parent through one group, and a node through another.
type inside struct{ drowse.Parent }

// ViewOptions adjust a view. The zero value gives the defaults.
type ViewOptions struct {
	// Scaling is how the picture fits the view's room, as for the screen. With ScalingExpand the children
	// beyond the picture's size show in place of bars. ScalingInteger is ScalingFit at a whole scale, if one fits.
	Scaling drowse.Scaling
	// Grow is as in [Item].
	Grow float32
}

// View is a picture of a fixed size, such as a board or a scene of sprites, that is scaled to its room in a
// layout and keeps its shape. Its children are not laid out. They lie between (0, 0) and the size that it was
// made with. A view is a drowse.Parent.
type View struct {
	drowse.Node
	sized
	inside
}

type view struct {
	box
	item    *item
	picture drowse.Group
	full    geom.Vec
	scaling drowse.Scaling
}

// NewView adds an empty view for a picture of a size.
func NewView(parent drowse.Parent, size geom.Vec, options ViewOptions) View {
	group := parent.NewGroup()
	v := &view{picture: group.NewGroup(), full: sizeOr(clampSize(size), geom.V(1, 1)), scaling: options.Scaling}
	v.redraw = v.fit
	v.item = newArea(group.Node, &v.box, Item{Grow: options.Grow})
	v.item.Init(&v.item.all.tree, v)
	v.item.applyRules()
	v.fit()
	return View{group.Node, sized{group.Node, &v.box}, inside{v.picture}}
}

func (v *view) Widths() flex.Span { return flex.Span{Want: length(v.full.X)} }

func (v *view) Heights(width float32) flex.Span {
	return flex.Span{Want: length(v.full.Y * min(width/v.full.X, 1))}
}

func (v *view) Place(r geom.Rect) { v.item.placeFrame(r) }

func (v *view) fit() {
	r, x, y := v.rect(), v.size.X/v.full.X, v.size.Y/v.full.Y
	scale := min(x, y)
	if v.scaling == drowse.ScalingFill {
		scale = max(x, y)
	} else if v.scaling == drowse.ScalingInteger && scale > 1 {
		scale = float32(int(scale))
	}
	v.picture.SetVisible(scale > 0)
	if scale > 0 {
		v.picture.SetScale(geom.V(scale, scale))
		v.picture.SetPos(r.Center().Sub(v.full.Scale(scale / 2)).Round())
		shown := r.Add(v.picture.Pos().Scale(-1))
		shown = geom.Rect{Min: shown.Min.Scale(1 / scale), Max: shown.Max.Scale(1 / scale)}
		if v.scaling != drowse.ScalingExpand {
			shown = shown.Intersect(geom.Rect{Max: v.full})
		}
		v.picture.SetClip(shown)
	}
}

// Image is a picture that is scaled to a size and keeps its shape, such as an icon.
type Image struct {
	drowse.Node
	sized
	*image
}

type image struct {
	box
	sprite drowse.Sprite
}

// NewImage adds a picture centered on the parent's (0, 0). One side of the size is enough. With neither,
// the picture wants the image's own size, and a layout may grow and shrink it. A nil image shows nothing, but keeps its room.
func NewImage(parent drowse.Parent, img *drowse.Image, size geom.Vec) Image {
	group := parent.NewGroup()
	i := &image{sprite: group.NewSprite(nil)}
	i.box = box{origin: centerOrigin, redraw: i.fit}
	i.join(group.Node, size)
	picture := Image{group.Node, sized{group.Node, &i.box}, i}
	picture.SetImage(img)
	return picture
}

// SetImage shows another image.
func (i Image) SetImage(img *drowse.Image) {
	mustBeAlive(i.Node)
	i.sprite.SetImage(img)
	var own geom.Vec
	if img != nil {
		own = img.Size()
	}
	// One given side sets the other.
	if side := max(i.requested.X/own.X, i.requested.Y/own.Y); side > 0 && img != nil {
		own = own.Scale(side)
	}
	i.elastic = i.requested == geom.Vec{}
	i.resize(sizeOr(i.requested, own))
	i.fit()
}

func (i *image) fit() {
	if img := i.sprite.Image(); img != nil {
		scale := clampTo(frame.Far, min(i.size.X/img.Size().X, i.size.Y/img.Size().Y))
		i.sprite.SetScale(geom.V(scale, scale))
		i.sprite.SetPos(i.rect().Center())
	}
}
