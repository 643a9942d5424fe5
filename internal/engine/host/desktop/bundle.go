//go:build !js

package desktop

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	_ "unsafe" // for go:linkname

	"github.com/drowse-engine/drowse/internal/engine/format/bundle"
)

// embedded is the game's bundle, or "". Drowse build defines it in a file that it adds to the main package.
//
//go:linkname embedded github.com/drowse-engine/drowse.bundle
var embedded string

// thisProgram returns the running program. One from drowse build has its bundle inside, drowse run names one
// in the environment, and one from the go command has the assets in its working folder.
func thisProgram() (Program, error) {
	program := Program{Name: plainName(), Assets: exactFolder{os.DirFS("assets")}, Args: os.Args[1:]}
	data := embedded
	if file := os.Getenv(bundle.Variable); data == "" && file != "" {
		_ = os.Unsetenv(bundle.Variable) // a program that this one starts is another game
		content, err := os.ReadFile(file)
		if err != nil {
			return program, fmt.Errorf("%s: %w", bundle.Variable, err)
		}
		data = string(content)
	} else if data == "" {
		return program, nil
	}
	b, err := bundle.Read(strings.NewReader(data), int64(len(data)))
	if err != nil {
		return program, fmt.Errorf("the game's assets are damaged: %w", err)
	}
	return Program{Name: b.Name, Assets: b, Icon: b.Icon, Args: slices.Concat(b.Parameters, program.Args)}, nil
}

// plainName returns the name that drowse build would choose. A debugger gives the file a random one.
func plainName() string {
	name := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		name = bundle.DefaultName(info.Path)
	}
	return cmp.Or(name, strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"))
}

// exactFolder opens a file only by the name that its folder lists, although macOS and Windows ignore case.
type exactFolder struct{ files fs.FS }

func (f exactFolder) Open(name string) (fs.File, error) {
	for part := name; fs.ValidPath(name) && part != "."; part = path.Dir(part) {
		entries, err := fs.ReadDir(f.files, path.Dir(part))
		if err == nil && !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == path.Base(part) }) {
			return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
		}
	}
	return f.files.Open(name)
}

// CheckParameters returns the error with which a game would refuse a command line.
func CheckParameters(args []string) error {
	_, err := parseParams("game", args)
	return err
}

// decodeIcon returns nil for a missing icon. The build has checked the file.
func decodeIcon(file []byte) image.Image {
	icon, _ := png.Decode(bytes.NewReader(file))
	return icon
}
