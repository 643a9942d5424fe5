//go:build !js

package law_test

import (
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/light"
)

// Lights cannot be among the ballasts, since their twin needs a lighting too.
func TestStillAndUnseenLightsAddNoWork(t *testing.T) {
	const warmUp = 20
	costs := func(t *testing.T, seed uint64, s *site) []cost {
		l := newLevel(t, seed)
		dark := light.New(l.App.NewLayer(), 0x404040)
		dark.NewLight(drowse.White, light.Config{Radius: 60}).Follow(l.hero)
		dark.NewBox(geom.XYWH(-8, -8, 16, 16)).Follow(l.party)
		if s != nil {
			l.addBallast(ballast{every: 2, add: func(_ *level, parent drowse.Group, i int) drowse.AnyNode {
				lamp, box := dark.NewLight(drowse.White, light.Config{Radius: 12}), dark.NewBox(geom.XYWH(4, 4, 4, 4))
				if i%2 == 0 {
					box.Follow(lamp)
					return lamp
				}
				carrier := parent.NewSprite(nil)
				lamp.Follow(carrier)
				box.Follow(carrier)
				return carrier
			}}, *s, ballastCount, seed)
		}
		return l.costsOf(workChanges, warmUp)
	}
	eachCase(t, map[string]int{"lights": 0}, func(t *testing.T, seed uint64, _ int) {
		s := []site{sites[0], sites[1], sites[len(sites)-1]}[seed%3]
		twin := costs(t, seed, nil)
		for i, got := range costs(t, seed, &s) {
			c := workChanges[i]
			if found := excess(got, twin[i]); found != nil && (!c.wide || s.area != band) {
				t.Errorf("%s, with the lights %s: %s", c.name, s.name, strings.Join(found, ", "))
			}
		}
	})
}
