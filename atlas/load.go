package atlas

import (
	"image"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse"
)

// The limits of one atlas.
const (
	maxFileBytes = 32 << 20
	maxPages     = 256
	maxFrames    = 1 << 16
	maxTagFrames = 1 << 20 // in all tags, with their repeats
	maxSide      = 1 << 16
)

// Load fetches an atlas's JSON and the images that it names, which lie beside it. Give
// more paths for a multipack whose files do not name each other.
//
// An error names the file, the line and the cause. Like all loading it blocks, and is for
// the set-up or Scene.Async.
func Load(scene *drowse.Scene, path string, more ...string) (*Atlas, error) {
	var p plan
	for _, name := range append([]string{path}, more...) {
		p.want(name)
	}
	for i := 0; i < len(p.files); i++ { // reading one may add others
		data, err := scene.LoadFile(p.files[i])
		if err == nil {
			err = p.read(p.files[i], data)
		} else if i > len(more) {
			err = &fault{place{file: path}, "a related pack", err}
		}
		if err != nil {
			return nil, err
		}
	}
	a := &Atlas{path: path, frameAt: map[string]int{}, tagAt: map[string]int{}}
	err := a.loadPages(scene, p.pages)
	if err == nil {
		err = a.cutFrames(scene, &p)
	}
	if err == nil {
		err = a.makeTags(p.tags)
	}
	if err != nil {
		a.Free()
		return nil, err
	}
	return a, nil
}

// loadPages puts the pages first among the bitmaps, in their order if all could be loaded.
func (a *Atlas) loadPages(scene *drowse.Scene, pages []page) error {
	images, jobs := make([]*drowse.Image, len(pages)), make([]func() error, len(pages))
	for i, page := range pages {
		jobs[i] = func() (err error) {
			if images[i], err = scene.LoadImage(page.path); err != nil {
				return &fault{page.place, "its image", err}
			}
			return nil
		}
	}
	err := scene.Together(jobs...)
	a.bitmaps = slices.DeleteFunc(images, func(img *drowse.Image) bool { return img == nil })
	return err
}

// beside returns the path of a file that another one names.
func beside(file, name string) string {
	if strings.Contains(name, "://") {
		return name
	}
	name = strings.ReplaceAll(name, `\`, "/")
	if strings.HasPrefix(name, "/") || strings.Contains(name, ":/") { // old Aseprite writes the artist's own path
		name = path.Base(name)
	}
	if !strings.Contains(file, "://") {
		return path.Join(path.Dir(file), name)
	}
	file, _, _ = strings.Cut(file, "?")
	for _, escape := range [...][2]string{{"%", "%25"}, {"#", "%23"}, {"?", "%3F"}} {
		name = strings.ReplaceAll(name, escape[0], escape[1])
	}
	return file[:strings.LastIndexByte(file, '/')+1] + name
}

type place struct {
	file string
	line int
}

type fault struct {
	place
	cause string
	inner error
}

func (p place) fail(cause string) error { return &fault{place: p, cause: cause} }

func (f *fault) Error() string {
	text := f.file
	if f.line > 0 {
		text += ":" + strconv.Itoa(f.line)
	}
	if text += ": " + f.cause; f.inner != nil {
		text += ": " + f.inner.Error()
	}
	return text
}

func (f *fault) Unwrap() error { return f.inner }

func sizeText(size image.Point) string { return strconv.Itoa(size.X) + "x" + strconv.Itoa(size.Y) }
