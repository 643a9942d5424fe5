package drowse

import (
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Batch is the bulk path: a node that holds many items, which have numbers instead of
// handles and are moved through a slice. They are culled, sorted and tracked like sprites.
type Batch struct{ Node }

// Pose is the part of an item that is quick to change. It is the very record that the GPU reads.
type Pose struct {
	Pos      geom.Vec
	Rotation float32
	// Tint multiplies the item's colors and its opacity. A new item's is White.
	Tint Color
}

// Look is the rest of an item.
type Look struct {
	// Image is what the item shows. Nil hides it.
	Image *Image
	// Scale is (1, 1) if left zero.
	Scale geom.Vec
	// OriginShift moves the origin, as [Sprite.SetOrigin] counts it, from the middle of the
	// image: (0, 0.5) puts it in the middle of the bottom.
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

func (b Batch) container() *scene.Container {
	container := scene.Ref(b.Node).Container()
	must(container != nil && container.IsBatch(), "this node is not a batch")
	return container
}

func (b Batch) mustHold(i int) { must(i >= 0 && i < b.Len(), "the batch has no item of that number") }

// Len returns the number of items.
func (b Batch) Len() int { return b.container().Len() }

// Resize drops the last items, or adds ones that show img at (0, 0), until there are n.
func (b Batch) Resize(n int, img *Image) { b.container().Resize(n, img.inner()) }

// Sort returns the order in which the items are drawn.
func (b Batch) Sort() Sort { return Sort(b.container().Sort()) }

// SetSort chooses the order in which the items are drawn. Insertion is the order of their numbers.
// If the batch and its parent both sort by y, and the batch is neither turned nor scaled, its
// items sort one by one among its siblings, so that a crowd can walk behind a tree.
func (b Batch) SetSort(order Sort) { b.container().SetSort(order.inner()) }

// Edit lends all the poses to fn, which must not keep the slice. Those that it leaves as
// they were cost no frame.
func (b Batch) Edit(fn func(poses []Pose)) { b.EditRange(0, b.Len(), fn) }

// EditRange is Edit for the items from up to, but not including, to.
func (b Batch) EditRange(from, to int, fn func(poses []Pose)) {
	must(fn != nil, nilCallback)
	container := b.container()
	poses := container.BeginEdit(from, to)
	defer func() {
		if b.Alive() {
			// A Pick inside fn syncs the scene, which clears the chunks' touched flags. Set them again for later writes.
			container.BeginEdit(from, to)
			container.EndEdit()
		}
	}()
	fn(frame.Cast[Pose](poses))
}

// SetLook changes how item i looks.
func (b Batch) SetLook(i int, look Look) {
	b.mustHold(i)
	if look.Scale == (geom.Vec{}) {
		look.Scale = geom.Vec{X: 1, Y: 1}
	}
	b.container().SetItem(i, look.Image.inner(), frame.Look{
		Scale: look.Scale, Origin: geom.Vec{X: look.OriginShift.X + 0.5, Y: look.OriginShift.Y + 0.5}, Z: look.Z,
		Bits: frame.Bits(0).With(frame.FlipX, look.FlipX).With(frame.FlipY, look.FlipY),
	})
}

// Motion is movement that the GPU works out by itself, from an item's pose and the scene's clock.
type Motion struct {
	// Velocity is in units a second, and Spin in radians a second.
	Velocity geom.Vec
	Spin     float32
	// Period, if set, is the time after which the item jumps back and starts over.
	Period time.Duration
	// Elapsed starts the motion that far in, so that items need not move in step.
	Elapsed time.Duration
	// Animation, if set, replaces the item's image. Its frames get equal shares of its duration.
	Animation *Animation
}

// SetMotion hands the movement of item i to the GPU, after which it costs no CPU time and
// no upload. The zero Motion takes it back, to the item's pose.
//
// The engine does not know where such items are: it neither culls nor picks them, sorts them
// by their poses, and repaints the whole view in every frame while the batch is visible.
func (b Batch) SetMotion(i int, m Motion) {
	b.mustHold(i)
	motion := frame.Motion{Velocity: m.Velocity, Spin: m.Spin, Period: float32(m.Period.Seconds())}
	core.SetMotion(scene.Ref(b.Node), i, motion, (*core.Animation)(m.Animation), m.Elapsed)
}
