// Package tilemap shows the maps that package tiled reads, as Tiled draws them.
//
// Each of a map's layers becomes a layer of the scene, so sprites can go between any two. Only the
// tiles near the view cost time, only the tiles in use are uploaded to the GPU, and an image is
// fetched only when something first draws it.
//
// Package tilegrid makes such layers without a map file, and package maptext draws text objects.
package tilemap
