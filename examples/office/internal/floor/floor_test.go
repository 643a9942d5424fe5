package floor_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
)

func parse(t *testing.T, data []byte) (*floor.Floor, error) {
	t.Helper()
	m, err := tiled.Load(fstest.MapFS{"a b/map.tmj": {Data: data}}, "a b/map.tmj", tiled.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return floor.New(m)
}

func load(t *testing.T, data []byte) *floor.Floor {
	t.Helper()
	f, err := parse(t, data)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func cell(x, y int) geom.Vec { return geom.V(x*32+16, y*32+16) }

var maze = officetest.Plan(
	"s..#......",
	".#.#.####.",
	".#...#..#.",
	".#####..#.",
	"....x...#.",
	".######.#.",
	"........##",
	"#######..#",
	"......#..#",
)

func TestSlide(t *testing.T) {
	f := load(t, maze)
	for _, c := range []struct{ from, delta, want geom.Vec }{
		{cell(0, 0), geom.V(10, 0), geom.V(26, 16)},
		{cell(0, 0), geom.V(1e9, 0), geom.V(88, 16)},
		{cell(0, 0), geom.V(-100, -100), geom.V(8, 8)},
		{cell(0, 1), geom.V(24, 24), geom.V(24, 72)},
		{cell(0, 1), geom.Vec{}, cell(0, 1)},
	} {
		if got := f.Slide(c.from, c.delta); got.Dist(c.want) > 0.01 {
			t.Errorf("Slide(%v, %v) = %v, want %v", c.from, c.delta, got, c.want)
		}
	}
}

func TestCanStep(t *testing.T) {
	f := load(t, maze)
	if !f.CanStep(cell(2, 1), cell(4, 1)) {
		t.Error("a step round the end of a wall was refused")
	}
	if f.CanStep(cell(2, 0), cell(4, 0)) || f.CanStep(cell(2, 6), cell(2, 8)) || f.CanStep(cell(2, 0), cell(3, 0)) {
		t.Error("a step through or into a wall was allowed")
	}
}

// walk follows a path as a page would, and checks each report as the server would.
func walk(t *testing.T, f *floor.Floor, p, to geom.Vec, visit func(geom.Vec)) geom.Vec {
	t.Helper()
	path := f.Path(p, to)
	for frame, reported := 1, p; len(path) > 0; frame++ {
		left := len(path)
		p, path = f.Follow(p, path, floor.RunSpeed/60.0)
		if !f.Fits(p) || frame > 1e5 {
			t.Fatalf("stuck or in a wall at %v, on the way to %v", p, to)
		}
		visit(p)
		if frame%12 == 0 || len(path) != left {
			if !f.CanStep(reported, p) {
				t.Fatalf("an honest step from %v to %v was refused", reported, p)
			}
			reported = p
		}
	}
	return p
}

func TestPath(t *testing.T) {
	f := load(t, maze)
	offExits := func(p geom.Vec) {
		if f.At(p).Exit.Map != "" {
			t.Fatalf("the path crosses an exit at %v", p)
		}
	}
	for _, c := range [][2]geom.Vec{
		{geom.V(200, 75), geom.V(200, 75)}, {cell(9, 5), cell(9, 5)},
		{cell(2, 8), cell(2, 6)}, {geom.V(-500, 16), cell(0, 0)},
	} {
		if got := walk(t, f, cell(0, 4), c[0], offExits); got != c[1] {
			t.Errorf("the way to %v ended at %v, want %v", c[0], got, c[1])
		}
	}
	if got := walk(t, f, cell(0, 0), cell(4, 4), func(geom.Vec) {}); got != cell(4, 4) {
		t.Errorf("the way to the exit ended at %v", got)
	}
	if path := load(t, officetest.Plan(officetest.Field(20)...)).Path(cell(1, 1), cell(17, 9)); len(path) != 1 {
		t.Errorf("a path over open ground is %v", path)
	}
}

// strip returns a map of four cells in a row. Tile 1 is plain, 2 lifts silence, 3 is the start "side",
// 4 collides, 5 says it does not, and 6 is a start.
func strip(layers ...string) []byte {
	return []byte(`{"orientation":"orthogonal","width":4,"height":1,"tilewidth":32,"tileheight":32,"layers":[` +
		strings.Join(layers, ",") + `],"tilesets":[{"firstgid":1,"name":"t","image":"t.png","tilewidth":32,"tileheight":32,
		"imagewidth":256,"imageheight":32,"tiles":[{"id":1,"properties":{"silent":false,"jitsiRoom":""}},
		{"id":2,"properties":{"start":"side"}},{"id":3,"properties":{"collides":true}},
		{"id":4,"properties":{"collides":"false"}},{"id":5,"properties":{"start":true}}]}]}`)
}

func tiles(name, cells, properties string) string {
	return `{"type":"tilelayer","visible":false,"name":"` + name + `","width":4,"height":1,"data":[` + cells + `],"properties":{` + properties + `}}`
}

func area(name string, column int, properties string) string {
	return `{"type":"objectgroup","name":"areas","objects":[{"type":"area","name":"` + name + `","x":` + strconv.Itoa(column*32) +
		`,"y":0,"width":32,"height":32,"properties":{` + properties + `}}]}`
}

func group(layers ...string) string {
	return `{"type":"group","name":"g","layers":[` + strings.Join(layers, ",") + `]}`
}

func TestWallsIgnoreFlipsAndVisibility(t *testing.T) {
	f := load(t, strip(group(tiles("a", "2147483652,5,999,4", "")), tiles("b", "0,0,0,5", "")))
	for x, want := range []bool{false, true, true, false} {
		if f.Fits(cell(x, 0)) != want {
			t.Errorf("cell %d: Fits is not %v", x, want)
		}
	}
	if _, err := parse(t, strip(tiles("a", "4,4,4,4", ""))); err == nil || !strings.Contains(err.Error(), "map.tmj") {
		t.Errorf("a map of walls: %v", err)
	}
}

func TestStartOrder(t *testing.T) {
	for name, c := range map[string]struct {
		entry  string
		layers []string
		want   int
	}{
		"named area":       {"side", []string{tiles("side", "1,0,0,0", ""), area("side", 3, `"start":true`)}, 3},
		"named layer":      {"side", []string{area("side", 3, ""), tiles("t", "0,3,0,0", ""), tiles("side", "1,0,0,0", "")}, 0},
		"layer in a group": {"g/side", []string{group(tiles("side", "0,0,0,1", ""))}, 3},
		"named tile":       {"side", []string{area("start", 0, ""), tiles("t", "0,0,0,3", "")}, 3},
		"unknown entry":    {"nope", []string{tiles("t", "0,6,0,0", ""), area("start", 3, "")}, 3},
		"start tile":       {"", []string{tiles("start", "1,0,0,0", ""), tiles("t", "0,0,0,6", "")}, 3},
		"start layer":      {"", []string{tiles("a", "1,0,0,0", `"startLayer":true`), group(tiles("start", "0,0,0,1", ""))}, 3},
		"startLayer":       {"", []string{tiles("start", "0,0,0,0", ""), tiles("a", "0,0,0,1", `"startLayer":true`)}, 3},
		"center":           {"", []string{tiles("a", "0,4,0,0", "")}, 2},
		"start in a wall":  {"", []string{tiles("start", "4,0,0,0", "")}, 1},
		"start by an exit": {"", []string{tiles("start", "1,0,0,1", ""), area("x", 0, `"exitUrl":"b.tmj"`)}, 3},
	} {
		f := load(t, strip(c.layers...))
		for range 20 {
			if p := f.Start(c.entry); int(p.X/32) != c.want || !f.Fits(p) {
				t.Fatalf("%s: started at %v, want cell %d", name, p, c.want)
			}
		}
	}
}

func TestDestination(t *testing.T) {
	f := load(t, strip(group(tiles("desk", "0,1,0,0", "")), area("sofa", 3, ""), area("", 2, "")))
	for moveTo, want := range map[string]geom.Vec{
		"70,12.5": geom.V(70, 12.5), "desk": cell(1, 0), "g/desk": cell(1, 0), "sofa": cell(3, 0),
		"": {}, "nope": {}, "900,12": {}, "NaN,1": {},
	} {
		if got, found := f.Destination(moveTo); found != (want != geom.Vec{}) || found && got != want {
			t.Errorf("moveTo=%s leads to %v, found %v; want %v", moveTo, got, found, want)
		}
	}
}

func TestTheLastPropertyWins(t *testing.T) {
	f := load(t, strip(tiles("a", "1,1,1,0", `"jitsiRoom":"Layer"`), tiles("b", "0,2,0,0", ""),
		area("", 0, `"jitsiRoom":"Area","silent":true`), area("", 1, `"silent":true`)))
	meeting := floor.Spot{Meeting: "Layer", MeetingLabel: "Layer"}
	silent := meeting
	silent.Silent = true
	for x, want := range []floor.Spot{silent, {}, meeting, {}} {
		if got := f.At(cell(x, 0)); got != want {
			t.Errorf("cell %d: got %+v, want %+v", x, got, want)
		}
	}
	if n := testing.AllocsPerRun(10, func() { f.At(f.Slide(cell(0, 0), geom.V(3, 3))) }); n != 0 {
		t.Errorf("a step allocates %v times", n)
	}
}

func TestProperties(t *testing.T) {
	variable := `{"type":"objectgroup","objects":[{"type":"variable","name":"v","point":true,"properties":{"default":"https://example.com/v"}}]}`
	for properties, want := range map[string]floor.Spot{
		`"exitUrl":"../c%20d/e.json#from%20a"`:  {Exit: floor.Exit{Map: "c d/e.json", Entry: "from a"}},
		`"exitSceneUrl":"upstairs#stairs"`:      {Exit: floor.Exit{Map: "a b/upstairs.tmj", Entry: "stairs"}},
		`"exitUrl":"#side"`:                     {Exit: floor.Exit{Map: "a b/map.tmj", Entry: "side"}},
		`"exitUrl":"b.tmj#side&moveTo=a%26b"`:   {Exit: floor.Exit{Map: "a b/b.tmj", Entry: "side", MoveTo: "a&b"}},
		`"exitUrl":"#moveTo=1,2&x=y&side"`:      {Exit: floor.Exit{Map: "a b/map.tmj", Entry: "side", MoveTo: "1,2"}},
		`"exitUrl":"#&moveTo=desk"`:             {Exit: floor.Exit{Map: "a b/map.tmj", MoveTo: "desk"}},
		`"exitUrl":"/top.tmj?x=1"`:              {Exit: floor.Exit{Map: "top.tmj"}},
		`"exitUrl":"../../out.tmj"`:             {Exit: floor.Exit{Outside: "../../out.tmj"}},
		`"exitUrl":"/@/org/world/room"`:         {Exit: floor.Exit{Outside: "/@/org/world/room"}},
		`"exitUrl":"https://example.com/m.tmj"`: {Exit: floor.Exit{Outside: "https://example.com/m.tmj"}},
		`"exitUrl":""`:                          {},

		`"openWebsite":"p.html?a#b","openWebsiteTrigger":"onicon"`: {Website: floor.Website{URL: "./a%20b/p.html?a#b", Trigger: floor.OnIcon}},
		`"openTab":"{{{ v }}}/w","openWebsiteTrigger":"onaction"`:  {Tab: floor.Website{URL: "https://example.com/v/w", Trigger: floor.OnAction}},
		`"openWebsite":" Java\tScript:alert(1)"`:                   {},
		`"openTab":"data:text/html,http://x"`:                      {},

		`"playAudioLoop":"./s.mp3"`:                 {Sound: floor.Sound{Path: "a b/s.mp3", Loop: true, Volume: 1}},
		`"playAudio":"s.mp3","audioVolume":"0.5"`:   {Sound: floor.Sound{Path: "a b/s.mp3", Volume: 0.5}},
		`"jitsiRoom":"R","jitsiTrigger":"onaction"`: {Meeting: "R", MeetingLabel: "R", MeetingWaits: true},
		`"focusable":true,"zoom_margin":0.5`:        {Focus: geom.XYWH(-8, -8, 48, 48)},
	} {
		if got := load(t, strip(area("", 0, properties), variable)).At(cell(0, 0)); got != want {
			t.Errorf("%s: got %+v, want %+v", properties, got, want)
		}
	}
	if got := load(t, strip(tiles("a", "1,1,0,1", `"focusable":true`))).At(cell(0, 0)).Focus; got != geom.XYWH(0, 0, 64, 32) {
		t.Errorf("a focusable layer frames %v", got)
	}
}

func TestLayers(t *testing.T) {
	plain, floorLayer := tiles("a", "0,0,0,0", ""), `{"type":"objectgroup","name":"floorLayer"}`
	if below, above := load(t, strip(plain, group(floorLayer, plain), plain)).Layers(); len(below) != 2 || len(above) != 2 {
		t.Errorf("nested: %d below and %d above", len(below), len(above))
	}
	if below, above := load(t, strip(plain, plain)).Layers(); len(below) != 2 || len(above) != 0 {
		t.Errorf("missing: %d below and %d above", len(below), len(above))
	}
}

func checkWalkable(t *testing.T, dir, name string) {
	t.Helper()
	m, err := tiled.Load(os.DirFS(dir), name, tiled.Options{})
	if err != nil {
		t.Fatal(err)
	}
	f, err := floor.New(m)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	start := f.Start("")
	var farthest float32
	for range 10 {
		to := f.Bounds().At(geom.V(random.Float32(), random.Float32()))
		farthest = max(farthest, walk(t, f, start, to, func(geom.Vec) {}).Dist(start))
	}
	if farthest < 96 {
		t.Errorf("%s: from the start at %v one gets only %v px", name, start, farthest)
	}
	for p, i := start, 0; i < 500; i++ {
		next := f.Slide(p, geom.Polar(random.Float32()*7, floor.RunSpeed/4))
		if !f.CanStep(p, next) {
			t.Fatalf("%s: an honest slide from %v to %v was refused", name, p, next)
		}
		p = next
	}
}

func TestOwnMapsAreWalkable(t *testing.T) {
	checkWalkable(t, "../../assets", "office.tmj")
	checkWalkable(t, "../../assets", "roof.tmj")
}

func TestWorkAdventureMapsAreWalkable(t *testing.T) {
	dir := os.Getenv("DROWSE_TILED_CASES")
	if dir == "" {
		t.Skip("set DROWSE_TILED_CASES to a folder with cases.tsv")
	}
	cases, err := os.ReadFile(filepath.Join(dir, "cases.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(cases)) {
		if fields := strings.Split(line, "\t"); strings.HasPrefix(line, "wa-") {
			t.Run(fields[0], func(t *testing.T) { checkWalkable(t, dir, fields[1]) })
		}
	}
}
