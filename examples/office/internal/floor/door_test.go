package floor_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
	"github.com/drowse-engine/drowse/geom"
)

// takes reports whether the walk after a click enters an exit, and where it ends.
func takes(t *testing.T, f *floor.Floor, from, click geom.Vec) (taken bool, end geom.Vec) {
	t.Helper()
	last := f.At(from).Exit
	end = walk(t, f, from, click, func(p geom.Vec) {
		exit := f.At(p).Exit
		taken, last = taken || exit != last && exit != floor.Exit{}, exit
	})
	return taken, end
}

// assertDoor clicks on every cell of a picture in which ! takes an exit, . takes none, and ? may do either.
func assertDoor(t *testing.T, f *floor.Floor, from geom.Vec, left, top int, picture ...string) {
	t.Helper()
	for y, row := range picture {
		for x, mark := range row {
			for _, offset := range []geom.Vec{{}, geom.V(-15, -15), geom.V(15, -15), geom.V(-15, 15), geom.V(15, 15)} {
				click := cell(left+x, top+y).Add(offset)
				if taken, _ := takes(t, f, from, click); mark != '?' && taken != (mark == '!') {
					t.Errorf("a click at %v, in cell %d,%d: exit taken: %v", click, left+x, top+y, taken)
				}
			}
		}
	}
}

// withLayer adds a layer, given as JSON, on top of a map.
func withLayer(t *testing.T, plan []byte, layer string) []byte {
	t.Helper()
	var m map[string]any
	if err := json.Unmarshal(plan, &m); err != nil {
		t.Fatal(err)
	}
	m["layers"] = append(m["layers"].([]any), json.RawMessage(layer))
	data, err := json.Marshal(m)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func exitArea(r geom.Rect) string {
	return fmt.Sprintf(`{"type":"objectgroup","objects":[{"type":"area","x":%g,"y":%g,"width":%g,"height":%g,"properties":{"exitUrl":"b.tmj"}}]}`,
		r.Min.X, r.Min.Y, r.Size().X, r.Size().Y)
}

func TestAClickOnTheOfficesStairsOrDoorTakesTheExit(t *testing.T) {
	for name, c := range map[string]struct {
		left, top int
		picture   []string
	}{
		"office.tmj": {23, 17, []string{"......", "..!!?.", ".?!!?.", "..!!?.", "....?."}},
		"roof.tmj":   {1, 1, []string{"?!!?.", "?!!?.", ".!!..", "....."}},
	} {
		data, err := os.ReadFile("../../assets/" + name)
		if err != nil {
			t.Fatal(err)
		}
		f := load(t, data)
		assertDoor(t, f, f.Start("from-roof"), c.left, c.top, c.picture...)
	}
}

func TestADoorInAThinWallIsTakenFromEitherSide(t *testing.T) {
	f := load(t, officetest.Plan("...#...", "...#...", "..x#...", "...#...", "...#...", "......."))
	for _, from := range []geom.Vec{cell(0, 0), cell(6, 0)} {
		assertDoor(t, f, from, 0, 0, ".......", "...?...", "..!!...", "...?...", ".......")
	}
}

func TestAClickBehindAnExitTakesItOnlyNearby(t *testing.T) {
	f := load(t, officetest.Plan("..#......", "..x......", "..#......"))
	assertDoor(t, f, cell(0, 0), 0, 1, "..!!!?...")
}

func TestStairsThatDoNotCollideTakeTheirExit(t *testing.T) {
	layer := func(visible bool, rows ...string) string {
		cells := strings.NewReplacer(".", "0,", "o", "8,").Replace(strings.Join(rows, ""))
		return fmt.Sprintf(`{"type":"tilelayer","visible":%v,"width":8,"height":5,"data":[%s]}`, visible, strings.TrimSuffix(cells, ","))
	}
	const none, all = "........", "oooooooo"
	plan := officetest.Plan(none, none, "..x.....", none, none)
	small := []string{none, ".oo..o..", ".oo..o..", none, none}
	wide := []string{"oooo....", "oooo....", "oooo....", "oooo....", none}
	assertDoor(t, load(t, withLayer(t, plan, layer(true, small...))), cell(7, 4), 0, 0, none, ".!!.....", ".!!.....", none)
	assertDoor(t, load(t, withLayer(t, plan, layer(true, wide...))), cell(7, 4), 0, 0, none, ".!!.....", ".!!.....", none)
	assertDoor(t, load(t, withLayer(t, plan, layer(false, small...))), cell(7, 4), 0, 0, none, none, "..!.....", none)
	covered := withLayer(t, withLayer(t, plan, layer(true, small...)), layer(true, all, all, all, all, all))
	assertDoor(t, load(t, covered), cell(7, 4), 0, 0, none, none, "..!.....", none)
}

func TestExitAreasOfAnySizeAreTakenOrWalkedRound(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	field := officetest.Plan(officetest.Field(10)...)
	for range 60 {
		exit := geom.XYWH(64+100*random.Float32(), 64+100*random.Float32(), 2+70*random.Float32(), 2+70*random.Float32())
		f := load(t, withLayer(t, field, exitArea(exit)))
		anywhere := func(r geom.Rect) geom.Vec { return r.At(geom.V(random.Float32(), random.Float32())) }
		for range 20 {
			from, to := anywhere(exit.Grow(50)), anywhere(exit.Grow(50))
			if exit.Contains(from) {
				continue
			}
			if taken, _ := takes(t, f, from, anywhere(exit)); !taken {
				t.Fatalf("a click on %v from %v missed it", exit, from)
			}
			if taken, end := takes(t, f, from, to); !exit.Grow(32).Contains(to) && (taken || end != to) {
				t.Fatalf("the walk from %v to %v ended at %v; through %v: %v", from, to, end, exit, taken)
			}
		}
	}
}

func TestAThinExitAlongAWallIsTaken(t *testing.T) {
	f := load(t, withLayer(t, officetest.Plan("###", "###", "...", "..."), exitArea(geom.XYWH(32, 64, 32, 12))))
	assertDoor(t, f, cell(0, 3), 0, 0, "?!?", "?!?", ".?.", "...")
}

func TestWhoStartsOnAnExitWalksRoundItsTwin(t *testing.T) {
	f := load(t, officetest.Plan("xxx..x..", "........"))
	if taken, end := takes(t, f, cell(0, 0), cell(7, 0)); taken || end != cell(7, 0) {
		t.Errorf("the walk ended at %v; exit taken: %v", end, taken)
	}
}
