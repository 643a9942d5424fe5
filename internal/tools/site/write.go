//go:build !js

package site

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// manifestName lists the files that Write put in a folder: the only ones that
// it will replace or remove.
const manifestName = ".drowse-manifest.json"

type manifest map[string]record

type record struct {
	Digest string `json:"sha256"`
	From   string `json:"from,omitempty"` // for a compressed copy, its original's digest and the level
}

// Written describes a file that Write wrote. Gzip and Brotli are the sizes of
// its compressed copies, or zero.
type Written struct {
	Name               string
	Asset              bool
	Size, Gzip, Brotli int64
}

// Write puts the site in dir. It prepares every file before it changes any, and
// replaces or removes only files that an earlier Write left there.
func (s *Site) Write(ctx context.Context, dir string, compression Compression) (written []Written, err error) {
	dir = s.program.abs(dir)
	files, err := s.list()
	if err != nil {
		return nil, err
	}
	if err := files.checkOutside(dir); err != nil {
		return nil, err
	}
	if sameFile(dir, s.program.dir) {
		return nil, fmt.Errorf("the output %s is the game's own folder: choose another, such as a new one inside it", dir)
	}
	if !exists(dir) {
		defer func() {
			if err != nil {
				_ = os.Remove(dir)
			}
		}()
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("making the output folder: %w", err)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()

	out := &output{root: root, stage: ".drowse-stage-" + rand.Text()}
	if err := out.readManifest(); err != nil {
		return nil, err
	}
	if err := root.Mkdir(out.stage, 0o777); err != nil {
		return nil, fmt.Errorf("writing to %s: %w", dir, err)
	}
	defer func() { _ = root.RemoveAll(out.stage) }()
	written, err = out.prepare(ctx, files, compression)
	if err == nil {
		err = out.commit()
	}
	if err != nil {
		return nil, fmt.Errorf("writing to %s: %w", s.program.displayPath(dir), err)
	}
	return written, nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// output is a folder being written. New files wait in the folder stage until all are complete.
type output struct {
	root      *os.Root
	stage     string
	old, next manifest
}

func (o *output) readManifest() error {
	data, err := o.root.ReadFile(manifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = json.Unmarshal(data, &o.old)
	}
	if err != nil {
		return fmt.Errorf("%s is damaged; remove it, or choose another output folder: %w", filepath.Join(o.root.Name(), manifestName), err)
	}
	return nil
}

func (o *output) prepare(ctx context.Context, l *listing, compression Compression) ([]Written, error) {
	files := l.sorted()
	written, records := make([]Written, len(files)), make([]manifest, len(files))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, f := range files {
		group.Go(func() (err error) {
			if err := ctx.Err(); err != nil {
				return err
			}
			written[i], records[i], err = o.prepareFile(f, l, compression)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	o.next = manifest{}
	for _, r := range records {
		maps.Copy(o.next, r)
	}
	return written, nil
}

// prepareFile stages a file and its compressed copies.
func (o *output) prepareFile(f file, l *listing, compression Compression) (Written, manifest, error) {
	written := Written{Name: f.name, Asset: f.source != ""}
	sum, size, err := o.stageFile(f.name, f.open, func(w io.Writer, r io.Reader) error {
		_, err := io.Copy(w, r)
		return err
	})
	written.Size = size
	records := manifest{f.name: {Digest: sum}}
	if err != nil || compression == None || !compressible(f.name) {
		return written, records, err
	}
	for ext, size := range map[string]*int64{".gz": &written.Gzip, ".br": &written.Brotli} {
		name, level := f.name+ext, compression.level(f.name, ext)
		if _, own := l.files[name]; own {
			continue
		}
		from := fmt.Sprint(sum, "/", level)
		if info, err := o.root.Stat(name); err == nil && o.old[name].From == from && o.unchanged(name) {
			records[name], *size = o.old[name], info.Size()
			continue
		}
		original := func() (io.ReadCloser, error) { return o.root.Open(o.staged(f.name)) }
		var copySum string
		copySum, *size, err = o.stageFile(name, original, func(w io.Writer, r io.Reader) error { return encode(w, r, ext, level) })
		if err != nil {
			return written, nil, err
		}
		records[name] = record{Digest: copySum, From: from}
	}
	return written, records, nil
}

// staged returns where a file waits. The stage is flat, so it needs no folders.
func (o *output) staged(name string) string { return path.Join(o.stage, digest([]byte(name))) }

func (o *output) stageFile(name string, open func() (io.ReadCloser, error), transfer func(io.Writer, io.Reader) error) (sum string, size int64, err error) {
	in, err := open()
	if err != nil {
		return "", 0, err
	}
	defer in.Close()
	out, err := o.root.Create(o.staged(name))
	if err != nil {
		return "", 0, err
	}
	hash := sha256.New()
	err = transfer(io.MultiWriter(out, hash), in)
	if err == nil {
		size, err = out.Seek(0, io.SeekCurrent)
	}
	if err = errors.Join(err, out.Close()); err != nil {
		return "", 0, fmt.Errorf("%s: %w", name, err)
	}
	return hex.EncodeToString(hash.Sum(nil)), size, nil
}

// digest returns a file's digest, or "" if it is not a readable regular file.
func (o *output) digest(name string) string {
	if info, err := o.root.Lstat(name); err != nil || !IsFile(info) {
		return ""
	}
	f, err := o.root.Open(name)
	if err != nil {
		return ""
	}
	defer f.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, f); err != nil {
		return ""
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// unchanged reports whether a file is still as an earlier Write left it.
func (o *output) unchanged(name string) bool {
	return o.old[name].Digest != "" && o.digest(name) == o.old[name].Digest
}
