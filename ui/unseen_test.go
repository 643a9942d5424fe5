//go:build !js

package ui_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/ui"
)

// A tick visits only the controls that may have moved. After any change, the page must be as if it had visited all.
func TestThePageFollowsEveryChange(t *testing.T) {
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 7))
		point := func() geom.Vec { return geom.V(random.IntN(900)-300, random.IntN(700)-200) }
		flip := func() bool { return random.IntN(3) > 0 }
		g, hud := startWith(t, drowse.Config{}, drowsetest.Options{Size: geom.V(320, 240)})
		world, camera, img := g.App.NewLayer(), g.App.Camera(), shape.Circle(12).Image()
		groups := []drowse.Group{hud.Group, world.Group, world.NewGroup(), hud.NewGroup()}
		groups = append(groups, groups[2].NewGroup())
		group := func() drowse.Group { return groups[random.IntN(len(groups))] }
		var nodes []drowse.Node
		add := func() {
			node := group().NewSprite(img).Node
			if len(nodes)%3 == 0 {
				card := group().NewGroup()
				node.SetParent(card)
				node = card.Node
			} else if len(nodes)%3 == 1 {
				node.SetAlpha(0) // an invisible hot spot
			}
			node.SetPos(point())
			ui.NewControl(node, strconv.Itoa(len(nodes)), nil)
			nodes = append(nodes, node)
		}
		for range 150 {
			add()
		}
		changes := []func(n drowse.Node){
			func(drowse.Node) { add() },
			drowse.Node.Remove,
			func(n drowse.Node) { n.SetPos(point()) },
			func(n drowse.Node) { n.SetVisible(flip()) },
			func(n drowse.Node) { n.SetParent(group()) },
			func(n drowse.Node) {
				if slices.Index(nodes, n)%3 == 0 {
					drowse.Group{Node: n}.Children()[0].SetPos(point().Scale(0.2))
				}
			},
			func(drowse.Node) { group().SetPos(point().Scale(0.2)) },
			func(drowse.Node) { group().SetVisible(flip()) },
			func(drowse.Node) { group().SetAlpha(float32(random.IntN(3))) },
			func(drowse.Node) { group().SetClip(geom.Around(point(), geom.V(900, 700))) },
			func(drowse.Node) { groups[2].SetParent(groups[random.IntN(2)]) },
			func(drowse.Node) { camera.SetPos(point()) },
			func(drowse.Node) { camera.SetPos(camera.Pos().Add(point().Scale(0.03))) },
			func(drowse.Node) { camera.SetZoom(0.5 + random.Float32()) },
			func(drowse.Node) { world.SetParallax(geom.V(random.Float32(), 1)) },
			func(drowse.Node) { g.App.SetPaused(!flip() && !g.App.Paused()) },
			func(drowse.Node) { g.Resize(geom.V(250+random.IntN(200), 240), 1+float32(random.IntN(2))) },
		}
		for step := range 400 {
			kind := random.IntN(len(changes))
			if n := nodes[random.IntN(len(nodes))]; n.Alive() {
				changes[kind](n)
			}
			g.Step()
			var got, want []string
			describe := func(name string, r geom.Rect) string {
				return name + " at " + strconv.Itoa(int(r.Min.X)) + "," + strconv.Itoa(int(r.Max.Y))
			}
			for _, c := range g.Controls() {
				got = append(got, describe(c.Name, c.Rect))
			}
			for i, n := range nodes {
				if !n.Alive() {
					continue
				}
				r := ext.ReachableRect(n)
				if r = (geom.Rect{Min: r.Min.Round(), Max: r.Max.Round()}); !r.Empty() {
					want = append(want, describe(strconv.Itoa(i), r))
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("seed %d, step %d, change %d: the page has %q, want %q", seed, step, kind, got, want)
			}
		}
	}
}
