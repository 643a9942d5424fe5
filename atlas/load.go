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

// Load fetches an atlas file and the images that it refers to, which are beside it. The file is JSON,
// Starling XML or a libGDX atlas. For a multipack whose files do not refer to each other, pass all
// their paths.
//
// An error names the file, the line and the cause. Like all loading, Load blocks, so call it during
// setup or inside Scene.Async.
func Load(scene *drowse.Scene, path string, more ...string) (*Atlas, error) {
	return load(scene, path, more, nil)
}

// LoadWithImages is Load for an atlas whose images have other paths than the file says, for example
// after renaming them. Pass one path for each page: first the pages of the file in order, then the
// pages of its related packs.
func LoadWithImages(scene *drowse.Scene, path string, images ...string) (*Atlas, error) {
	return load(scene, path, nil, images)
}

func load(scene *drowse.Scene, path string, more, images []string) (*Atlas, error) {
	var p plan
	for _, name := range append([]string{path}, more...) {
		p.addFile(name)
	}
	for i := 0; i < len(p.files); i++ { // reading a file may add more files
		data, err := scene.LoadFile(p.files[i])
		if err == nil {
			err = p.read(p.files[i], data)
		} else if i > len(more) {
			err = &loadError{location{file: path}, "a related pack", err}
		}
		if err != nil {
			return nil, err
		}
	}
	remedy := "atlas.LoadWithImages"
	if len(images) > 0 {
		if err := assetfile.CheckCount(len(p.pages), len(images)); err != nil {
			return nil, location{file: path}.fail(err.Error())
		}
		for i, image := range images {
			p.pages[i].path, remedy = image, ""
		}
	}
	a := &Atlas{path: path, frameIndex: map[string]int{}, tagIndex: map[string]int{}}
	err := a.loadPages(scene, p.pages, remedy)
	if err == nil {
		err = a.cutFrames(scene, &p)
	}
	if err == nil {
		err = a.makeTags(p.tags)
	}
	if err != nil {
		scene.App().Post(a.Free) // this may not be the scene's goroutine
		return nil, err
	}
	return a, nil
}

// loadPages fills a.bitmaps with the pages. If all pages load, a page's index in a.bitmaps is its number.
func (a *Atlas) loadPages(scene *drowse.Scene, pages []page, remedy string) error {
	images, jobs := make([]*drowse.Image, len(pages)), make([]func() error, len(pages))
	for i, page := range pages {
		jobs[i] = func() (err error) {
			if images[i], err = scene.LoadImage(page.path); err != nil {
				return &loadError{page.location, "its image", &assetfile.ImageError{Path: page.path, Err: err, Remedy: remedy}}
			}
			return nil
		}
	}
	err := scene.Together(jobs...)
	a.bitmaps = slices.DeleteFunc(images, func(img *drowse.Image) bool { return img == nil })
	return err
}

type location struct {
	file string
	line int
}

type loadError struct {
	location
	cause string
	inner error
}

func (p location) fail(cause string) error { return &loadError{location: p, cause: cause} }

func (f *loadError) Error() string {
	text := f.file
	if f.line > 0 {
		text += ":" + strconv.Itoa(f.line)
	}
	text += ": " + f.cause
	if f.inner != nil {
		text += ": " + f.inner.Error()
	}
	return text
}

func (f *loadError) Unwrap() error { return f.inner }

func sizeText(size image.Point) string { return strconv.Itoa(size.X) + "x" + strconv.Itoa(size.Y) }
