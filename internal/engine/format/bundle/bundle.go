//go:build !js

// Package bundle is the zip file that the drowse command gives a desktop game: its name, its default parameters,
// its icon and its assets. A newer command may build for an older engine, so the format can only grow.
package bundle

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
)

const (
	// Symbol is the linker's name for the string that holds the bundle of a built game.
	Symbol = "github.com/drowse-engine/drowse.bundle"
	// Variable is the environment variable that names the bundle's file for a game without one.
	Variable = "DROWSE_BUNDLE"

	headerName  = "game.json"
	assetPrefix = "assets/"
)

// Header is what a bundle says about its game.
type Header struct {
	Name string `json:"name"`
	// Parameters come before those of the command line.
	Parameters []string `json:"parameters,omitempty"`
	// Icon is a PNG file.
	Icon []byte `json:"icon,omitempty"`
}

var majorVersion = regexp.MustCompile(`/v([2-9]|[1-9]\d+)$`)

// DefaultName returns the name of the game at an import path, which is the one that go build gives its file.
// Unlike a folder's name, it is the same on every machine. It returns "" for a list of files.
func DefaultName(importPath string) string {
	if importPath == "" || importPath == "command-line-arguments" {
		return ""
	}
	return path.Base(majorVersion.ReplaceAllString(importPath, ""))
}

// Bundle is a bundle that has been read. As an fs.FS it holds the assets, without folders, by their exact names.
type Bundle struct {
	Header
	data   io.ReaderAt
	assets map[string]*zip.File
}

// Read reads a bundle's list of contents. The data must stay readable.
func Read(data io.ReaderAt, size int64) (*Bundle, error) {
	archive, err := zip.NewReader(data, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked to a disk
		return nil, err
	}
	b := &Bundle{data: data, assets: map[string]*zip.File{}}
	for _, file := range archive.File {
		if name, ok := strings.CutPrefix(file.Name, assetPrefix); ok {
			b.assets[name] = file
		} else if file.Name == headerName {
			text, err := readAll(file)
			if err == nil {
				err = json.Unmarshal(text, &b.Header)
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %w", headerName, err)
			}
		}
	}
	if b.Name == "" {
		return nil, errors.New("it names no game")
	}
	return b, nil
}

// Open implements fs.FS. A file that is not compressed is also an io.Seeker.
func (b *Bundle) Open(name string) (fs.File, error) {
	file, err := b.open(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return file, nil
}

func (b *Bundle) open(name string) (fs.File, error) {
	entry := b.assets[name]
	switch {
	case entry == nil:
		return nil, fs.ErrNotExist
	case entry.Mode()&fs.ModeSymlink != 0:
		target, err := readAll(entry)
		if err != nil {
			return nil, err
		}
		return os.Open(string(target))
	case entry.Method == zip.Store:
		start, err := entry.DataOffset()
		return storedFile{io.NewSectionReader(b.data, start, int64(entry.UncompressedSize64)), entry}, err
	}
	reader, err := entry.Open()
	return compressedFile{reader, entry}, err
}

func readAll(file *zip.File) ([]byte, error) {
	reader, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	return io.ReadAll(reader)
}

type storedFile struct {
	*io.SectionReader
	entry *zip.File
}

func (f storedFile) Stat() (fs.FileInfo, error) { return f.entry.FileInfo(), nil }
func (storedFile) Close() error                 { return nil }

type compressedFile struct {
	io.ReadCloser
	entry *zip.File
}

func (f compressedFile) Stat() (fs.FileInfo, error) { return f.entry.FileInfo(), nil }
