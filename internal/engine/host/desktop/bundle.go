//go:build !js

package desktop

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
)

// thisProgram returns the running program, with the assets in its working folder.
func thisProgram() (Program, error) {
	name := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	return Program{Name: name, Assets: os.DirFS("assets"), Args: os.Args[1:]}, nil
}

// decodeIcon returns nil for a missing icon. The build has checked the file.
func decodeIcon(file []byte) image.Image {
	icon, _ := png.Decode(bytes.NewReader(file))
	return icon
}
