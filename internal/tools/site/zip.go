//go:build !js

package site

import (
	"archive/zip"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/drowse-engine/drowse/internal/tools/inuse"
)

// zipComment marks the archives that Zip may replace.
const zipComment = "built by drowse"

// Zip packs the site into one file with index.html at its root, as itch.io
// requires. Hosts detect a changed file by its date, so every entry has the build's date.
func (s *Site) Zip(ctx context.Context, name string) error {
	name = s.program.abs(name)
	files, err := s.list()
	if err != nil {
		return err
	}
	if err := files.checkOutside(name); err != nil {
		return err
	}
	if exists(name) && !isOwnZip(name) {
		return fmt.Errorf("%s is already there, and drowse did not write it: move it away, or choose another name", s.program.displayPath(name))
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	out, err := os.Create(filepath.Join(filepath.Dir(name), ".drowse-stage-"+rand.Text()))
	if err != nil {
		return err
	}
	defer os.Remove(out.Name())
	if err := errors.Join(writeZip(ctx, out, files.sorted(), s.built), out.Close()); err != nil {
		return fmt.Errorf("writing %s: %w", s.program.displayPath(name), err)
	}
	return inuse.Retry(func() error { return os.Rename(out.Name(), name) })
}

func isOwnZip(name string) bool {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return false
	}
	defer archive.Close()
	return archive.Comment == zipComment
}

func writeZip(ctx context.Context, w io.Writer, files []file, date time.Time) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		if err := errors.Join(ctx.Err(), packFile(archive, f, date)); err != nil {
			return err
		}
	}
	return errors.Join(archive.SetComment(zipComment), archive.Close())
}

func packFile(archive *zip.Writer, f file, date time.Time) error {
	in, err := f.open()
	if err != nil {
		return err
	}
	defer in.Close()
	header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: date}
	header.SetMode(0o644)
	out, err := archive.CreateHeader(header)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return err
}
