// Package catalog lists the gallery's examples, for its page, its art and its tests.
package catalog

import "slices"

// Rest is what an example does when it is left alone. Its test holds it to that.
type Rest string

// The kinds of rest.
const (
	Sleeps Rest = "sleeps"
	Dozes  Rest = "wakes on a timer"
	Moves  Rest = "never still"
)

// Example is the main package in the folder Name.
type Example struct {
	Name, Title string
	Rest        Rest
}

// All is the examples, in the order of the page.
var All = []Example{
	{"sprites", "Sprites", Sleeps},
	{"animation", "Animation", Dozes},
	{"groups", "Groups", Sleeps},
	{"sorting", "Sorting by y", Sleeps},
	{"cameras", "Cameras", Sleeps},
	{"parallax", "Parallax", Sleeps},
	{"shapes", "Shapes", Sleeps},
	{"text", "Text", Sleeps},
	{"controls", "Controls", Sleeps},
	{"paint", "Paint node", Sleeps},
	{"panel", "Clipping and nine-slice", Sleeps},
	{"dragging", "Dragging", Sleeps},
	{"tweens", "Tweens", Sleeps},
	{"particles", "Particles", Sleeps},
	{"batch", "Batch", Sleeps},
	{"snow", "GPU motion", Moves},
	{"blending", "Blend modes", Sleeps},
	{"texture", "Render texture", Sleeps},
	{"atlas", "Atlas", Dozes},
	{"scenes", "Scenes and pausing", Moves},
	{"timers", "Timers and sleep", Dozes},
	{"sound", "Sound and saves", Sleeps},
	{"embedding", "Embedding", Sleeps},
	{"physics", "Physics", Sleeps},
	{"platformer", "Platformer", Sleeps},
	{"isometric", "Isometric map", Sleeps},
}

// Index returns the place in All of the example with a name, or -1.
func Index(name string) int {
	return slices.IndexFunc(All, func(e Example) bool { return e.Name == name })
}
