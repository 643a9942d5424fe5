// Package effect is the part of ext for shaders: their translations, materials and filters.
package effect

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Shading is a shader with the values of its parameters. The engine copies it, so one can be reused.
type Shading struct{ inner scene.Shading }

// Reset starts the parameters of a shader. Nil stands for none.
func (s *Shading) Reset(shader *frame.Shader) { s.inner.Reset(shader) }

// Shader returns what Reset was given.
func (s *Shading) Shader() *frame.Shader { return s.inner.Shader }

// Words returns the parameters so far. An image's word is 0 until the engine replaces it with an entry.
func (s *Shading) Words() []uint32 { return s.inner.Words }

// AddWord appends one word of a parameter.
func (s *Shading) AddWord(word uint32) { s.inner.Words = append(s.inner.Words, word) }

// AddImage appends an image, which takes one word. It may be nil.
func (s *Shading) AddImage(img *drowse.Image) { s.inner.AddImage((*scene.Image)(img)) }

// SetInterval has the time of a scene's shaders advance in steps. Zero advances it in every frame.
func SetInterval(s *drowse.Scene, interval time.Duration) {
	core.SetShaderInterval((*core.Scene)(s), interval)
}
