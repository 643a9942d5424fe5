package frame

// Material is how a record's pixels are shaded. The table Materials has one for each address, and the table
// GroupMaterials has one for each Container, already combined with its ancestors'. The zero value changes nothing.
type Material struct {
	// Params is the index of a ParamsHeader, or 0 for no shader.
	Params uint32
	// Fill is the color that covers the record, as 0xAARRGGBB.
	Fill uint32
	// Margin is how many of its image's pixels a record with a shader may paint outside that image.
	Margin float32
	// Features is for searches. The GPU ignores it.
	Features Features
}

// Over returns m with what it lacks taken from its parent's material.
func (m Material) Over(parent Material) Material {
	if m.Params == 0 {
		m.Params, m.Features = parent.Params, parent.Features
	}
	if m.Fill == 0 {
		m.Fill = parent.Fill
	}
	if m.Margin == 0 {
		m.Margin = parent.Margin
	}
	return m
}

// ShaderSet has a bit for each of Frame.Shaders. Shaders whose indexes are ShaderSetBits apart share one.
type ShaderSet uint32

// ShaderSetBits is the number of bits in a ShaderSet.
const ShaderSetBits = 32

// ShadedFringe is how many pixels outside a shape's rectangle its shader runs. It is a little under the half that
// a smooth edge takes, so that renderers agree on a rectangle of whole pixels.
const ShadedFringe = 0.49
