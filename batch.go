package drowse

import (
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Batch is a node that holds many items, for moving them in bulk. Items have indexes instead of handles,
// and are moved by editing a slice. They are culled, sorted and checked for changes like sprites.
type Batch struct{ Node }

// Pose is the part of an item that is cheap to change. The GPU reads this record as it is,
// with no conversion.
type Pose struct {
	Pos      geom.Vec
	Rotation float32
	// Tint multiplies the item's colors and its opacity. It is White for a new item.
	Tint Color
}

// Look holds the properties of an item that are not in its Pose.
type Look struct {
	// Image is what the item, or the part, shows. Nil hides it.
	Image *Image
	// Scale is (1, 1) if left zero.
	Scale geom.Vec
	// OriginShift moves the origin away from the image's center, in fractions of the size as in
	// [Sprite.SetOrigin]: (0, 0.5) puts the origin in the middle of the bottom edge.
	OriginShift  geom.Vec
	FlipX, FlipY bool
	// Z is the depth that SortByZ and SortByY use.
	Z float32
}

// NewBatch adds a batch of n items that show img.
func (g Group) NewBatch(img *Image, n int) Batch {
	must(n >= 0, "a batch cannot have a negative length")
	b := Batch{Node(g.container().NewBatch().Ref())}
	b.Resize(n, img)
	return b
}

// NewBatchWithParts adds a batch of n items that each have one part for each image, such as a body, clothes
// and a hat. An item has one pose, and is sorted as a whole. Its parts are drawn in order, and each has
// its own look and tint. An item may have from 1 to 16 parts.
func (g Group) NewBatchWithParts(n int, images ...*Image) Batch {
	parent := g.container()
	must(n >= 0, "a batch cannot have a negative length")
	must(len(images) >= 1 && len(images) <= scene.MaxParts, "an item must have from 1 to 16 parts")
	inner := make([]*scene.Image, len(images))
	for part, img := range images {
		inner[part] = img.inner()
	}
	b := Batch{Node(parent.NewBatch().Ref())}
	b.container().SetParts(inner)
	b.Resize(n, images[0])
	return b
}

func (b Batch) container() *scene.Container {
	container := scene.Ref(b.Node).Container()
	must(container != nil && container.IsBatch(), "this node is not a batch")
	return container
}

// containerWith is container, after a check that the batch has a part of an item.
func (b Batch) containerWith(i, part int) *scene.Container {
	container := b.container()
	parts := container.Parts()
	must(i >= 0 && i < scene.MaxRecords && i*parts < container.Len(), "the batch has no item of that number")
	must(part >= 0 && part < parts, "the batch's items have no part of that number")
	return container
}

// Parts returns the number of parts in each item.
func (b Batch) Parts() int { return b.container().Parts() }

// Len returns the number of items.
func (b Batch) Len() int { return b.container().Items() }

// Resize sets the number of items to n. It drops items from the end, or adds items that
// show img at (0, 0). Their other parts, if any, show the images that the batch was made with.
func (b Batch) Resize(n int, img *Image) { b.container().ResizeItems(n, img.inner()) }

// Sort returns the order in which the items are drawn.
func (b Batch) Sort() Sort { return Sort(b.container().Sort()) }

// SetSort chooses the order in which the items are drawn. SortByInsertion draws them by index. If
// the batch and its parent both sort by y, and the batch is neither rotated nor scaled, its items
// are sorted individually among the batch's siblings, so that a crowd can walk behind a tree.
func (b Batch) SetSort(order Sort) { b.container().SetSort(order.inner()) }

// Edit passes all the poses to fn, which may change them but must not keep the slice. Poses that
// stay the same cause no redraw.
func (b Batch) Edit(fn func(poses []Pose)) { b.EditRange(0, b.Len(), fn) }

// EditRange is Edit for the items with indexes in the range [from, to).
func (b Batch) EditRange(from, to int, fn func(poses []Pose)) {
	must(fn != nil, nilCallback)
	container := b.container()
	poses := container.BeginItems(from, to)
	defer func() {
		if b.Alive() {
			container.EndItems(from, to)
		}
	}()
	fn(frame.Cast[Pose](poses))
}

// SetLook changes how item i looks, or its first part if it has several.
func (b Batch) SetLook(i int, look Look) { b.SetPartLook(i, 0, look) }

// SetPartLook changes how one part of item i looks. The Z of part 0 is that of the whole item, and
// the others' is ignored.
func (b Batch) SetPartLook(i, part int, look Look) {
	container := b.containerWith(i, part)
	if look.Scale == (geom.Vec{}) {
		look.Scale = geom.Vec{X: 1, Y: 1}
	}
	container.SetPart(i, part, look.Image.inner(), frame.Look{
		Scale: look.Scale, Origin: geom.Vec{X: look.OriginShift.X + 0.5, Y: look.OriginShift.Y + 0.5}, Z: look.Z,
		Bits: frame.Bits(0).With(frame.FlipX, look.FlipX).With(frame.FlipY, look.FlipY),
	})
}

// SetPartTint sets a color by which one part of item i multiplies the Tint of the item's pose. It is
// White at first. The batch must be from [Group.NewBatchWithParts].
func (b Batch) SetPartTint(i, part int, tint Color) {
	container := b.containerWith(i, part)
	must(container.HasParts(), "SetPartTint needs a batch from NewBatchWithParts; set the pose's Tint instead")
	container.SetPartTint(i, part, frame.Color(tint))
}

// Motion is movement that the GPU computes by itself, from an item's pose and the scene's clock.
type Motion struct {
	// Velocity is in units per second, and Spin in radians per second.
	Velocity geom.Vec
	Spin     float32
	// Period, if set, is the time after which the item jumps back and starts over.
	Period time.Duration
	// Elapsed starts the motion as if that much time had passed, so that items need not move in sync.
	Elapsed time.Duration
	// Animation, if set, replaces the image of the item's first part. Its duration is divided equally among its frames.
	// A nil frame shows nothing.
	Animation *Animation
}

// SetMotion has the GPU move item i, which then costs no CPU time and no upload, apart from one
// about every four minutes that keeps it precise. The zero Motion ends the movement and returns the
// item to its pose.
//
// The engine does not know where such an item is, so it does not pick it, and sorts it by its pose.
// While any of the item's path is in view, that path is repainted in every frame. With a Velocity
// but no Period, the path is the whole view.
func (b Batch) SetMotion(i int, m Motion) {
	b.containerWith(i, 0)
	motion := scene.Motion{Velocity: m.Velocity, Spin: m.Spin, Period: m.Period}
	core.SetMotion(scene.Ref(b.Node), i, motion, (*core.Animation)(m.Animation), m.Elapsed)
}
