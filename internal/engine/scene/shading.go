package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Shading is a shader with the values of its parameters.
type Shading struct {
	Shader *frame.Shader
	Words  []uint32
	images []imageParam
}

// imageParam is an image whose entry goes into one word of the parameters.
type imageParam struct {
	at    int
	image *Image
}

// Reset forgets the parameters, and keeps their memory.
func (s *Shading) Reset(shader *frame.Shader) {
	s.Shader, s.Words, s.images = shader, s.Words[:0], emptied(s.images)
}

// AddImage appends an image to the parameters. It may be nil.
func (s *Shading) AddImage(img *Image) {
	if img != nil {
		if img.bitmap == nil || img.features()&HasPieces != 0 {
			panic("drowse: a shader reads only images of up to 2048 by 2048 pixels, and no shape or animated tile")
		}
		s.images = append(s.images, imageParam{len(s.Words), img})
	}
	s.Words = append(s.Words, 0)
}

// Copy makes s equal to from, without sharing memory.
func (s *Shading) Copy(from *Shading) {
	s.Reset(from.Shader)
	s.Words, s.images = append(s.Words, from.Words...), append(s.images, from.images...)
}

// Equal reports whether both have the same shader and parameters.
func (s *Shading) Equal(other *Shading) bool {
	return s.Shader == other.Shader && slices.Equal(s.Words, other.Words) && slices.Equal(s.images, other.images)
}

// Image returns the image whose entry goes into a word, or nil.
func (s *Shading) Image(word int) *Image {
	for _, param := range s.images {
		if param.at == word {
			return param.image
		}
	}
	return nil
}
