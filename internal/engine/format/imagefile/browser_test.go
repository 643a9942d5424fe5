//go:build !js

package imagefile_test

import (
	"encoding/base64"
	"fmt"
	"image"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/host/headless"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// page decodes with the engine's own code, and reads the pixels back from a texture.
const page = `<!doctype html><link rel="icon" href="data:,"><script type="module">
import { decodeImage } from "./web/decode.js";
const gl = new OffscreenCanvas(1, 1).getContext("webgl2"), texture = gl.createTexture();
gl.bindTexture(gl.TEXTURE_2D, texture);
gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
window.decode = async (base64) => {
  const bitmap = await decodeImage(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))).catch((error) => error);
  if (bitmap instanceof Error) return { error: bitmap.message };
  const { width, height } = bitmap, pix = new Uint8Array(4 * width * height);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pix);
  return { width, height, pix: [...pix] };
};
</script>`

type result struct {
	Width, Height int
	Pix           []byte
	Error         string
}

// chromium returns a function that decodes a file there.
func chromium(t *testing.T) func(data []byte) result {
	mux := http.NewServeMux()
	mux.Handle("/web/", http.FileServerFS(os.DirFS("../../host")))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(page)) })
	tab := browsertest.Open(t, browsertest.Serve(t, mux), browsertest.Options{})
	tab.WaitFor("window.decode")
	return func(data []byte) (r result) {
		tab.Eval(fmt.Sprintf("decode(%q)", base64.StdEncoding.EncodeToString(data)), &r)
		return r
	}
}

func native(data []byte) result {
	pixels, err := (&headless.Host{MaxPixels: 1 << 20}).DecodeImage("file", data)
	if err != nil {
		return result{Error: strings.TrimPrefix(err.Error(), "file: ")}
	}
	img := image.NewRGBA(image.Rectangle{Max: pixels.Size()})
	pixels.Read(img)
	return result{Width: img.Rect.Dx(), Height: img.Rect.Dy(), Pix: img.Pix}
}

// samples returns the files of testdata: one picture of sharp, saturated blocks that fade out,
// as ImageMagick, Pillow, cjpeg, cwebp and gifsicle save it, some with edited headers.
func samples(t testing.TB) map[string][]byte {
	names, _ := filepath.Glob("testdata/*.*")
	files := map[string][]byte{}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(name)] = data
	}
	if len(files) < 60 {
		t.Fatalf("only %d samples were found", len(files))
	}
	return files
}

// tolerance allows for decoders that round differently. The other formats are exact.
var tolerance = map[string]uint8{".jpg": 4, ".webp": 1}

func TestSamePixelsAsChromium(t *testing.T) {
	inChromium := chromium(t)
	for name, data := range samples(t) {
		got, want := native(data), inChromium(data)
		if got.Error != "" || want.Error != "" || got.Width != want.Width || got.Height != want.Height {
			t.Errorf("%s: %dx%d %s, but in Chromium %dx%d %s", name, got.Width, got.Height, got.Error, want.Width, want.Height, want.Error)
			continue
		}
		for i, v := range got.Pix {
			if max(v, want.Pix[i])-min(v, want.Pix[i]) > tolerance[filepath.Ext(name)] {
				t.Errorf("%s: pixel %d,%d is %v, but in Chromium %v", name, i/4%got.Width, i/4/got.Width, got.Pix[i&^3:][:4], want.Pix[i&^3:][:4])
				break
			}
		}
	}
}

func TestOtherFormatsAreNamedAsInChromium(t *testing.T) {
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4" height="4"/></svg>`
	inChromium := chromium(t)
	for data, kind := range map[string]string{
		svg: "an SVG file",
		"\ufeff<?xml version='1.0'?>\r\n<!-- drawn by hand -->\r\n" + svg: "an SVG file",
		"<!doctype html><html>" + svg:                                     "a web page",
		"\x00\x00\x00\x1cftypavif":                                        "an AVIF image",
		"\x00\x00\x00\x18ftypheic":                                        "a HEIC image",
		"\x00\x00\x00\x0cJXL \r\n":                                        "a JPEG XL image",
		"\xff\x0a\x00":                                                    "a JPEG XL image",
		"II*\x00\x08":                                                     "a TIFF image",
		"MM\x00*\x00":                                                     "a TIFF image",
		"\x00\x00\x02\x00\x00\x00":                                        "a TGA image",
		"\x00\x00\x0b\x00\x00\x00":                                        "a TGA image",
		"qoif":                                                            "a QOI image",
		"DDS |":                                                           "a DDS texture",
		"\xabKTX 20":                                                      "a KTX texture",
		"PVR\x03":                                                         "a PVR texture",
		"8BPS":                                                            "a Photoshop document",
		"gimp xcf v011":                                                   "a GIMP document",
		"\x00\x10\x00\x00\xe0\xa5":                                        "an Aseprite document",
		"%PDF-1.7":                                                        "a PDF document",
		"PK\x03\x04":                                                      "a ZIP archive",
		"version https://git-lfs.github.com/spec/v1\n": "a Git LFS pointer",
	} {
		want := "this is " + kind + ", which is not supported; use PNG, JPEG, GIF, WebP or BMP"
		if here, there := native([]byte(data)).Error, inChromium([]byte(data)).Error; here != want || there != want {
			t.Errorf("%s gives %q, and in Chromium %q", kind, here, there)
		}
	}
}

// FuzzDecode damages good files, which must then decode or give an error.
func FuzzDecode(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data[:len(data)/2])
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if r := native(data); (r.Error == "") == (len(r.Pix) == 0) {
			t.Errorf("%dx%d pixels with the error %q", r.Width, r.Height, r.Error)
		}
	})
}
