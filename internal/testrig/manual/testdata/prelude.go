// The names that a fragment in the manual may use without declaring them.
package page

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"math/rand/v2"
	"net/http"
	"os"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/action"
	"github.com/drowse-engine/drowse/atlas"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/fetch"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/keyboard"
	"github.com/drowse-engine/drowse/mesh"
	"github.com/drowse-engine/drowse/particle"
	"github.com/drowse-engine/drowse/pathfind"
	"github.com/drowse-engine/drowse/physics"
	"github.com/drowse-engine/drowse/physics/fromtiled"
	"github.com/drowse-engine/drowse/pinch"
	"github.com/drowse-engine/drowse/pointerlock"
	"github.com/drowse-engine/drowse/save"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/socket"
	"github.com/drowse-engine/drowse/sound"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
	"github.com/drowse-engine/drowse/tween"
	"github.com/drowse-engine/drowse/ui"
)

// A game.
var (
	config             drowse.Config
	setup              func(*drowse.App) error
	app                *drowse.App
	scene              *drowse.Scene
	layer, hud         drowse.Layer
	img, frame, heart  *drowse.Image
	hero, toast, torch drowse.Sprite
	sprites            []drowse.Sprite
	style              text.Style
)

// Its own state.
var (
	player, pointer, input, target geom.Vec
	velocities                     []geom.Vec
	points, score, lives           int
	columns, water, door           int
	cells                          []int
	jumping                        bool
	lines                          chan string
)

// Its own functions.
var (
	jump, fire, start, choose, nextLevel func()
	show, send                           func(string)
	report                               func(error)
)

// Its controls.
var (
	actions *action.Set
	dash    *action.Action
	move    action.Vector
)

// A test.
var (
	t *testing.T
	g *drowsetest.Game
)
