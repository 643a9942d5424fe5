package ui

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/ui/internal/overlay"
)

// locate appends a node's way down through the boxes and lists around it to path, so that Tab and screen
// readers follow the layout. It also returns the element of the outermost scroller that the node is in, or nil.
func (all *layouts) locate(node drowse.Node, path []uint32) (_ []uint32, holder *overlay.Element) {
	const inViewport = 1 << 31 // after the scroller's own element
	for ; node.Parent().Alive(); node = node.Parent().Node {
		if it := all.items[node]; it != nil && it.serial != 0 {
			path = append(path, it.serial)
		}
		if s, ok := layout.OwnerOf(node.Parent().Node).(*scroller); ok {
			path, holder = append(path, inViewport|uint32(s.content.rowOf(node))), &s.region.Element
		}
	}
	slices.Reverse(path)
	return path, holder
}
