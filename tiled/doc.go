// Package tiled reads the maps and worlds that Tiled 1.0 to 1.12 saves.
//
// It reads from an [io/fs.FS] and draws nothing, so a game and its server can
// share it. [Load] understands JSON. XML, zstd and world patterns are passed
// in [Options], so that a game downloads only the code that it needs.
//
// There are three kinds of coordinates. Cells are whole columns and rows.
// Object coordinates are those that Tiled shows for objects. World points are
// pixels of the drawn map, with y down. The last two differ only on isometric
// and oblique maps. Rotations are in degrees, clockwise.
//
// Any number of goroutines may read a [Map] while none changes it.
package tiled
