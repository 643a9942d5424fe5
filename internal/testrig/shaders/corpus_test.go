//go:build !js

package shaders

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shader"
)

//go:generate go run github.com/drowse-engine/drowse/cmd/shadergen

// corpus has what the random programs leave out, and the places where GLSL differs from Go.
func corpus() []Case {
	none := struct{}{}
	big := bigParams{Count: 150, Tint: 0x40ff8000}
	for i := range big.Lamps {
		x := float32(i)
		big.Lamps[i] = lamp{On: i%3 > 0, Pos: geom.V(x, -x), Levels: [3]int8{int8(i), -7, 1}, Normal: shader.V3(1, x, 2)}
	}
	return []Case{
		Run(edgesOfMath, none), Run(edgesOfIntegers, none), Run(oddNames, 0.25), Run(order, none), Run(jumps, none), Run(generics, shader.V2(1, 2)),
		Run(tables, [2]bool{true, false}), Run(bigArrays, big), Run(inputs, shader.Image{}), Run(shapes, geom.XYWH(1.25, 1.25, 4, 3)),
	}
}

func cell(in shader.Pixel) (x, y int) { return int(in.Pos.X), int(in.Pos.Y) }

func colorOfInts(r, g, b, a int) shader.Color {
	return shader.Color{R: float32(r), G: float32(g), B: float32(b), A: float32(a)}
}

//drowse:shader
func edgesOfMath(in shader.Pixel, _ struct{}) shader.Color {
	x, y := in.Pos.X-3, shader.Mod(in.Pos.Y, 4)-1
	if in.Pos.Y < 4 {
		return shader.Color{
			R: shader.Pow(x, y) / 16, G: shader.Atan2(-x, y) + geom.V(y, x).Angle(), B: shader.Mod(x*3, y*3), A: shader.Smoothstep(x, y, 0),
		}
	}
	return shader.Color{
		R: shader.Sqrt(x) + shader.Log(x)/70, G: shader.Asin(x/2) + shader.Acos(y), B: shader.Sin(x*300+math.Pi) + shader.Round(x/2),
		A: shader.V2(x, y).Unit().X + shader.V3(x, y, 0).Unit().Y + in.Color().Scale(y).Straight().X,
	}
}

//drowse:shader
func edgesOfIntegers(in shader.Pixel, _ struct{}) shader.Color {
	x, y := cell(in)
	lowest := int32(math.MinInt32) + int32(x)
	far := x * 9
	var mask uint32 = 1<<far - 1
	return colorOfInts((x-4)/(y-9)+(x-4)%3*10+(y-4)/2*100, int(lowest>>far%1000+lowest/-3%100+lowest>>(y+24)>>1), int(mask%251+mask<<31>>28),
		int(uint8(x*77))+int(int8(y*50)/-3)+int(-in.Pos.X/2))
}

type main struct {
	float, gl_Position, größe, _ float32 //nolint:revive // GLSL reserves these names
	a__b                         bool    //nolint:revive
}

func (main main) texture(vec2, inUV float32) (out float32) {
	out = main.float*vec2 + main.gl_Position*inUV + main.größe
	if out := out * 2; !main.a__b {
		return out
	}
	return
}

//drowse:shader
func oddNames(高 shader.Pixel, 宽 float32) shader.Color {
	x, x2 := 高.UV.X, 宽
	{
		x := x + 1
		x2 += x
	}
	half, true := main{float: x, gl_Position: x2, größe: 宽}, x > 0.5 //nolint:revive // a shader may shadow true
	half.a__b = true
	return shader.RGB(x, x2, half.texture(1, 2))
}

type counter struct{ n int }

func (c *counter) next() int {
	c.n++
	return c.n
}

type odometer struct {
	counter
	trips [3]counter
}

func divide(a, b int) (quotient, rest int) {
	quotient, rest = a%b, a/b
	return rest, quotient
}

func digits(a, b int) int { return a*10 + b }

//drowse:shader
func order(in shader.Pixel, _ struct{}) shader.Color {
	x, y := cell(in)
	var o odometer
	first := digits(o.next(), o.next()) - o.next()*o.trips[x%3].next()
	if x > 3 && o.next() > 0 || y > 3 && o.next() < 0 {
		o.next()
	}
	for o.next() < y+3 {
		o.trips[o.n%3].n += 10
	}
	a, i := [3]int{1, 2, 3}, x%3 //nolint:ineffassign // the next line reads it
	i, a[i] = 0, 7
	a[0], a[0] = a[1], a[0]+i
	total := 0
	for i, v := range a {
		a[2] += i
		total += v
	}
	for i, v := range &a {
		a[2] += i
		total += v
	}
	for i = range y {
		y, i = y-1, i*2
	}
	return colorOfInts(first, o.n+o.trips[0].n+o.trips[1].n*2, total*100+i, digits(divide(x+20, 7))+(&counter{x}).next())
}

//drowse:shader
func jumps(in shader.Pixel, _ struct{}) shader.Color {
	x, y := cell(in)
	steps, path := 0, 0
rows:
	for i, j := 0, 9; i < j; i, j = i+1, j-1 {
	choice:
		switch at := shader.V2(float32(i), float32(x)); at {
		case shader.V2(1, 1), shader.V2(2, 3):
			continue
		default: //nolint:gocritic,staticcheck // a default may stand anywhere
			for k := 0; ; k++ {
				steps++
				switch {
				case k+i == y:
					continue rows
				case k == x:
					break choice
				case k > 5:
					break rows
				}
			}
		case shader.Vec2{}:
			path += 100
			fallthrough
		case shader.V2(0, 2):
			path += 1000
		}
		path += j
	}
	return colorOfInts(steps, path, 0, 1)
}

type ring[T any] struct {
	items [3]T
	at    int
}

func (r *ring[T]) push(item T) { r.items[r.at], r.at = item, (r.at+1)%len(r.items) }

func total[T interface{ Add(T) T }](r ring[T]) (sum T) {
	for _, item := range r.items {
		sum = sum.Add(item)
	}
	return sum
}

type meters float32

func (m meters) Add(n meters) meters { return m + n }

func twice[T ~int | ~float32](x T) T { return x*2 + T(1) }

//drowse:shader
func generics(in shader.Pixel, p shader.Vec2) shader.Color {
	var points ring[shader.Vec2]
	var lengths ring[meters]
	for i := range uint8(in.Pos.X) {
		points.push(p.Scale(float32(i)))
		lengths.push(twice(meters(i)))
	}
	return shader.RGB(total(points).Y, float32(total(lengths)), float32(twice(int(in.Pos.Y)))+geom.Clamp(in.UV.X, 0.25, 0.5))
}

type mode uint8

const (
	plain mode = iota
	inverted
	modes
)

var (
	bayer   = [2][2]float32{{0, 0.5}, {0.75, 0.25}}
	palette = [modes]shader.Color{plain: shader.ColorOf(0xff8000), inverted: shader.ColorOf(drowse.White.Lerp(0x0000ff, 0.5)).Scale(bayer[0][1])}
)

//drowse:shader
func tables(in shader.Pixel, flip [2]bool) shader.Color {
	x, y := cell(in)
	rows := bayer
	if flip[x%2] {
		rows[0], rows[1] = rows[1], rows[0]
	}
	if rows == bayer && flip != [2]bool{} {
		y++
	}
	return palette[mode(y)%modes].Scale(rows[y%2][x/4])
}

type lamp struct {
	On     bool
	Pos    shader.Vec2
	Levels [3]int8
	Normal shader.Vec3
	_      struct{}
}

type bigParams struct {
	Count uint16
	Lamps [200]lamp
	Tint  drowse.Color
}

func (p *bigParams) lamp(i int) lamp { return p.Lamps[i] }

func brighter(l lamp, by int8) int8 {
	l.Levels[0] += by
	return l.Levels[0] + l.Levels[1]
}

//drowse:shader
func bigArrays(in shader.Pixel, p bigParams) shader.Color {
	x, y := cell(in)
	c, lamps := shader.ColorOf(p.Tint), p.Lamps
	for i, l := range lamps {
		if l.On && i < int(p.Count) && i%8 == x {
			c.R += l.Pos.Y + float32(l.Levels[y%3])
			c.G += l.Normal.Y
		}
	}
	chosen := lamps[x]
	x = 199
	c.B += chosen.Pos.X + float32(brighter(lamps[y*20], 100)) + p.lamp(x).Normal.Y
	return c
}

//drowse:shader
func inputs(in shader.Pixel, img shader.Image) shader.Color {
	same := in
	c := in.Sample(img, same.UV).Add(in.Texel(img, 1, -2)).Add(in.Neighbor(1, 3)).Add(in.At(in.SizeOf(img))).Sub(in.Original())
	if img == (shader.Image{}) {
		c.A += in.Time() + in.Scale*in.Step + in.Size.X
	}
	return c
}

//drowse:shader
func shapes(in shader.Pixel, box geom.Rect) shader.Color {
	c := shader.Premultiply(shader.V3(box.Clamp(in.Pos).Dist(in.Pos), in.Pos.Toward(box.Center(), 1).X, in.Pos.Scale(0.5).Round().Y), 0.5)
	if box.Intersect(geom.XYWH(0.5, 0, 4, 8)).Contains(in.Pos) {
		return c.Lerp(in.Color(), 0.5)
	}
	return c
}
