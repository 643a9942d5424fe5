//go:build !js

package native

import (
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

type instanceKey struct {
	file   *File
	weight font.Weight
}

// instance returns a file's face. A variable font is set to the weight, since its default may be its thinnest.
func (fs *Fonts) instance(file *File, weight font.Weight) *font.Face {
	if weight != font.WeightBold {
		weight = font.WeightNormal
	}
	key := instanceKey{file, weight}
	if fs.instances[key] != nil {
		return fs.instances[key]
	}
	if fs.instances == nil {
		fs.instances, fs.emboldened = map[instanceKey]*font.Face{}, map[*font.Face]bool{}
	}
	own := *file // the shaper keeps one face for each font
	face := font.NewFace(&own)
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
	if weight == font.WeightBold && len(face.Coords()) > 0 {
		fs.emboldened[face] = !slices.Equal(face.Coords(), fs.instance(file, font.WeightNormal).Coords())
	}
	fs.instances[key] = face
	return face
}

// isBold reports whether a face needs no synthetic bold.
func (fs *Fonts) isBold(face *font.Face) bool {
	return fs.emboldened[face] || face.Describe().Aspect.Weight >= font.WeightSemibold
}
