package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Copier copies records as they are now. Nothing that happens to the originals, their images or their clocks changes a copy.
type Copier struct {
	// Erase has a copy take its alpha away from what lies under it.
	Erase bool
	// MotionTime and ShaderTime are the times of the originals' GPU motions and shaders.
	MotionTime, ShaderTime float32
	// Expose is called with a group's expose hook, before its children are copied.
	Expose func(*Watch)
	// Textures is filled with the render textures that the copies show. Each is shown as it was last frozen.
	Textures []*Bitmap
	// Records counts the copies.
	Records int

	store  *Store
	area   geom.Rect // of the copies' layer that matters
	tiles  []uint32
	clocks []stoppedClock
	masks  copiedMasks
}

// add copies a record into a container. It copies a hidden one too.
func (c *Copier) add(into *Container, from Ref) Ref {
	to := c.addRecords(into, from)
	if c.store.effects != nil {
		c.store.effects.copy(c, to, from)
	}
	return to
}

func (c *Copier) addRecords(into *Container, from Ref) Ref {
	s, address := c.store, from.Address()
	c.Records++
	inner := from.Container()
	if inner == nil {
		to := into.NewSprite(nil)
		*to.EditPose() = *from.Pose()
		c.copyLook(to, from.Look())
		c.copyMaterial(to.Address(), address)
		if img := from.Image(); img != nil {
			to.SetImage(c.still(img, 0))
		} else if id := from.Look().Bits.Index(); id != 0 && s.playerAt(address) == nil {
			to.setEntry(id) // a shape's entry never changes
		}
		return to
	}
	if w := from.Watch(); w != nil {
		c.Expose(w)
	}
	to := c.addGroup(into, inner)
	to.SetSort(inner.sort)
	switch {
	case inner.source != nil:
		c.copyTiles(to, inner)
	case inner.batch != nil:
		c.copyItems(to, inner)
	default:
		for _, child := range inner.children {
			if s.Look(child).Bits&frame.Hidden == 0 {
				c.add(to, s.ref(child))
			}
		}
	}
	return to.Ref()
}

// addGroup copies what a group's children inherit.
func (c *Copier) addGroup(into, from *Container) *Container {
	to := into.NewGroup()
	*to.Ref().EditPose() = from.livePose()
	c.copyLook(to.Ref(), from.Ref().Look())
	to.SetClip(from.ownClip)
	c.copyMaterial(to.address, from.address)
	return to
}

// livePose returns the pose that a group will be drawn with.
func (ct *Container) livePose() frame.Pose {
	pose := *ct.Ref().Pose()
	if ct.Ref().Parent() == nil {
		pose.Tint = ct.tree.Tint(pose.Tint)
	}
	return pose
}

// flags returns the flags and the blend mode of a copy.
func (c *Copier) flags(bits frame.Bits) frame.Bits {
	if c.Erase && bits.Blend() != frame.Stencil {
		bits = bits.WithBlend(frame.Normal)
	}
	return bits &^ (frame.IndexMask | frame.Hidden | frame.Moving)
}

func (c *Copier) copyLook(to Ref, from *frame.Look) {
	look := to.EditLook()
	look.Scale, look.Origin, look.Z, look.Bits = from.Scale, from.Origin, from.Z, look.Bits&frame.IndexMask|c.flags(from.Bits)
}

func (c *Copier) copyItems(to, from *Container) {
	s := c.store
	if from.batch.edits > 0 {
		from.batch.spread(0, from.Items())
	}
	to.batch = &batch{}
	to.Resize(len(from.children), nil)
	c.Records += len(from.children)
	poses := to.BeginEdit(0, len(from.children))
	to.EndEdit()
	for i, address := range from.children {
		look, step := *s.Look(address), uint32(0)
		poses[i] = from.batch.poses[i]
		if look.Bits&frame.Moving != 0 {
			step = s.page(address).motion[address&slotMask].Apply(&poses[i], c.MotionTime)
		}
		img := s.uses[look.Bits.Index()].image
		look.Bits = c.flags(look.Bits) | look.Bits&frame.Hidden
		to.SetItem(i, c.still(img, step), look)
		c.copyMaterial(to.children[i], address)
	}
	if from.meshFeatures != 0 {
		s.meshes.copyTriangles(to, from)
	}
}

func (c *Copier) copyTiles(to, from *Container) {
	matrix := to.Ref().Matrix()
	inverse, ok := matrix.Inverse()
	if !ok {
		return
	}
	s, area := c.store, inverse.Bounds(c.area)
	c.tiles = from.source.Collect(c.tiles[:0], geom.Rect{Min: frame.Everywhere.Clamp(area.Min), Max: frame.Everywhere.Clamp(area.Max)}, EveryPass)
	c.Records += len(c.tiles)
	for _, address := range c.tiles {
		tile := to.NewSprite(c.still(s.uses[s.Look(address).Bits.Index()].image, 0))
		*tile.EditPose() = *s.drawn(address)
		c.copyLook(tile, s.Look(address))
	}
}

// still returns an image that will always look as img does now. Step is the frame of a strip.
func (c *Copier) still(img *Image, step uint32) *Image {
	switch {
	case img == nil || img.shape != nil:
		return img
	case img.flipbook != nil:
		book, index := img.flipbook, int(step)
		if book.clock != nil {
			index, _ = book.at(book.clock.Now())
		}
		still := c.still(book.frames[index], 0)
		if still != nil && still.size != img.size { // a frame is placed by the size of the first
			still = &Image{bitmap: still.bitmap, region: still.region, size: img.size, offset: still.offset}
		}
		return still
	case img.bitmap.Freed():
		return nil
	}
	b := img.bitmap
	if b.target {
		c.Textures = append(c.Textures, b)
	} else if b.frozen == nil {
		b.Freeze(b.pixels)
		b.lent = true
	}
	if b.frozen == nil {
		return img
	}
	if img.frozen == nil || img.frozen.bitmap != b.frozen {
		img.frozen = &Image{bitmap: b.frozen, region: img.region, size: img.size, offset: img.offset}
	}
	return img.frozen
}

// Freeze sets the pixels that copies get of the bitmap, until it changes. With nil, a copy shows a render texture live.
func (b *Bitmap) Freeze(pixels frame.Pixels) {
	b.frozen = nil
	if pixels != nil {
		b.frozen = &Bitmap{Name: b.Name, Disposable: true, pixels: pixels, linear: b.linear, sampler: b.sampler}
	}
}

// Frozen reports whether the pixels of Freeze still hold.
func (b *Bitmap) Frozen() bool { return b.frozen != nil }
