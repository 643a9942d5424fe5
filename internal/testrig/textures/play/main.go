// Play shows the scenes of package textures in a browser.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/testrig/textures"
)

func main() { drowse.Run(textures.Config, textures.Serve) }
