// Package filekind identifies a file's format by its first bytes, so that a loader can say what it
// was given. web/decode.js does the same for images in a browser.
package filekind

import "strings"

// The images that every host decodes.
const (
	PNG  = "a PNG image"
	JPEG = "a JPEG image"
	GIF  = "a GIF image"
	WebP = "a WebP image"
	BMP  = "a BMP image"
)

// anywhere is the offset of a signature that may follow a prolog or comments in XML.
const anywhere = -1

var marks = [...]struct {
	offset     int
	text, kind string
}{
	{0, "\x89PNG", PNG},
	{0, "\xff\xd8\xff", JPEG},
	{0, "GIF8", GIF},
	{8, "WEBP", WebP},
	{0, "BM", BMP},
	{4, "ftypavi", "an AVIF image"},
	{4, "ftyphei", "a HEIC image"},
	{0, "\xff\x0a", "a JPEG XL image"},
	{4, "JXL ", "a JPEG XL image"},
	{0, "II*\x00", "a TIFF image"},
	{0, "MM\x00*", "a TIFF image"},
	{0, "\x00\x00\x01\x00", "an ICO image"},
	{0, "\x00\x00\x02\x00\x00", "a TGA image"},
	{0, "\x00\x00\x03\x00\x00", "a TGA image"},
	{0, "\x00\x00\x0a\x00\x00", "a TGA image"},
	{0, "\x00\x00\x0b\x00\x00", "a TGA image"},
	{0, "qoif", "a QOI image"},
	{0, "DDS ", "a DDS texture"},
	{0, "\xabKTX", "a KTX texture"},
	{0, "PVR\x03", "a PVR texture"},
	{0, "8BPS", "a Photoshop document"},
	{0, "gimp xcf", "a GIMP document"},
	{4, "\xe0\xa5", "an Aseprite document"},
	{0, "%PDF", "a PDF document"},
	{0, "PK\x03\x04", "a ZIP archive"},
	{0, "\x1f\x8b", "a gzip archive"},
	{0, "version https://git-lfs", "a Git LFS pointer"},
	{34, "LP", "an EOT font"},
	{0, "ARTERY/FONT", "an Artery distance-field font"},
	{0, "STARTFONT", "a BDF font"},
	{0, "\x01fcp", "a PCF font"},
	{0, "%!PS-AdobeFont", "a Type 1 font"},
	{6, "%!PS-AdobeFont", "a Type 1 font"},
	{0, "bplist", "a property list (plist)"},
	{anywhere, "<plist", "a property list (plist)"},
	{anywhere, `<struct type="Settings"`, "a TexturePacker project"},
	{anywhere, "<html", "a web page"},
	{anywhere, "<svg", "an SVG file"},
}

// Of returns a phrase such as "an SVG file", or "" for a format that it does not know.
func Of(data []byte) string {
	head := string(data[:min(len(data), 4096)])
	isXML := strings.HasPrefix(strings.TrimLeft(head, "\ufeff \t\r\n"), "<")
	isText := !strings.Contains(head, "\x00")
	for _, m := range marks {
		switch {
		case m.offset == anywhere:
			if isXML && strings.Contains(head, m.text) {
				return m.kind
			}
		case isText && len(m.text) < 4: // a text may have these few letters by chance
		case strings.HasPrefix(head[min(m.offset, len(head)):], m.text):
			return m.kind
		}
	}
	return ""
}
