//go:build !js

package desktopbuild

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func (g *game) appExecutable(app string) string {
	return filepath.Join(app, "Contents", "MacOS", g.name)
}

// writeApp writes a bundle for macOS around a copy of the executable.
func (g *game) writeApp(app, executable string) error {
	contents := filepath.Join(app, "Contents")
	for _, name := range []string{"MacOS", "Resources"} {
		if err := os.MkdirAll(filepath.Join(contents, name), 0o777); err != nil {
			return err
		}
	}
	return errors.Join(
		copyExecutable(g.appExecutable(app), executable),
		os.WriteFile(filepath.Join(contents, "Info.plist"), g.infoPlist(), 0o666),
		os.WriteFile(filepath.Join(contents, "Resources", "icon.icns"), g.icns(), 0o666),
	)
}

// copyExecutable makes no link, because signing one file must not change the other.
func copyExecutable(to, from string) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o777)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Close())
}

func (g *game) infoPlist() []byte {
	version := cmp.Or(g.opts.Version, defaultVersion)
	plist := bytes.NewBufferString(xml.Header +
		`<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">` +
		"\n<plist version=\"1.0\">\n<dict>\n")
	for _, entry := range [][2]string{
		{"CFBundleDisplayName", g.Title},
		{"CFBundleExecutable", g.name},
		{"CFBundleIconFile", "icon.icns"},
		{"CFBundleIdentifier", cmp.Or(g.opts.ID, identifier(g.Main.ImportPath, g.name))},
		{"CFBundleInfoDictionaryVersion", "6.0"},
		{"CFBundleName", g.Title},
		{"CFBundlePackageType", "APPL"},
		{"CFBundleShortVersionString", version},
		{"CFBundleVersion", version},
		{"LSApplicationCategoryType", "public.app-category.games"},
		{"LSMinimumSystemVersion", g.env.oldestMacOS()},
	} {
		fmt.Fprintf(plist, "\t<key>%s</key>\n\t<string>", entry[0])
		_ = xml.EscapeText(plist, []byte(entry[1])) // a buffer takes everything
		plist.WriteString("</string>\n")
	}
	// The second keeps a laptop from switching to its hungrier GPU.
	for _, key := range []string{"NSHighResolutionCapable", "NSSupportsAutomaticGraphicsSwitching"} {
		fmt.Fprintf(plist, "\t<key>%s</key>\n\t<true/>\n", key)
	}
	plist.WriteString("</dict>\n</plist>\n")
	return plist.Bytes()
}

var notInIdentifier = regexp.MustCompile(`[^A-Za-z\d.-]+`)

// identifier turns an import path such as example.com/games/cats into com.example.games.cats.
func identifier(importPath, name string) string {
	host, rest, found := strings.Cut(importPath, "/")
	if !found {
		host, rest = "example.com", name
	}
	labels := strings.Split(host, ".")
	slices.Reverse(labels)
	return notInIdentifier.ReplaceAllString(strings.Join(append(labels, strings.Split(rest, "/")...), "."), "-")
}

// icns returns the icon as macOS wants it: PNG files, each after its type and its length.
func (g *game) icns() []byte {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var chunks []byte
	for _, size := range []struct {
		side  int
		kinds string // for an ordinary screen, and for half the size on a Retina one
	}{{32, "ic11"}, {64, "ic12"}, {128, "ic07"}, {256, "ic08 ic13"}, {512, "ic09 ic14"}, {1024, "ic10"}} {
		file := g.IconFile(size.side)
		for kind := range strings.FieldsSeq(size.kinds) {
			chunks = append(chunks, chunk(kind, file)...)
		}
	}
	return chunk("icns", chunks)
}
