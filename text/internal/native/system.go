//go:build !js

package native

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

var silent = log.New(io.Discard, "", 0)

// scan indexes the system's fonts, once for the process. Without them, characters that the Go fonts lack show as boxes.
var scan = sync.OnceFunc(func() {
	defer func() { _ = recover() }() // the parser trusts some of a file's offsets
	folder, temporary := indexFolder()
	if temporary {
		defer os.RemoveAll(folder)
	}
	_, _ = fontscan.SystemFonts(silent, folder)
})

// indexFolder returns a folder that can be written, since fontscan drops an index that it cannot store.
func indexFolder() (folder string, temporary bool) {
	if cache, err := os.UserCacheDir(); err == nil {
		folder = filepath.Join(cache, "drowse", "fonts")
		if os.MkdirAll(folder, 0o700) == nil && canWrite(folder) {
			return folder, false
		}
	}
	folder, err := os.MkdirTemp("", "drowse-fonts")
	return folder, err == nil
}

func canWrite(folder string) bool {
	file, err := os.CreateTemp(folder, "")
	if err != nil {
		return false
	}
	defer os.Remove(file.Name())
	defer file.Close()
	_, err = file.WriteString("trial")
	return err == nil
}

func (fs *Fonts) installed() *fontscan.FontMap {
	if fs.system == nil {
		scan()
		fs.system = fontscan.NewFontMap(silent)
		_ = fs.system.UseSystemFonts("") // it takes what scan has found
	}
	return fs.system
}

// find returns the system's best font for a character. That may still lack it, or be nil.
func (fs *Fonts) find(aspect font.Aspect, r rune, families ...string) *font.Face {
	defer func() { _ = recover() }() // a damaged font must not end the game
	system := fs.installed()
	system.SetScript(language.LookupScript(r))
	system.SetQuery(fontscan.Query{Families: families, Aspect: aspect})
	if face := system.ResolveFace(r); face != nil {
		return fs.instance(face.Font, aspect.Weight)
	}
	return nil
}

// firstInstalled returns nil if the system has none of the families.
func (fs *Fonts) firstInstalled(aspect font.Aspect, families ...string) *font.Face {
	for _, family := range families {
		if _, ok := fs.installed().FindSystemFont(family); ok {
			return fs.find(aspect, ' ', family)
		}
	}
	return nil
}
