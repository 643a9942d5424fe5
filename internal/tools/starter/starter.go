//go:build !js

// Package starter writes a new game's module. The game itself is the folder game, which is
// compiled and tested like any other package.
package starter

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/drowse-engine/drowse/internal/tools/enginesrc"
)

//go:embed game
var game embed.FS

// title is the template's title, which the folder's name replaces.
const title = "Star Garden"

const ignored = "/site/\n/site.zip\n/dist/\n*.got.png\n"

// Create writes the game into a folder that is empty or does not exist. After an error,
// nothing of it is left.
func Create(ctx context.Context, dir string) error {
	if dir == "" {
		return errors.New("the game needs a name, such as mygame")
	}
	path, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if strings.HasPrefix(path, `\\.\`) {
		return fmt.Errorf("%s is the name of a device on Windows: choose another name", dir)
	}
	if err := checkEmpty(dir); err != nil {
		return err
	}
	files, err := gameFiles(filepath.Base(path))
	if err != nil {
		return err
	}
	if err := addModule(files, modulePath(filepath.Base(path)), enginesrc.Published(ctx)); err != nil {
		return err
	}
	if inWorkspace(path) {
		files["go.work"] = []byte(goLine(files["go.mod"]) + "\n\n// This keeps the workspace above from hiding the game.\nuse .\n")
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return files.Write(path)
}

// ignorable is what a new repository or a file manager leaves in a folder that looks empty.
var ignorable = []string{".git", ".DS_Store", "desktop.ini", "Thumbs.db"}

func checkEmpty(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file: choose another name", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range entries {
		if name := entry.Name(); !slices.Contains(ignorable, name) {
			return fmt.Errorf("%s is not empty (it holds %s): choose another name", dir, name)
		}
	}
	return nil
}

func gameFiles(name string) (enginesrc.Files, error) {
	root, err := fs.Sub(game, "game")
	if err != nil {
		return nil, err
	}
	files, err := enginesrc.Read(root)
	if err != nil {
		return nil, err
	}
	retitle := func(file, from, to string) { files[file] = []byte(strings.Replace(string(files[file]), from, to, 1)) }
	retitle("main.go", strconv.Quote(title), strconv.Quote(name))
	retitle("README.md", title, markdownSyntax.ReplaceAllString(strings.Join(strings.Fields(name), " "), `\$0`))
	files[".gitignore"] = []byte(ignored)
	return files, nil
}

var (
	markdownSyntax = regexp.MustCompile("[\\\\`*_<>\\[\\]&#~]")
	// reserved is what the go command refuses, or treats specially, at the end of a module's path.
	reserved = regexp.MustCompile(`^(|v\d+|vendor|con|prn|aux|nul|(com|lpt)\d)$`)
)

// modulePath turns any folder's name into a valid path that no standard package has.
func modulePath(name string) string {
	plain := strings.Map(func(r rune) rune {
		r = unicode.ToLower(r)
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
			return r
		}
		return ' '
	}, norm.NFD.String(name))
	words := strings.Fields(plain)
	if reserved.MatchString(strings.Join(words, "-")) {
		words = append(words, "game")
	}
	return "example.com/" + strings.Join(words, "-")
}

func inWorkspace(dir string) bool {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(filepath.Dir(dir), "go.work")); err == nil {
			return true
		}
	}
	return false
}
