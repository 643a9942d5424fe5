//go:build !js

package save

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// This file is the layout that docs/saves.md describes. Players' saves depend on it, so it never changes.

const (
	valueSuffix  = ".sav"
	backupSuffix = ".bak"
	tempSuffix   = ".tmp"
	maxSlug      = 40
)

var (
	majorVersion = regexp.MustCompile(`^v\d+$`)
	notPlain     = regexp.MustCompile(`[^A-Za-z0-9]+`)
	escapeKey    = strings.NewReplacer("%", "%25", "\n", "%0A")
	unescapeKey  = strings.NewReplacer("%25", "%", "%0A", "\n")
)

// dataFolder returns where the user's programs keep their data.
func dataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir() // %APPDATA%, or ~/Library/Application Support
	}
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// gameFolder returns a game's folder within the data folder. It goes by the import path of the main package, because
// a player may rename the program, a title may be translated, and two games may give their stores one name.
func gameFolder(mainPackage, program string) string {
	if mainPackage == "" || mainPackage == "command-line-arguments" { // built from a list of files
		return filepath.Join("drowse", stem(program))
	}
	parts := strings.Split(mainPackage, "/")
	parts = append(parts[:1], slices.DeleteFunc(parts[1:], majorVersion.MatchString)...)
	return filepath.Join("drowse", strings.Join(parts, "_"))
}

// stem returns a name for a key's files that any file system takes. Its start is only for people to read.
func stem(key string) string {
	slug := strings.ToLower(notPlain.ReplaceAllString(key, "-"))
	slug = strings.Trim(slug[:min(len(slug), maxSlug)], "-")
	sum := sha256.Sum256([]byte(key))
	return strings.TrimPrefix(fmt.Sprintf("%s-%x", slug, sum[:8]), "-")
}

// encode returns a file: a line with a checksum of the rest, a line with the key, and the value.
func encode(key, value string) []byte {
	const blank = "00000000\n"
	file := make([]byte, 0, len(blank)+len(key)+1+len(value))
	file = append(append(file, blank+escapeKey.Replace(key)+"\n"...), value...)
	copy(file, checksum(file[len(blank):]))
	return file
}

// decode reports false for a file that is damaged.
func decode(file []byte) (key, value string, ok bool) {
	sum, rest, _ := bytes.Cut(file, []byte("\n"))
	key, value, ok = strings.Cut(string(rest), "\n")
	return unescapeKey.Replace(key), value, ok && string(sum) == checksum(rest)
}

func checksum(data []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)) }
