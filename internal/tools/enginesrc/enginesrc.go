//go:build !js

// Package enginesrc gives the source of the engine that this program was built from to the
// commands that compile against it. The program embeds that source, so it needs no checkout.
package enginesrc

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
	"time"
	_ "unsafe" // for go:linkname

	_ "github.com/drowse-engine/drowse" // holds the embedded source
)

//go:generate go run ./listgen

// Module is the engine's module path.
const Module = "github.com/drowse-engine/drowse"

//go:linkname embedded github.com/drowse-engine/drowse.source
var embedded embed.FS

// Source returns the engine as a module, without its tools and tests.
func Source() (Files, error) {
	files, err := Read(embedded)
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		return name == "source.go" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/")
	})
	return files, err
}

// Dir returns a folder that holds Source, in the user's cache or else among the temporary files.
func Dir() (string, error) {
	files, err := Source()
	if err != nil {
		return "", err
	}
	if cache, err := os.UserCacheDir(); err == nil {
		if dir, err := files.cache(filepath.Join(cache, "drowse")); err == nil {
			return dir, nil
		}
	}
	temp, err := os.MkdirTemp("", "drowse-engine-")
	if err != nil {
		return "", fmt.Errorf("unpacking the engine's source: %w", err)
	}
	return temp, files.Write(temp)
}

// Release is a version of the engine that the go command can fetch, with its lines of go.sum.
type Release struct{ Version, Sum, GoModSum string }

// Published returns this program's version if the go command can fetch it, and otherwise nil.
func Published(ctx context.Context) *Release {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == Module {
		return published(ctx, info.Main)
	}
	return nil
}

var releaseTag = regexp.MustCompile(`^v\d+\.\d+\.\d+$`)

// published asks only about a version that was itself fetched, or was built from a tag.
func published(ctx context.Context, built debug.Module) *Release {
	if built.Sum == "" && !releaseTag.MatchString(built.Version) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, "go", "mod", "download", "-json", Module+"@"+built.Version)
	cmd.Dir, cmd.Env = os.TempDir(), append(os.Environ(), "GOWORK=off") // away from the user's module
	cmd.WaitDelay = time.Second
	var release Release
	if out, err := cmd.Output(); err != nil || json.Unmarshal(out, &release) != nil {
		return nil
	}
	return &release
}
