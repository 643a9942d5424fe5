//go:build !js || drowse_serve

package tilemap

import (
	"image"
	"maps"
	"reflect"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
)

// edit is a map's files before and after a save.
type edit struct{ before, after *tiled.Map }

func (e edit) layers() (before, after []*tiled.Layer) {
	return slices.Collect(e.before.AllLayers()), slices.Collect(e.after.AllLayers())
}

func (e edit) changesTilesets() bool { return !reflect.DeepEqual(e.before.Tilesets, e.after.Tilesets) }

// canApply reports whether an edit changes only the picture, and no setting that the game has changed too.
func (sw *swapper) canApply(e edit) bool {
	sets := len(e.before.Tilesets)
	if len(e.after.Tilesets) < sets || !reflect.DeepEqual(fixedProperties(e.before, sets), fixedProperties(e.after, sets)) ||
		e.changesTilesets() && !reflect.DeepEqual(sw.Data.Tilesets, e.before.Tilesets) ||
		!slices.ContainsFunc(sw.layers, (*Layer).Alive) { // it is still loading
		return false
	}
	if sw.mayFixWarning(e) { // the page shows warnings until it reloads
		return false
	}
	before, after := e.layers()
	for i, was := range before {
		now, data := after[i], sw.running[i]
		if sw.gameHasRead(i) && (was.Effective().Offset != now.Effective().Offset || len(changedCells(was, now)) > 0) {
			return false
		}
		if was.Look == now.Look && was.Blend == now.Blend {
			continue
		}
		if l := sw.byData[data]; l == nil || data.Look != was.Look || data.Blend != was.Blend ||
			was.Visible != now.Visible && l.Visible() != was.Visible || was.Opacity != now.Opacity && l.Alpha() != was.Opacity {
			return false
		}
	}
	return true
}

// mayFixWarning reports whether an edit may fix something that the map has warned of.
func (sw *swapper) mayFixWarning(e edit) bool {
	for _, was := range e.before.Warnings {
		if !slices.ContainsFunc(e.after.Warnings, func(now *tiled.Error) bool { return now.File == was.File && now.Cause == was.Cause }) {
			return true
		}
	}
	if e.changesTilesets() {
		failed := func(src *source) bool { return src.fetched && src.err != nil }
		return len(sw.warnedSmall) > 0 || slices.ContainsFunc(slices.Collect(maps.Values(sw.sources)), failed)
	}
	before, after := e.layers()
	for i := 0; i < len(before) && len(sw.warnedSmall) > 0; i++ {
		for _, p := range changedCells(before[i], after[i]) {
			if t, ok := sw.Data.Tile(before[i].Cell(p.X, p.Y)); ok && sw.warnedSmall[t.Tileset] {
				return true
			}
		}
	}
	return false
}

// fixedProperties lists what a swap must not change, because the game may depend on it or a running
// map cannot apply it. Tilesets from the index tilesets on are new, and only their tiles' classes,
// properties and collision shapes count.
func fixedProperties(m *tiled.Map, tilesets int) []any {
	header := *m
	header.Tilesets, header.Layers, header.Warnings = nil, nil, nil
	all := []any{header, m.Area()}
	for i, set := range m.Tilesets {
		if i < tilesets {
			all = append(all, set.FirstGID, set.Name, set.Class, set.Properties, set.IsometricGrid)
		}
		for t := range set.Tiles() {
			if t.Class != "" || len(t.Collision) > 0 || !reflect.ValueOf(t.Properties).IsZero() {
				all = append(all, t.GID(), t.Class, t.Properties, t.Collision)
			}
		}
	}
	for l := range m.AllLayers() {
		all = append(all, l.Kind, l.ID, l.Path(), l.Class, l.Properties, len(l.Layers), l.TopDown, l.Image, l.RepeatX, l.RepeatY)
		if !m.Infinite {
			all = append(all, l.Area())
		}
		for _, o := range l.Objects {
			object := *o
			object.Layer = nil
			all = append(all, object, l.Effective().Offset)
			if t, ok := m.Tile(o.GID); ok { // the game may have changed its sprite
				set := t.Tileset
				all = append(all, set.Offset, set.Origin, set.FitGrid, set.KeepAspect, t.Animation, pixelsOf(t))
				for _, frame := range t.Animation {
					t, _ := set.Tile(frame.ID)
					all = append(all, pixelsOf(t))
				}
			}
		}
	}
	return all
}

func pixelsOf(t tiled.Tile) any {
	source, _ := t.Source(sizeUnknown)
	return []any{t.Image, source}
}

func changedCells(was, now *tiled.Layer) (cells []image.Point) {
	for p, gid := range was.Cells(was.Area()) {
		if now.Cell(p.X, p.Y) != gid {
			cells = append(cells, p)
		}
	}
	for p := range now.Cells(now.Area()) {
		if was.Cell(p.X, p.Y).Plain() == 0 {
			cells = append(cells, p)
		}
	}
	return cells
}

func (sw *swapper) apply(e edit) {
	for _, warning := range e.after.Warnings {
		sw.options.Warn(warning)
	}
	if e.changesTilesets() {
		sw.setTilesets(e.after.Tilesets)
	}
	before, after := e.layers()
	for i, was := range before { // a group comes before its members, which inherit from it
		now, l := after[i], sw.byData[sw.running[i]]
		if l == nil || !l.Alive() {
			continue
		}
		for _, p := range changedCells(was, now) {
			l.SetCell(p.X, p.Y, now.Cell(p.X, p.Y))
		}
		l.changeLook(was, now)
	}
}

func (m *Map) setTilesets(sets []*tiled.Tileset) {
	m.Data.Tilesets = sets
	clear(m.parts)
	clear(m.pictures)
	clear(m.tiles)
	for _, l := range m.layers {
		if l.filled && l.Alive() {
			l.fill()
		}
	}
}

// changeLook touches only the settings that differ, since the game may have set the others.
func (l *Layer) changeLook(was, now *tiled.Layer) {
	own := l.settings()
	if was.Look != now.Look || was.Blend != now.Blend {
		l.Data.Look, l.Data.Blend = now.Look, now.Blend
	}
	if was.Visible != now.Visible {
		own.visible = now.Visible
	}
	if was.Opacity != now.Opacity {
		own.alpha = now.Opacity
	}
	if was.Blend != now.Blend {
		l.SetBlend(blendOf(now.Blend))
	}
	from, to := was.Effective(), now.Effective()
	if from.Tint != to.Tint {
		l.SetTint(drowse.RGB(to.Tint.R, to.Tint.G, to.Tint.B))
	}
	var parallaxShift geom.Vec
	if from.Parallax != to.Parallax {
		l.SetParallax(to.Parallax)
		parallaxShift = from.Parallax.Sub(to.Parallax).Mul(now.Map.ParallaxOrigin.Add(l.owner.options.Pos))
	}
	l.Move(to.Offset.Sub(from.Offset).Sub(parallaxShift))
	l.set(own)
}
