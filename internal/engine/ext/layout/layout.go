// Package layout lets package ui lay out any nodes, and lets other optional packages say how theirs are measured.
package layout

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Text is the owner of a group that wraps to fit.
type Text interface {
	// SizeWithin returns its size if it may take a width. Zero is no limit.
	SizeWithin(width float32) geom.Vec
	// Fit wraps it to r, and returns the position that puts it there.
	Fit(r geom.Rect) geom.Vec
	// String returns what it says.
	String() string
}

// SetOwner says what a group was made for, such as a Text.
func SetOwner(group drowse.Node, owner any) { scene.Ref(group).Container().Owner = owner }

// OwnerOf returns what SetOwner gave a node, or nil.
func OwnerOf(n drowse.Node) any {
	if group := scene.Ref(n).Container(); group != nil {
		return group.Owner
	}
	return nil
}

// IsGroup reports whether a node holds other records.
func IsGroup(n drowse.Node) bool { return scene.Ref(n).Container() != nil }

// Children returns the nodes in any group, even one that is not a drowse.Group.
func Children(group drowse.Node) (nodes []drowse.Node) {
	for _, child := range scene.Ref(group).Container().Children() {
		nodes = append(nodes, drowse.Node(child))
	}
	return nodes
}

// Resized tells the layout around a node that the node may want another size.
func Resized(n drowse.Node) { scene.Ref(n).Resized() }

// Arranger is told of a change to a group's children as that is made. It must only take note.
type Arranger interface {
	// Adopted says that a node has become the last child.
	Adopted(child drowse.Node)
	// Edited says that a child is about to leave, or to change in more than position, rotation and tint.
	Edited(child drowse.Node)
	// Resized passes on a call of the function of that name.
	Resized(child drowse.Node)
}

// SetArranger gives a group an arranger.
func SetArranger(group drowse.Node, a Arranger) {
	scene.Ref(group).Container().SetArranger(&scene.Arranger{
		Adopted: func(child scene.Ref) { a.Adopted(drowse.Node(child)) },
		Edited:  func(child scene.Ref) { a.Edited(drowse.Node(child)) },
		Resized: func(child scene.Ref) { a.Resized(drowse.Node(child)) },
	})
}

// OwnBounds returns the rectangle around a node at its scale, but as if it were at (0, 0) and not rotated.
func OwnBounds(n drowse.Node) geom.Rect { return scene.Ref(n).OwnBounds() }

// OnChange calls fn before the next frame, and before each in which a node, an ancestor or a descendant has changed.
func OnChange(n drowse.Node, fn func()) (stop func()) { return core.OnMove(scene.Ref(n), fn) }
