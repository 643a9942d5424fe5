package protocol

import (
	"math"
	"strings"
	"time"
	"unicode"

	"github.com/drowse-engine/drowse/geom"
)

// Version changes whenever the encoding does. A Hello begins with it, and a Refusal reads the same in all versions.
// Version 1 lacks only the chat's receipts and StaleMap, and is still served, since a tab may stay open through an update.
const Version = 2

// ConfigFile is served beside the page and holds a JSON object. All of its fields are optional:
// "socket" is the WebSocket's address relative to the page, "map" is the map to open when the
// page's address names none, and "token" is true if the server asks for an access token.
const ConfigFile = "office-server.json"

// Limits that both sides obey.
const (
	Looks  = 12 // a look is 0 to Looks-1
	Emotes = 6  // an emote is 0 to Emotes-1

	MaxName    = 24   // characters in a name
	MaxChat    = 500  // characters in a line of chat
	MaxMessage = 4096 // bytes in one WebSocket message to the server
	MaxStep    = 320  // pixels between one Move and the next
	MaxView    = 8192 // pixels on a side of a view; a larger one is cut down around its center

	ZoneSize  = 320 // pixels on a side of a zone
	MoveEvery = 200 * time.Millisecond
)

// Zones returns view widened to the zones that it touches.
func Zones(view geom.Rect) geom.Rect {
	if view.Empty() {
		return geom.Rect{}
	}
	down := func(v float32) float64 { return math.Floor(float64(v)/ZoneSize) * ZoneSize }
	up := func(v float32) float64 { return math.Ceil(float64(v)/ZoneSize) * ZoneSize }
	return geom.Rect{Min: geom.V(down(view.Min.X), down(view.Min.Y)), Max: geom.V(up(view.Max.X), up(view.Max.Y))}
}

// CleanText returns text as others will get it: one trimmed line of at most limit characters,
// without control characters or the marks that would reorder the text around it.
func CleanText(text string, limit int) string {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\t', r == '\u2028', r == '\u2029':
			return ' '
		case unicode.IsControl(r), '\u202a' <= r && r <= '\u202e', '\u2066' <= r && r <= '\u2069':
			return -1
		}
		return r
	}, text))
	for i := range text {
		if limit == 0 {
			return strings.TrimSpace(text[:i])
		}
		limit--
	}
	return text
}
