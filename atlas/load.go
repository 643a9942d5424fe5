package atlas

import (
	"image"
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/format/assetfile"
)

// The limits of one atlas.
const (
	maxFileBytes = 32 << 20
	maxPages     = 256
	maxFrames    = 1 << 16
	maxTagFrames = 1 << 20 // in all tags, with their repeats
	maxSide      = 1 << 16
)

// Load fetches an atlas and the images that it names, which lie beside it. The file is JSON,
// Starling XML or a libGDX atlas. Give more paths for a multipack whose files do not name each other.
//
// An error names the file, the line and the cause. Like all loading it blocks, and is for
// the set-up or Scene.Async.
func Load(scene *drowse.Scene, path string, more ...string) (*Atlas, error) {
	return load(scene, path, more, nil)
}

// LoadWithImages is Load with other images than the file names, as after renaming them.
// Give one path for each page, in the order of the file and then of its related packs.
func LoadWithImages(scene *drowse.Scene, path string, images ...string) (*Atlas, error) {
	return load(scene, path, nil, images)
}

func load(scene *drowse.Scene, path string, more, images []string) (*Atlas, error) {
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
	remedy := "atlas.LoadWithImages"
	if len(images) > 0 {
		if err := assetfile.CheckCount(len(p.pages), len(images)); err != nil {
			return nil, place{file: path}.fail(err.Error())
		}
		for i, image := range images {
			p.pages[i].path, remedy = image, ""
		}
	}
	a := &Atlas{path: path, frameAt: map[string]int{}, tagAt: map[string]int{}}
	err := a.loadPages(scene, p.pages, remedy)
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
func (a *Atlas) loadPages(scene *drowse.Scene, pages []page, remedy string) error {
	images, jobs := make([]*drowse.Image, len(pages)), make([]func() error, len(pages))
	for i, page := range pages {
		jobs[i] = func() (err error) {
			if images[i], err = scene.LoadImage(page.path); err != nil {
				return &fault{page.place, "its image", &assetfile.ImageError{Path: page.path, Err: err, Remedy: remedy}}
			}
			return nil
		}
	}
	err := scene.Together(jobs...)
	a.bitmaps = slices.DeleteFunc(images, func(img *drowse.Image) bool { return img == nil })
	return err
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
