//go:build !js

package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

func (p *Program) compile(ctx context.Context) ([]byte, error) {
	dir, err := os.MkdirTemp("", "drowse-build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	// The linker's -s is left to shrink, which reads the names first.
	out := filepath.Join(dir, "game.wasm")
	flags := []string{"-o", out, "-ldflags=-w"}
	if !p.opts.Fast {
		flags = append(flags, "-trimpath")
	}
	if _, err := p.goCommand(ctx, "build", flags...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// goCommand runs a go subcommand on the package.
func (p *Program) goCommand(ctx context.Context, verb string, flags ...string) ([]byte, error) {
	return p.runGo(ctx, p.goArgs(verb, flags)...)
}

func (p *Program) goArgs(verb string, flags []string) []string {
	args := append([]string{verb, "-buildvcs=false"}, flags...)
	if len(p.opts.Tags) > 0 {
		args = append(args, "-tags="+strings.Join(p.opts.Tags, ","))
	}
	return append(args, p.pattern)
}

// goEnv is what every go command for the program adds to the environment.
func (p *Program) goEnv() []string { return slices.Concat(p.opts.Env, p.vectors.env) }

// runGo runs the go command in the program's module, for its platform.
func (p *Program) runGo(ctx context.Context, args ...string) ([]byte, error) {
	return p.runGoFiltered(ctx, func(string) bool { return false }, args...)
}

// runGoFiltered offers each line of the command's messages to take, as it comes. The error has the others.
func (p *Program) runGoFiltered(ctx context.Context, take func(line string) bool, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = p.workDir
	cmd.Env = slices.Concat(cmd.Environ(), p.goEnv(), p.platform)
	cmd.WaitDelay = time.Second
	stderr := &lineFilter{take: take}
	cmd.Stderr = stderr
	out, err := cmd.Output()
	switch {
	case err == nil:
		return out, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("the go command is not on PATH: install Go from https://go.dev/dl")
	case len(stderr.kept) == 0:
		return nil, fmt.Errorf("go %s %s: %w", args[0], p.opts.Package, err)
	}
	return nil, fmt.Errorf("%s does not build:\n%s", p.opts.Package, p.relativizePaths(strings.TrimSpace(string(stderr.kept))))
}

// lineFilter keeps what is written to it, except the lines for which take returns true.
type lineFilter struct {
	take    func(line string) bool
	kept    []byte
	offered int // the length of kept, without a line that has not ended
}

func (f *lineFilter) Write(data []byte) (int, error) {
	for part := range bytes.Lines(data) {
		f.kept = append(f.kept, part...)
		if !bytes.HasSuffix(part, []byte("\n")) {
			continue
		}
		if f.take(strings.TrimRight(string(f.kept[f.offered:]), "\r\n")) {
			f.kept = f.kept[:f.offered]
		}
		f.offered = len(f.kept)
	}
	return len(data), nil
}

var sourcePosition = regexp.MustCompile(`(?m)^[^\s#].*?\.go:\d`)

// relativizePaths makes the go command's file names relative to the working directory,
// so that a terminal or an editor can open them.
func (p *Program) relativizePaths(output string) string {
	return sourcePosition.ReplaceAllStringFunc(output, func(position string) string {
		colon := strings.LastIndexByte(position, ':')
		path := position[:colon]
		if !filepath.IsAbs(path) {
			path = filepath.Join(p.workDir, path)
		}
		if !exists(path) {
			return position
		}
		return p.displayPath(path) + position[colon:]
	})
}

// displayPath returns path relative to the working directory when it lies inside it.
func (p *Program) displayPath(path string) string {
	if rel, err := filepath.Rel(p.opts.Dir, path); err == nil && filepath.IsLocal(rel) {
		return rel
	}
	return path
}
