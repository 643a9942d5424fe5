//go:build !js

package law_test

import (
	"image"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/law"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/mesh"
	"github.com/drowse-engine/drowse/particle"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
	"github.com/drowse-engine/drowse/tween"
	"github.com/drowse-engine/drowse/ui"
)

// level is a small game with something of each kind for the changes to work on. All of that is above
// the band at the bottom of the canvas.
type level struct {
	*game
	img, badge *drowse.Image
	ground     *tilegrid.Layer
	world      drowse.Layer
	hero       drowse.Sprite
	props      []drowse.Sprite
	party      drowse.Group
	score      *text.Label
	health     ui.Progress
	monitor    drowse.Sprite // shows a render texture
	inTexture  drowse.Sprite
}

var (
	field = geom.XYWH(100, 100, 1000, 350)
	band  = geom.XYWH(200, 620, 880, 60)
	far   = geom.XYWH(5000, -3000, 6000, 6000)
	// roaming holds all that the changes bring into view, and what a cache reaches beyond that.
	roaming = canvas.Grow(1100)
)

func newLevel(t *testing.T, seed uint64) *level {
	g := newGame(t, seed)
	l := &level{game: g, img: g.square(16), badge: g.square(12)}
	l.ground = tilegrid.New(g.App.Scene, drowse.Sheet{g.square(64), g.square(64)}, 40, make([]int, 40*14))
	l.world = g.App.NewLayer()
	l.world.SetSort([]drowse.Sort{drowse.SortByInsertion, drowse.SortByY}[seed%2])
	l.hero, l.party = put(l.world, l.img, g.pointIn(field)), l.world.NewGroup()
	l.hero.OnClick(func() {})
	for range 20 {
		l.props = append(l.props, put(l.world, l.img, g.pointIn(field)))
	}
	put(l.party, l.img, field.Center())
	text.New(l.party, "Party", text.Style{Outline: 1}).SetPos(field.Center())
	texture := g.newTexture(geom.V(64, 64))
	l.inTexture = texture.NewLayer().NewSprite(l.img)
	l.monitor = put(l.world, texture.Image(), g.pointIn(field))

	hud := g.fixedLayer().NewGroup()
	l.score, l.health = text.New(hud, "0123456789", text.Style{}), ui.NewProgress(hud, "Health", ui.ProgressOptions{})
	l.score.SetPos(geom.V(80, 20))
	l.health.SetPos(geom.V(1100, 20))
	put(hud, l.img, geom.V(20, 700))
	return l
}

// scroll moves the camera two pixels further in each frame.
func (l *level) scroll(frame int) { l.App.Camera().SetPos(canvas.Center().Add(geom.V(2*frame, 0))) }

func (l *level) walk(frame int) { l.hero.SetPos(field.Min.Add(geom.V(3*frame, 100))) }

type namedChange struct {
	name string
	// wide is true if it repaints the band too.
	wide bool
	make func(l *level) change
}

var workChanges = []namedChange{
	{name: "nothing", make: func(*level) change { return func(int) {} }},
	{name: "walking", make: func(l *level) change { return l.walk }},
	{name: "moving a group", make: func(l *level) change {
		return func(frame int) { l.party.SetPos(geom.V(sway(frame), 0)) }
	}},
	{name: "Raise", make: func(l *level) change {
		return func(frame int) { l.props[frame*7%len(l.props)].Raise() }
	}},
	{name: "SetParent", make: func(l *level) change {
		return func(frame int) { l.hero.SetParent([]drowse.Parent{l.world, l.party}[frame%2]) }
	}},
	{name: "spawning a clickable under the mouse", make: func(l *level) change {
		var last drowse.Sprite
		l.MoveMouse(field.Center())
		return func(frame int) {
			last.Remove()
			last = put(l.world, l.img, field.Center().Add(geom.V(sway(frame), 0)))
			last.OnClick(func() {})
		}
	}},
	{name: "spawning a label and a button", make: func(l *level) change {
		var last drowse.Group
		return func(int) {
			last.Remove()
			last = l.world.NewGroup()
			last.SetPos(field.Center())
			ui.NewButton(last, "Go", nil, ui.ButtonOptions{})
		}
	}},
	{name: "blinking", make: func(l *level) change {
		return func(frame int) { l.party.SetVisible(frame%2 == 0) }
	}},
	{name: "hovering", make: func(l *level) change {
		return func(frame int) { l.MoveMouse(field.Min.Add(geom.V(8*frame, 100))) }
	}},
	{name: "a score and a progress bar", make: func(l *level) change {
		return func(frame int) {
			l.score.SetText(strconv.Itoa(frame))
			l.health.SetValue(sway(frame) / 5)
		}
	}},
	{name: "an animation", make: func(l *level) change {
		blink := drowse.Sheet{l.img, l.badge}.Animation(30)
		return func(int) {
			if l.hero.Playing() == nil {
				l.hero.PlayOnce(blink, nil)
			}
		}
	}},
	{name: "new pixels", make: func(l *level) change {
		put(l.world, l.badge, field.Center())
		return func(int) { l.badge.SetPixels(image.NewGray(image.Rect(0, 0, 12, 12))) }
	}},
	{name: "a hit flash", make: func(l *level) change {
		return func(frame int) { material.Fill(l.hero, drowse.White, sway(frame)/5) }
	}},
	{name: "SetCell", make: func(l *level) change {
		return func(frame int) { l.ground.SetCell(3, 3, frame%2) }
	}},
	{name: "walking in a texture", make: func(l *level) change {
		return func(frame int) { l.inTexture.SetPos(geom.V(20+sway(frame), 30)) }
	}},
	{name: "stamping", make: func(l *level) change {
		texture := l.newTexture(geom.V(256, 64))
		put(l.world, texture.Image(), field.Center())
		return func(frame int) {
			l.inTexture.SetPos(geom.V(4*frame, 30))
			texture.Stamp(l.inTexture)
		}
	}},
	{name: "a timer", make: func(l *level) change {
		return func(frame int) { l.App.After(time.Millisecond, func() { l.walk(frame) }) }
	}},
	{name: "scrolling under a HUD", wide: true, make: func(l *level) change { return l.scroll }},
	{name: "following the hero", wide: true, make: func(l *level) change {
		return func(frame int) {
			l.walk(frame)
			l.App.Camera().SetPos(l.hero.Pos())
		}
	}},
	{name: "jumping with the camera", wide: true, make: func(l *level) change {
		return func(frame int) { l.scroll(frame % 2 * 400) }
	}},
	{name: "rolling", wide: true, make: func(l *level) change {
		return func(frame int) { l.App.Camera().SetRotation(sway(frame) / 8) }
	}},
	{name: "zooming", wide: true, make: func(l *level) change {
		return func(frame int) { l.App.Camera().SetZoom(1 + sway(frame)/4) }
	}},
}

// A ballast adds things that the changes do not touch.
type ballast struct {
	// add makes the i-th thing, or a part of it. If it returns a node, that is moved to its place.
	add func(l *level, parent drowse.Group, i int) drowse.AnyNode
	// every is how many of the count make one thing, if that is not 1.
	every int
	// unseenOnly is true for what has a cost of its own in view.
	unseenOnly bool
}

var ballasts = map[string]ballast{
	"sprites": {add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode { return parent.NewSprite(l.img) }},
	"rotated and blended sprites": {add: func(l *level, parent drowse.Group, i int) drowse.AnyNode {
		sprite := parent.NewSprite(l.img)
		sprite.SetRotation(float32(i))
		sprite.SetBlend(drowse.BlendAdd)
		return sprite
	}},
	"groups": {add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode {
		group := parent.NewGroup()
		group.NewGroup().NewSprite(l.img)
		return group
	}},
	"batches": {every: 10, add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode { return parent.NewBatch(l.img, 100) }},
	"labels": {every: 2, add: func(_ *level, parent drowse.Group, i int) drowse.AnyNode {
		return text.New(parent, "N"+strconv.Itoa(i), text.Style{Size: float32(12 + i%8), Outline: 1})
	}},
	"labels in a distance-field font": {every: 2, add: func(_ *level, parent drowse.Group, i int) drowse.AnyNode {
		return text.New(parent, strconv.Itoa(i%3), text.Style{Font: text.DistanceField(nil), Size: float32(12 + i%8)})
	}},
	"distinct images with mipmaps": {unseenOnly: true, every: 4, add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode {
		img := l.square(100)
		img.SetMipmaps(true)
		return parent.NewSprite(img)
	}},
	"stamped textures": {unseenOnly: true, every: 50, add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode {
		texture := l.newTexture(geom.V(128, 128))
		for range 50 {
			texture.Stamp(l.inTexture)
		}
		return parent.NewSprite(texture.Image())
	}},
	"shapes": {add: func(_ *level, parent drowse.Group, i int) drowse.AnyNode {
		return shape.New(parent, shape.Circle(4+float32(i)/1000))
	}},
	"meshes": {every: 4, add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode {
		vertices, indexes := mesh.Grid(geom.XYWH(-8, -8, 16, 16), 4, 4)
		return mesh.New(parent, l.img, vertices, indexes)
	}},
	"trails at rest": {add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode {
		sprite := parent.NewSprite(l.img)
		mesh.NewTrail(parent, sprite, time.Second, mesh.RopeStyle{})
		return sprite
	}},
	"distinct images": {unseenOnly: true, every: 4, add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode {
		return parent.NewSprite(l.square(100))
	}},
	"animations": {unseenOnly: true, add: func(l *level, parent drowse.Group, i int) drowse.AnyNode {
		sprite := parent.NewSprite(nil)
		sprite.Play(drowse.Sheet{l.img, l.badge}.Animation(float32(5 + i%20)))
		return sprite
	}},
	"materials": {add: func(l *level, parent drowse.Group, i int) drowse.AnyNode {
		sprite := parent.NewSprite(l.img)
		material.Set(sprite, shaded.Outline, shaded.Ring{Color: drowse.Color(i), Width: 1})
		material.SetMargin(sprite, 1)
		material.Fill(sprite, drowse.White, 0.5)
		return sprite
	}},
	"materials that read the time and an image": {unseenOnly: true, add: func(l *level, parent drowse.Group, i int) drowse.AnyNode {
		sprite := parent.NewSprite(l.img)
		material.Set(sprite, shaded.Pulse, 1)
		if i%2 == 0 {
			material.Set(sprite, shaded.Stamp, shaded.Overlay{Image: shader.ImageOf(l.badge)})
		}
		return sprite
	}},
	"filtered and masked groups": {unseenOnly: true, every: 2, add: func(l *level, parent drowse.Group, i int) drowse.AnyNode {
		group := parent.NewGroup()
		group.NewSprite(l.img)
		filter.Of(group).Set([]filter.Filter{filter.Glow{Radius: 6}, filter.Displacement{Distance: 2, Velocity: geom.V(9, 0)}, filter.Vignette{Amount: 1}}[i%3])
		if i%2 == 0 {
			filter.Of(group).SetMask(group.NewSprite(l.img))
		}
		return group
	}},
	"handlers": {add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode {
		sprite := parent.NewSprite(l.img)
		sprite.OnHover(func(bool) {})
		return sprite
	}},
	"controls": {every: 2, add: func(_ *level, parent drowse.Group, i int) drowse.AnyNode {
		if i%2 == 0 {
			return ui.NewProgress(parent, "Bar", ui.ProgressOptions{Size: geom.V(30, 8)})
		}
		return ui.NewButton(parent, "Go", nil, ui.ButtonOptions{})
	}},
	"controls with values": {every: 10, add: func(_ *level, parent drowse.Group, i int) drowse.AnyNode {
		switch i % 3 {
		case 0:
			return ui.NewSlider(parent, "Go", 0, nil, ui.SliderOptions{Size: geom.V(50, 0)})
		case 1:
			return ui.NewTabs(parent, []string{"G", "o"}, 0, nil, ui.TabsOptions{Size: geom.V(50, 0)})
		}
		label := text.New(parent, "Go", text.Style{})
		ui.MakeReadable(label)
		return label
	}},
	"boxes and lists": {every: 40, add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode {
		row := ui.NewRow(parent, ui.Layout{Size: geom.V(30, 20)})
		row.NewGroup().NewSprite(l.img)
		ui.NewList(row, "", 1000, func(row ui.Box) func(int) { row.NewSprite(l.img); return nil }, ui.ListOptions{})
		return row
	}},
	"emitters at rest": {every: 10, add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode {
		return particle.New(parent, l.img, particle.Config{})
	}},
	"tweens that wait": {add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode {
		sprite := parent.NewSprite(l.img)
		tween.Start(l.App.Scene, tween.Wait(time.Hour), tween.Pos(sprite, far.Min, time.Second))
		return sprite
	}},
	"textures and their sprites": {unseenOnly: true, every: 50, add: func(l *level, parent drowse.Group, _ int) drowse.AnyNode {
		return parent.NewSprite(l.animatedTexture().Image())
	}},
	"textures that nothing shows": {unseenOnly: true, every: 50, add: func(l *level, _ drowse.Group, _ int) drowse.AnyNode {
		l.animatedTexture()
		return nil
	}},
	"animated tiles": {unseenOnly: true, every: 200, add: func(l *level, _ drowse.Group, _ int) drowse.AnyNode {
		tiles := tilegrid.New(l.App.Scene, drowse.Sheet{l.img, l.square(16)}, 100, make([]int, 100*100))
		tiles.Animate(0, 10, 0, 1)
		tiles.SetPos(far.Min)
		return nil
	}},
	"timers": {unseenOnly: true, add: func(l *level, _ drowse.Group, i int) drowse.AnyNode {
		l.App.After(time.Hour+time.Duration(i)*time.Second, func() {})
		return nil
	}},
	"empty parallax layers": {unseenOnly: true, every: 200, add: func(l *level, _ drowse.Group, i int) drowse.AnyNode {
		layer := l.App.NewLayer()
		layer.SetParallax(geom.V(0.5, 0.5).Scale(1 / float32(i+1)))
		layer.PlaceBelow([]drowse.Layer{l.ground.Layer, l.world}[i%2])
		return nil
	}},
}

func (l *level) animatedTexture() *drowse.Texture {
	texture := l.newTexture(geom.V(128, 128))
	put(texture.NewLayer(), nil, geom.V(64, 64)).Play(drowse.Sheet{l.img, l.badge}.Animation(12))
	return texture
}

// A site is where a ballast lies.
type site struct {
	name   string
	area   geom.Rect
	parent func(l *level) drowse.Group
}

var sites = []site{
	{"out of view in the hero's layer", far, func(l *level) drowse.Group { return l.world.Group }},
	{"in view, but still", band, func(l *level) drowse.Group { return l.world.Group }},
	{"out of view in a layer of their own", far, func(l *level) drowse.Group { return l.App.NewLayer().Group }},
	{"in a hidden group", field, func(l *level) drowse.Group {
		group := l.world.NewGroup()
		group.SetVisible(false)
		return group
	}},
	{"outside their group's clip", field, func(l *level) drowse.Group {
		group := l.world.NewGroup()
		group.SetClip(band)
		return group
	}},
	{"in a group that has faded out", field, func(l *level) drowse.Group {
		group := l.world.NewGroup()
		group.SetAlpha(0)
		return group
	}},
	{"out of view in the HUD", far, func(l *level) drowse.Group { return l.score.Parent() }},
	{"in a hidden scene", field, func(l *level) drowse.Group {
		scene := l.App.NewScene()
		scene.SetVisible(false)
		return scene.NewLayer().Group
	}},
	{"all around the view", canvas.Grow(6000), func(l *level) drowse.Group { return l.world.Group }},
}

func (l *level) addBallast(b ballast, s site, count int, seed uint64) {
	parent, places := s.parent(l), rand.New(rand.NewPCG(seed, 3)) // the level's own choices must stay the twin's
	for i := range count / max(b.every, 1) {
		if thing := b.add(l, parent, i); thing != nil {
			at := s.area.At(geom.V(places.Float32(), places.Float32())).Round()
			if roaming.In(s.area) && roaming.Contains(at) {
				at.Y += 4000
			}
			thing.AsNode().SetPos(at)
		}
	}
}

// The ballast is large enough that one visit to each thing in every fifth frame breaks the bounds.
const ballastCount = 2000

// costsOf makes the changes one after another.
func (l *level) costsOf(changes []namedChange, warmUp int) (costs []cost) {
	for _, c := range changes {
		l.scroll(0)
		costs = append(costs, l.costOf(c.make(l), warmUp))
	}
	return costs
}

func TestStillAndUnseenThingsAddNoWork(t *testing.T) {
	const warmUp = 20 // an index is built once searching without it has cost as much
	twins := map[uint64][]cost{}
	for _, seed := range law.Seeds(t) {
		twins[seed] = newLevel(t, seed).costsOf(workChanges, warmUp)
	}
	eachCase(t, ballasts, func(t *testing.T, seed uint64, b ballast) {
		s := sites[seed%uint64(len(sites))]
		if seed >= 2 { // so that a few seeds reach every site
			s = sites[(seed+uint64(len(t.Name())))%uint64(len(sites))]
		}
		if b.unseenOnly && s.area == band {
			s = sites[0]
		}
		l := newLevel(t, seed)
		l.addBallast(b, s, ballastCount, seed)
		for i, got := range l.costsOf(workChanges, warmUp) {
			c := workChanges[i]
			if found := excess(got, twins[seed][i]); found != nil && (!c.wide || s.area != band) {
				t.Errorf("%s, with the things %s: %s", c.name, s.name, strings.Join(found, ", "))
			}
		}
	})
}
