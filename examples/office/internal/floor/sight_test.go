package floor_test

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
)

func TestWallsBlockTheSightAndFurnitureDoesNot(t *testing.T) {
	// The two stand above and below the cell 4,2.
	for name, c := range map[string]struct {
		rows    [3]string
		inSight bool
	}{
		"a table":                 {[3]string{"..........", "..######..", ".........."}, true},
		"a desk by a plant":       {[3]string{".#........", "..####....", ".........."}, true},
		"a doorway":               {[3]string{"..........", "####.#####", ".........."}, true},
		"a long partition":        {[3]string{"..........", ".#######..", ".........."}, false},
		"a wall from the edge":    {[3]string{"..........", "#####.....", ".........."}, false},
		"a wall with a wing":      {[3]string{"..#.......", "..###.....", "..#......."}, false},
		"a part of a slanted one": {[3]string{"###.......", "...###....", "......####"}, false},
	} {
		f := load(t, officetest.Plan("..........", c.rows[0], c.rows[1], c.rows[2], ".........."))
		if f.InSight(cell(4, 1), cell(4, 3)) != c.inSight || f.InSight(cell(4, 3), cell(4, 1)) != c.inSight {
			t.Errorf("across %s, InSight is not %v", name, c.inSight)
		}
	}
	f := load(t, officetest.Plan("#...", ".#..", "..#.", "...#"))
	if f.InSight(cell(2, 1), cell(1, 2)) || !f.InSight(cell(1, 0), cell(3, 1)) {
		t.Error("the sight passes between two corners, or not along a slanted wall")
	}
}
