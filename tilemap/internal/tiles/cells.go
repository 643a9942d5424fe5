package tiles

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/lights"
)

// SetCells says what the layer holds. Unlike its Content, that is known before the layer is first shown.
func (src *Source) SetCells(cells lights.Cells) { src.cells = cells }

// Cells implements lights.Grid.
func (src *Source) Cells() (lights.Cells, geom.Vec) {
	if !src.square {
		return nil, geom.Vec{}
	}
	return src.cells, src.cell
}

// OnEdit implements lights.Grid.
func (src *Source) OnEdit(fn func(x, y int)) (stop func()) {
	src.onEdit = append(src.onEdit, &fn)
	return func() {
		src.onEdit = slices.DeleteFunc(src.onEdit, func(other *func(x, y int)) bool { return other == &fn })
	}
}

// Edited tells those who have asked that the game has changed a cell.
func (src *Source) Edited(x, y int) {
	for _, fn := range src.onEdit {
		(*fn)(x, y)
	}
}
