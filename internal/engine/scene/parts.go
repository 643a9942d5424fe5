package scene

import (
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/vector"
)

// MaxParts is the most records that one item of a batch can have.
const MaxParts = 16

// parts makes each item of a batch several records in a row. They have the item's position and Z, so a
// stable sort keeps them together, and only the first needs to take part in it.
type parts struct {
	images []*Image      // of a new item
	poses  []frame.Pose  // by item, for the game to edit
	tints  []frame.Color // by record
}

// SetParts gives the items of a new, empty batch one record for each image.
func (ct *Container) SetParts(images []*Image) { ct.batch.parts = &parts{images: images} }

// Parts returns the number of records in each item of a batch.
func (ct *Container) Parts() int {
	if ct.batch == nil || ct.batch.parts == nil {
		return 1
	}
	return len(ct.batch.parts.images)
}

// Items returns the number of items in a batch.
func (ct *Container) Items() int { return len(ct.children) / ct.Parts() }

// ItemPoses returns the poses of a batch's items, for reading.
func (ct *Container) ItemPoses() []frame.Pose {
	if p := ct.batch.parts; p != nil {
		return p.poses
	}
	return ct.batch.poses[:len(ct.children)]
}

// ResizeItems is Resize in items. The first part of a new one shows img.
func (ct *Container) ResizeItems(n int, img *Image) {
	p, count, had := ct.batch.parts, ct.Parts(), ct.Items()
	ct.Resize(min(n, MaxRecords+1)*count, img)
	if p == nil {
		return
	}
	p.poses, p.tints = p.poses[:min(n, had)], p.tints[:min(n, had)*count]
	for i := had; i < n; i++ {
		p.poses = append(reserve(p.poses, n-i), frame.Pose{Tint: frame.White})
		for part, img := range p.images {
			p.tints = append(reserve(p.tints, (n-i)*count-part), frame.White)
			if part > 0 {
				ct.SetItemImage(i*count+part, img)
			}
		}
	}
}

// BeginItems is BeginEdit in items.
func (ct *Container) BeginItems(from, to int) []frame.Pose {
	p := ct.batch.parts
	if p == nil {
		return ct.BeginEdit(from, to)
	}
	if from < 0 || from > to || to > len(p.poses) {
		panic(outsideBatch)
	}
	ct.batch.edits++
	return p.poses[from:to:to]
}

// EndItems ends an edit of the items in a range.
func (ct *Container) EndItems(from, to int) {
	// A Pick during the edit syncs the scene, which clears the chunks' touched flags. So they are set again.
	ct.touchPoses(from*ct.Parts(), to*ct.Parts())
	ct.batch.spread(from, to)
	ct.EndEdit()
}

// spread copies the poses of some items to their parts, if they have any.
func (b *batch) spread(from, to int) {
	if p := b.parts; p != nil {
		count := len(p.images)
		vector.Spread(b.poses[from*count:to*count], p.poses[from:to], p.tints[from*count:], count)
	}
}

// SetPart is SetItem for one part of an item. The first part's Z is that of all.
func (ct *Container) SetPart(i, part int, img *Image, look frame.Look) {
	s, count := ct.store, ct.Parts()
	if part > 0 {
		look.Z = s.Look(ct.children[i*count]).Z
	}
	ct.SetItem(i*count+part, img, look)
	for _, address := range ct.children[i*count:][1:count] {
		if s.Look(address).Z != look.Z {
			s.editLook(address).Z = look.Z
		}
	}
}

// SetPartTint sets the color by which one part multiplies its item's tint.
func (ct *Container) SetPartTint(i, part int, tint frame.Color) {
	p, at := ct.batch.parts, i*ct.Parts()+part
	if p.tints[at] != tint {
		p.tints[at] = tint
		ct.touchPoses(at, at+1)[0].Tint = tint.Times(p.poses[i].Tint)
	}
}

// HasParts reports whether SetParts was called.
func (ct *Container) HasParts() bool { return ct.batch.parts != nil }

// withParts puts the other parts after each first part in a list.
func (ct *Container) withParts(list []uint32, parts int) []uint32 {
	n := len(list)
	if parts == 1 {
		return list
	}
	list = reserve(list, n*(parts-1))[:n*parts]
	for i := n - 1; i >= 0; i-- {
		first, item := list[i], list[i*parts:][:parts]
		if int(first%chunkSize)+parts > chunkSize {
			copy(item, ct.children[ct.store.Look(first).Seq:])
			continue
		}
		for part := range item {
			item[part] = first + uint32(part)
		}
	}
	return list
}
