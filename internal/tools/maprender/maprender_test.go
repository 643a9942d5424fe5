//go:build !js

package maprender

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestImagesAreNotRotatedByTheirEXIFData(t *testing.T) {
	photo, err := os.ReadFile("../../engine/format/imagefile/testdata/exif-6.jpg") // stored as 21x13
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for name, data := range map[string][]byte{"photo.jpg": photo, "map.tmx": []byte(
		`<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8"><imagelayer><image source="photo.jpg"/></imagelayer></map>`,
	)} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	picture, err := Load(filepath.Join(dir, "map.tmx"), Options{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := picture.WritePNG(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	if pixels := img.(*image.NRGBA); pixels.NRGBAAt(20, 12).A != 255 || pixels.NRGBAAt(12, 20).A != 0 {
		t.Error("the image is not as Tiled draws it")
	}
}
