package law

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/geom"
)

// Change is a named change with a seed of its own, so that it does about the same when others are left out.
type Change struct {
	Name string
	Seed uint64
}

// Step is the changes of one tick. Its seed is for whoever lets time pass afterwards.
type Step struct {
	Changes []Change
	Seed    uint64
	// Steady is true in a stretch of steps that should follow each other frame by frame.
	Steady bool
}

// Theme is a kind of game. Among all changes alike, those that go wrong together would seldom meet.
type Theme struct {
	Name string
	Size geom.Vec
	// Map is true if the world should be given a map.
	Map bool
	// FixedStep is that of the twins. A served world has none.
	FixedStep time.Duration
	// Slanted is true if the theme's own changes do nothing in a world that is Upright.
	Slanted bool

	// Each is a list of changes, separated by commas. Those in often are the theme's own. One of
	// steady is made in each frame of a stretch, since that is when the canvas slides and layers get cached.
	setup, often, steady string
}

const sprites = "Group.NewSprite,Group.NewSprite,Group.NewSprite,Group.NewSprite,Group.NewGroup,"

var small = geom.V(200, 150)

// Themes is all the kinds of game.
var Themes = []Theme{
	{
		Name: "anything", Size: small,
		setup:  sprites + sprites + "ground,Group.NewBatch,crowd",
		often:  strings.Join(Names(), ","),
		steady: "scroll,Node.Move",
	},
	{
		Name: "textures", Size: small,
		setup: sprites + "Scene.NewTexture,Scene.NewTexture,Scene.NewTexture,Scene.NewTexture,part of a texture,nest the textures",
		often: "Scene.NewTexture,show a texture,toggle a texture,toggle a texture,part of a texture,Texture.NewLayer,Texture.Camera,Texture.Snapshot," +
			"motion in a texture,fill the atlas," +
			"Sprite.SetImage,Node.SetPos,Sprite.Play,Node.Move,Node.SetVisible,Node.SetParent,Group.NewSprite,Image.SetPixels,scroll away,scroll home",
		steady: "Node.Move,scroll",
	},
	{
		Name: "tiles", Size: small, Map: true,
		setup: sprites + "Scene.NewTexture,Scene.NewTexture,grid,grid,animate tiles,animate tiles",
		often: "set cells,set cells,set cells,set large cells,clear cells,animate tiles,set map cells,set map cells," +
			"Node.Move,Node.SetVisible,Layer.PlaceAbove,Image.SetPixels,Texture.Camera,Scene.NewLayer,Node.Remove,fill the atlas,scroll home",
		steady: "scroll,scroll back,set cells",
	},
	{
		Name: "animations", Size: small,
		setup: sprites + "herd,Sprite.Play,animation at the edge,moving batch",
		often: "Sprite.Play,Sprite.PlayOnce,animation at the edge,shared animation,Scene.After,Sprite.SetImage,Node.SetPos,Node.SetVisible,Node.SetAlpha," +
			"Node.SetScale,Sprite.SetOrigin,Node.SetParent,Group.SetClip,Group.Clear,Scene.SetSpeed,App.SetPower,Camera.SetZoom,scroll away,scroll home",
		steady: "scroll back,members walk",
	},
	{
		Name: "crowds", Size: geom.V(480, 300),
		setup: sprites + "herd,crowd,walkers,clipped herd,Group.NewBatch,Scene.NewTexture,shared animation",
		often: "shared animation,Image.SetFilter,herd grows,herd moves,members walk,members jump,members rise,members leave,members die,members blink,members fade,members turn," +
			"members swell,members sink,members change,Group.SetSort,Group.SetClip,Batch.EditRange,Batch.Resize,interleave,Scene.Pick,scroll away,scroll home",
		steady: "members walk,members walk,herd moves,scroll",
	},
	{
		Name: "batches", Size: small,
		setup: sprites + "Group.NewBatch,Group.NewBatchWithParts,Group.NewBatchWithParts,moving batch,moving batch",
		often: "Group.NewBatch,Batch.Edit,Batch.EditRange,Batch.Resize,Batch.SetLook,Batch.SetLook,Batch.SetMotion,moving batch,moving batch,interleave," +
			"Batch.SetPartLook,Batch.SetPartTint,Batch.MoveItems,Batch.SetPositions," +
			"Node.Move,Node.SetBlend,Node.SetAlpha,Node.SetParent,Node.Remove,Group.SetClip,Scene.Pick,Scene.SetPaused,odd values",
		steady: "batch drifts,scroll",
	},
	{
		Name: "scrolling", Size: small,
		setup: sprites + "ground,walkers,clipped herd,HUD,HUD,Scene.NewLayer,Sprite.Play",
		often: "Node.Move,Node.SetVisible,Node.Raise,Node.Remove,Scene.Pick,Layer.PlaceBelow,members leave,members walk,members die,herd moves,Layer.SetParallax,Layer.SetFixed,Group.SetClip," +
			"Sprite.Play,Image.SetPixels,Camera.SetOffset,Camera.Follow,Camera.SetDeadZone,App.SetPower,scroll,scroll back",
		steady: "scroll,scroll back",
	},
	{
		Name: "packages", Size: small,
		setup: sprites + "grid,animate tiles,Scene.NewTexture,show a texture,HUD,label,label,label spans,figure,button,control,control,bar,panel,painter,emitter,crate,crate",
		often: "label,label text,label style,label spans,label letters," +
			"new figure,button look,control value,bar value,panel size,paint,anchor,burst,stream,tween,tween,camera tween,kick," +
			"set cells,Node.Move,Node.SetScale,Node.SetVisible,Camera.SetZoom,App.SetPower,scroll away,scroll home",
		steady: "scroll,Node.Move",
	},
	rotationTheme,
	mipmapTheme,
	materialTheme,
	lightTheme,
	meshTheme,
	stampTheme,
	filterTheme,
	motionTheme,
	layoutTheme,
}

// Script returns n steps, of which the first sets the scene up. Beside the theme's own changes, each
// seed makes a few of all the others.
func (t Theme) Script(seed uint64, n int) []Step {
	r := rand.New(rand.NewPCG(seed, 2))
	one := func(names []string) string { return names[r.IntN(len(names))] }
	often, steady := strings.Split(t.often, ","), strings.Split(t.steady, ",")
	var guests []string
	for range 8 {
		guests = append(guests, one(Names()))
	}
	steps, stretch := make([]Step, n), ""
	for i := range steps {
		var names []string
		for range r.IntN(4) {
			names = append(names, one([]string{one(often), one(often), one(guests)}))
		}
		switch {
		case i == 0:
			names = strings.Split(t.setup, ",")
		case i%40 == 20:
			stretch = one(steady)
		case i%40 > 20:
			names = append(names[:len(names)/2], stretch)
			steps[i].Steady = true
		}
		if i >= 3 && steps[i-3].has("scroll away") {
			names = append(names, "scroll home")
		}
		steps[i].Seed = r.Uint64()
		for _, name := range names {
			steps[i].Changes = append(steps[i].Changes, Change{name, r.Uint64()})
		}
	}
	return steps
}

// has reports whether a step makes one of the named changes.
func (s Step) has(names ...string) bool {
	return slices.ContainsFunc(s.Changes, func(c Change) bool { return slices.Contains(names, c.Name) })
}

// Isolates reports whether a step may have something drawn through a scratch target.
func (s Step) Isolates() bool {
	return s.has("filter a node", "filter a view", "filtered group", "flatten", "mask", "transition")
}

// HasText reports whether a step may show letters, which each browser draws in its own way.
func (s Step) HasText() bool { return s.has("label", "button", "control", "painter") }

// Apply makes the changes of a step.
func (w *World) Apply(step Step) {
	w.HasText = w.HasText || step.HasText()
	for _, c := range step.Changes {
		change := w.changes[c.Name]
		if change == nil {
			panic("law: there is no change named " + c.Name)
		}
		w.source.Seed(c.Seed, 3)
		change()
	}
}
