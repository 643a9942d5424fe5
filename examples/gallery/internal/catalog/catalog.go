// Package catalog lists the gallery's examples, for its page, its art and its tests.
package catalog

import "slices"

// IdleBehavior is what an example does without input. The example's test checks it.
type IdleBehavior string

// The idle behaviors.
const (
	Sleeps       IdleBehavior = "sleeps"
	WakesOnTimer IdleBehavior = "wakes on a timer"
	StaysAwake   IdleBehavior = "never still"
)

// Example is the main package in the folder Name.
type Example struct {
	Name, Title string
	Idle        IdleBehavior
}

// All is the examples, in the order of the page.
var All = []Example{
	{"sprites", "Sprites", Sleeps},
	{"animation", "Animation", WakesOnTimer},
	{"groups", "Groups", Sleeps},
	{"sorting", "Sorting by y", Sleeps},
	{"cameras", "Cameras", Sleeps},
	{"rotation", "Camera rotation", Sleeps},
	{"parallax", "Parallax", Sleeps},
	{"shapes", "Shapes", Sleeps},
	{"meshes", "Meshes and trails", Sleeps},
	{"text", "Text", Sleeps},
	{"fields", "Distance-field fonts", Sleeps},
	{"controls", "Controls", Sleeps},
	{"lists", "Layout and lists", Sleeps},
	{"dropping", "Drag and drop", Sleeps},
	{"paint", "Paint node", Sleeps},
	{"panel", "Clipping and nine-slice", Sleeps},
	{"dragging", "Dragging", Sleeps},
	{"tweens", "Tweens", Sleeps},
	{"particles", "Particles", Sleeps},
	{"batch", "Batch", Sleeps},
	{"snow", "GPU motion", StaysAwake},
	{"blending", "Blend modes", Sleeps},
	{"materials", "Materials", Sleeps},
	{"lights", "Lights", Sleeps},
	{"filters", "Filters", Sleeps},
	{"masks", "Masks", Sleeps},
	{"texture", "Render texture", Sleeps},
	{"stamps", "Stamping", Sleeps},
	{"mipmaps", "Mipmaps", Sleeps},
	{"atlas", "Atlas", WakesOnTimer},
	{"scenes", "Scenes and pausing", StaysAwake},
	{"transitions", "Transitions", Sleeps},
	{"timers", "Timers and sleep", WakesOnTimer},
	{"sound", "Sound and saves", Sleeps},
	{"embedding", "Embedding", Sleeps},
	{"physics", "Physics", Sleeps},
	{"platformer", "Platformer", Sleeps},
	{"isometric", "Isometric map", Sleeps},
}

// Index returns the index in All of the example with the given name, or -1.
func Index(name string) int {
	return slices.IndexFunc(All, func(e Example) bool { return e.Name == name })
}
