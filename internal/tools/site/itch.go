//go:build !js

package site

import (
	"archive/zip"
	"fmt"
	"unicode/utf8"
)

// The limits of an HTML game, from https://itch.io/docs/creators/html5.
const (
	itchFiles      = 1000
	itchPathLength = 240
	itchFileMB     = 200
	itchTotalMB    = 500
)

// ItchWarnings gives each reason for which itch.io would refuse a zip file.
func ItchWarnings(name string) (warnings []string, err error) {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	if len(archive.File) > itchFiles {
		warn("the zip has %d files, and itch.io takes at most %d", len(archive.File), itchFiles)
	}
	const mb = 1e6
	var total uint64
	for _, f := range archive.File {
		total += f.UncompressedSize64
		if f.UncompressedSize64 > itchFileMB*mb {
			warn("%s has %.1f MB, and itch.io takes at most %d MB in one file", f.Name, float64(f.UncompressedSize64)/mb, itchFileMB)
		}
		if length := utf8.RuneCountInString(f.Name); length > itchPathLength {
			warn("the path %s has %d characters, and itch.io takes at most %d", f.Name, length, itchPathLength)
		}
	}
	if total > itchTotalMB*mb {
		warn("the zip unpacks to %.1f MB, and itch.io takes at most %d MB", float64(total)/mb, itchTotalMB)
	}
	return warnings, nil
}
