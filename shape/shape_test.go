package shape_test

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

var (
	nan = float32(math.NaN())
	inf = float32(math.Inf(1))
)

func start(t *testing.T, ratio float32) (*drowsetest.Game, drowse.Layer) {
	g := drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil },
		drowsetest.Options{Size: geom.V(100, 100), PixelRatio: ratio, DrawAll: true})
	return g, g.App.NewLayer()
}

// area sums the red channel, in pixels.
func area(img *image.RGBA) (sum float64) {
	for i := 0; i < len(img.Pix); i += 4 {
		sum += float64(img.Pix[i]) / 255
	}
	return sum
}

func ring(n int, radius float32) []geom.Vec {
	points := make([]geom.Vec, n)
	for i := range points {
		points[i] = geom.Polar(2*math.Pi*float64(i)/float64(n), radius)
	}
	return points
}

func TestFiguresCoverTheirArea(t *testing.T) {
	square := geom.XYWH(-20, -20, 40, 40)
	for name, c := range map[string]struct {
		figure shape.Figure
		want   float64
	}{
		"rectangle":        {shape.Rect(geom.XYWH(0.3, -7.6, 30, 20)), 600},
		"outline":          {shape.Rect(square).Stroke(drowse.White, 2), 1600 - 36*36},
		"black inside":     {shape.Rect(square).Fill(drowse.Black).Stroke(drowse.White, 2), 1600 - 36*36},
		"stroke too wide":  {shape.Rect(square).Stroke(drowse.White, inf), 1600},
		"half transparent": {shape.Rect(square).Fill(drowse.White.WithAlpha(0.5)), 800},
		"rounded":          {shape.RoundedRect(square, 10), 1600 - 400 + 100*math.Pi},
		"radius too large": {shape.RoundedRect(square, inf), 400 * math.Pi},
		"radius NaN":       {shape.RoundedRect(square, nan), 1600},
		"circle":           {shape.Circle(30), 900 * math.Pi},
		"arc":              {shape.Arc(30, 10, 1, math.Pi), 250 * math.Pi},
		"pie":              {shape.Pie(30, 100, -1.5*math.Pi), 675 * math.Pi},
		"pie of two turns": {shape.Pie(30, 0, 13), 900 * math.Pi},
		"line":             {shape.Line(6, geom.V(-30, -20), geom.V(0, 20)), 300 + 9*math.Pi},
		"dot":              {shape.Line(20, geom.V(3, 3)), 100 * math.Pi},
		"concave":          {shape.Polygon(geom.V(-30, -30), geom.V(0, 0), geom.V(30, -30), geom.V(0, 30)), 900},
		"too many points":  {shape.Polygon(ring(5000, 12)...), 144 * math.Pi},
	} {
		for _, ratio := range []float32{1, 1.5} {
			g, layer := start(t, ratio)
			shape.New(layer, c.figure).SetPos(geom.V(50, 50))
			if got := area(g.Picture()) / float64(ratio*ratio); math.Abs(got-c.want) > c.want/100 {
				t.Errorf("%s at ratio %v covers %.1f, want %.1f", name, ratio, got, c.want)
			}
		}
	}
}

func TestFiguresAreWhereTheySay(t *testing.T) {
	g, layer := start(t, 1)
	s := shape.New(layer, shape.Line(4, geom.V(10, 20), geom.V(42, 20)).At(geom.V(1, 2)))
	s.SetPos(geom.V(5, 5))
	if got, want := s.Bounds(), geom.XYWH(14, 25, 36, 4); got.Min.Dist(want.Min)+got.Max.Dist(want.Max) > 1e-3 {
		t.Errorf("bounds are %v, want %v", got, want)
	}
	s.SetFigure(shape.Pie(30, 0, math.Pi/2).At(geom.V(45, 45)))
	if picture := g.Picture(); picture.RGBAAt(60, 60).R != 255 || picture.RGBAAt(60, 40).R != 0 {
		t.Error("a sweep from zero must go clockwise from the right")
	}
}

func TestDegenerateFiguresDrawNothing(t *testing.T) {
	a, b := geom.V(10, 10), geom.V(40, 40)
	for i, figure := range []shape.Figure{
		{}, shape.Circle(0), shape.Circle(-5), shape.Circle(nan), shape.Circle(inf), shape.Circle(1e-40).At(a), shape.Circle(9).At(geom.V(nan, 0)),
		shape.Circle(9).Stroke(drowse.White, 0), shape.Circle(9).Stroke(drowse.White, nan),
		shape.Rect(geom.XYWH(5, 5, 0, 9)), shape.Rect(geom.XYWH(20, 20, -9, -9)), shape.Rect(geom.XYWH(5, 5, nan, 9)),
		shape.Pie(20, 1, 0), shape.Pie(20, nan, 1), shape.Pie(20, 0, nan), shape.Arc(20, 0, 0, 1), shape.Arc(20, -2, 0, 1),
		shape.Line(3), shape.Line(0, a, b), shape.Line(-2, a, b), shape.Line(nan, a, b), shape.Line(2, a, geom.V(inf, 0)),
		shape.Polygon(), shape.Polygon(a), shape.Polygon(a, b), shape.Polygon(a, a, b, geom.V(20, 20)), shape.Polygon(a, b, geom.V(nan, 0)),
	} {
		g, layer := start(t, 1)
		s := shape.New(layer, shape.Circle(30))
		g.Settle()
		s.SetFigure(figure)
		layer.NewSprite(figure.Image()).SetPos(b)
		g.App.OnUpdate(func(drowse.Tick) { s.SetFigure(figure) })
		if got := area(g.Picture()); got != 0 {
			t.Errorf("figure %d covers %v", i, got)
		}
		g.AssertAsleep()
	}
}

func TestChangesAllocateNothing(t *testing.T) {
	g := drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil }, drowsetest.Options{})
	layer, many := g.App.NewLayer(), ring(100, 30)
	pie, line, polygon := shape.New(layer, shape.Figure{}), shape.New(layer, shape.Figure{}), shape.New(layer, shape.Figure{})
	var n float32
	change := func() {
		n += 0.01
		pie.SetFigure(shape.Pie(20, 0, n).Fill(0xff0000))
		line.SetFigure(shape.Line(2, geom.V(0, 0), geom.V(n, 9)))
		many[0].X = n
		polygon.SetFigure(shape.Polygon(many...))
		g.Step()
	}
	for range 10 {
		change()
	}
	if got := testing.AllocsPerRun(100, change); got != 0 {
		t.Errorf("a frame of changes allocates %v times", got)
	}
	g.Settle()
	if got := g.Count(func() { polygon.SetFigure(shape.Polygon(many...)); g.Settle() }); got.Frames != 0 {
		t.Errorf("an equal figure cost %+v", got)
	}
}

func TestShapesShareTheSpritesDrawCall(t *testing.T) {
	g, layer := start(t, 1)
	layer.NewSprite(g.App.NewImage(image.NewRGBA(image.Rect(0, 0, 4, 4))))
	shape.New(layer, shape.Rect(geom.XYWH(0, 0, 100, 100)).Fill(drowse.Black))
	layer.NewBatch(shape.Circle(10).Image(), 4).Edit(func(poses []drowse.Pose) {
		for i := range poses {
			poses[i].Pos = geom.V(15+22*i, 50)
		}
	})
	if got := g.Count(g.Step); got.DrawCalls != 1 {
		t.Errorf("%d draw calls, want 1", got.DrawCalls)
	}
	if got := area(g.Picture()); math.Abs(got-400*math.Pi) > 10 {
		t.Errorf("four circles cover %v", got)
	}
}

func TestPatchesEqualAFullRedraw(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	number := func(most float32) float32 { return random.Float32() * most }
	point := func() geom.Vec { return geom.V(number(30)-15, number(30)-15) }
	g, layer := start(t, 1.25)
	var shapes [5]shape.Shape
	for i := range shapes {
		shapes[i] = shape.New(layer, shape.Figure{})
	}
	for step := range 200 {
		figure := []shape.Figure{
			shape.RoundedRect(geom.Rect{Min: point(), Max: point()}, number(5)), shape.Arc(number(15), number(9), number(7), number(7)),
			shape.Line(number(4), point(), point(), point()), shape.Polygon(point(), point(), point(), point()),
		}[random.IntN(4)]
		s := shapes[random.IntN(len(shapes))]
		s.SetFigure(figure.Fill(drowse.Color(random.Uint32())).Stroke(drowse.White, number(2)).At(point()))
		if step%3 == 0 {
			s.SetPos(geom.V(number(100), number(100)))
			s.SetRotation(number(7))
		}
		g.Step()
		if step%10 == 9 {
			patched := bytes.Clone(g.Picture().Pix)
			g.LoseContext()
			if !bytes.Equal(patched, g.Picture().Pix) {
				t.Fatalf("the picture is stale after step %d", step)
			}
		}
	}
}
