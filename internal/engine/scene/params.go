package scene

import (
	"math"
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/damage"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// texel is one row of the table frame.Params.
type texel [4]uint32

// Shaders is the shaders that a game uses, and the table of their parameters.
type Shaders struct {
	store   *Store
	list    []*frame.Shader
	table   table[texel]
	free    map[uint32][]uint32 // blocks, by their length
	encoded []texel
	probe   damage.Set
	readers map[uint32][]*Params // those with images, by the address of the record that uses them
}

// shaderHooks is what the store asks of Shaders. Through it, only a game with shaders links that code.
type shaderHooks interface {
	upload(f *frame.Frame)
	resetUploads()
	damageRepainted()
	damageTexture(bitmap *Bitmap)
	appendTextures(out []*Bitmap, tree *Tree, projection frame.Projection, box frame.Box) []*Bitmap
}

// edit is a change to something other than a record. It waits for Sync, so that a value which is set and set back is no change.
type edit interface {
	// apply is called before the records are compared, and does its own damage.
	apply() (changed bool)
}

// Shaders returns the store's shaders.
func (s *Store) Shaders() *Shaders {
	if s.shaders == nil {
		t := &Shaders{store: s, free: map[uint32][]uint32{}, readers: map[uint32][]*Params{}}
		t.table.grow(1) // block 0 stands for none
		s.shaders = t
	}
	return s.shaders.(*Shaders)
}

func (t *Shaders) upload(f *frame.Frame) {
	f.Shaders = t.list
	t.table.upload(f, frame.Params)
}

func (t *Shaders) resetUploads() { t.table.capacity = 0 }

// index returns a shader's place in Frame.Shaders.
func (t *Shaders) index(shader *frame.Shader) uint32 {
	at := slices.Index(t.list, shader)
	if at < 0 {
		at, t.list = len(t.list), append(t.list, shader)
	}
	return uint32(at)
}

func (t *Shaders) newBlock(length uint32) uint32 {
	free := t.free[length]
	if len(free) == 0 {
		return t.table.grow(int(length))
	}
	t.free[length] = free[:len(free)-1]
	return free[len(free)-1]
}

// Params is a block of the table: one use of a shader, as of the last Sync. The zero value is none.
type Params struct {
	shader     *frame.Shader
	index      uint32 // of the shader
	at, length uint32
	address    uint32   // of the record that uses it; 0 for a camera or scene
	entries    []uint32 // of its images, which it retains
}

// Shader returns the shader, or nil.
func (p *Params) Shader() *frame.Shader { return p.shader }

// Index returns the shader's place in Frame.Shaders, or frame.CopyShader for none.
func (p *Params) Index() int32 {
	if p.shader == nil {
		return frame.CopyShader
	}
	return int32(p.index)
}

// At returns the index of the block's header in the table.
func (p *Params) At() uint32 { return p.at }

// features returns what a search must know of the record that uses p.
func (p *Params) features() (features frame.Features) {
	if p.shader != nil && p.shader.Reads&frame.ReadsTime != 0 {
		features |= HasTime
	}
	if len(p.entries) > 0 {
		features |= HasImageParams
	}
	return features
}

// encode returns the block for a shading, in a buffer that the next call reuses. It fills in header's Shader.
func (t *Shaders) encode(header frame.ParamsHeader, from *Shading) []texel {
	length := 1 + (len(from.Words)+3)/4
	t.encoded = reserve(t.encoded[:0], length)[:length]
	clear(t.encoded)
	header.Shader = t.index(from.Shader)
	frame.Cast[frame.ParamsHeader](t.encoded)[0] = header
	words := frame.Words(t.encoded[1:])
	copy(words, from.Words)
	for _, param := range from.images {
		words[param.at] = t.store.entryOf(param.image)
	}
	return t.encoded
}

// holds reports whether write would leave p as it is.
func (t *Shaders) holds(p *Params, header frame.ParamsHeader, from *Shading) bool {
	if p.shader == nil || from.Shader == nil {
		return p.shader == from.Shader
	}
	return slices.Equal(t.table.records[p.at:][:p.length], t.encode(header, from))
}

// write gives p a shading, for the record at an address. The block stays in its place if it keeps its length.
func (t *Shaders) write(p *Params, address uint32, header frame.ParamsHeader, from *Shading) {
	if from.Shader == nil {
		t.release(p)
		return
	}
	block := t.encode(header, from)
	if p.length != uint32(len(block)) {
		t.release(p)
		p.at, p.length = t.newBlock(uint32(len(block))), uint32(len(block))
	}
	p.shader, p.index = from.Shader, block[0][0]
	for i, row := range block {
		if at := p.at + uint32(i); t.table.records[at] != row {
			*t.table.edit(at) = row
		}
	}
	t.holdImages(p, address, from.images)
}

// release frees p's block and lets go of its images.
func (t *Shaders) release(p *Params) {
	if p.shader != nil {
		t.holdImages(p, 0, nil)
		t.free[p.length] = append(t.free[p.length], p.at)
		*p = Params{entries: p.entries}
	}
}

// Time is a scene's time as its shaders read it.
type Time struct {
	shaders *Shaders
	at      uint32
}

// NewTime returns a time that reads 0.
func (t *Shaders) NewTime() Time {
	time := Time{t, t.newBlock(1)}
	*t.table.edit(time.at) = texel{}
	return time
}

// Set changes the time, and reports whether it was another. It damages nothing.
func (t Time) Set(seconds float32) (changed bool) {
	row := texel{math.Float32bits(seconds)}
	changed = t.shaders.table.records[t.at] != row
	if changed {
		*t.shaders.table.edit(t.at) = row
	}
	return changed
}

// Free gives the time's row back.
func (t Time) Free() { t.shaders.free[1] = append(t.shaders.free[1], t.at) }
