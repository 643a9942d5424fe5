//go:build !js

package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/drowse-engine/drowse/internal/tools/inuse"
	"github.com/drowse-engine/drowse/internal/tools/maprender"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

func newRenderCommand() *cobra.Command {
	var options maprender.Options
	var elapsed int64
	var origin, size string
	cmd := &cobra.Command{
		Use:   "render MAP OUT.png",
		Short: "Draw a Tiled map or world into a PNG file",
		Long: `Render draws a Tiled map or world as Tiled exports it: on a clear background,
without parallax, and without the outlines of shapes. It needs no browser.

A missing image or tile gives a warning, and the rest is drawn.`,
		Example: `  drowse render office.tmj office.png
  drowse render --hide-layer collisions --scale 0.25 level.tmx thumbnail.png
  drowse render --origin=-640,-320 --size 1280x720 world.tmx part.png`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 {
				return fmt.Errorf("name a map and the picture to write: %s MAP OUT.png", cmd.CommandPath())
			}
			if ext := filepath.Ext(args[1]); ext != "" && !strings.EqualFold(ext, ".png") {
				return fmt.Errorf("%s: the picture is a PNG, so its name must end in .png", args[1])
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("origin") {
				at, ok := parsePair(origin, ",")
				options.Origin = &at
				if !ok {
					return fmt.Errorf("--origin=%s: want two whole numbers, such as --origin=0,-64", origin)
				}
			}
			if cmd.Flags().Changed("size") {
				var ok bool
				options.Size, ok = parsePair(strings.ToLower(size), "x")
				if !ok || min(options.Size.X, options.Size.Y) < 1 {
					return fmt.Errorf("--size %s: want a width and a height above zero, such as --size 800x600", size)
				}
			}
			switch limits := options.Limits; {
			case !(options.Scale >= 1e-4 && options.Scale <= 1e4):
				return errors.New("--scale must lie between 0.0001 and 10000")
			case elapsed < 0 || elapsed > 1e12:
				return errors.New("--advance-animations must lie between 0 and 1000000000000")
			case min(limits.Cells, limits.Depth, limits.Pixels) < 1:
				return errors.New("--max-cells, --max-depth and --max-pixels must be above zero")
			}
			options.Elapsed = time.Duration(elapsed) * time.Millisecond
			options.Warn = warnTo(cmd.ErrOrStderr())
			picture, err := maprender.Load(args[0], options)
			if err != nil {
				return err
			}
			return replaceFile(args[1], func(w io.Writer) error { return picture.WritePNG(cmd.Context(), w) })
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&options.Hide, "hide-layer", nil, "leave out the layers, or the group, called `NAME` (may be repeated)")
	flags.Int64Var(&elapsed, "advance-animations", 0, "show animated tiles as they are after `MS` milliseconds")
	flags.StringVar(&origin, "origin", "", "put the map's (0, 0) at the pixel `X,Y` of the picture")
	flags.StringVar(&size, "size", "", "make the picture `WxH` pixels (default: the whole map)")
	flags.Float64Var(&options.Scale, "scale", 1, "draw `F` pixels for each of the map's")
	flags.BoolVar(&options.Strict, "strict", false, "fail on a missing image or tile")
	flags.IntVar(&options.Limits.Cells, "max-cells", 1<<26, "refuse a map of more than `N` cells in all layers")
	flags.IntVar(&options.Limits.Depth, "max-depth", 64, "refuse groups nested more than `N` deep")
	flags.IntVar(&options.Limits.Pixels, "max-pixels", 1<<28, "refuse an image or a picture of more than `N` pixels")
	return cmd
}

func warnTo(w io.Writer) func(error) {
	return func(err error) { fmt.Fprintln(w, "drowse: warning:", err) }
}

func parsePair(text, separator string) (image.Point, bool) {
	a, b, _ := strings.Cut(text, separator)
	x, errX := strconv.ParseInt(strings.TrimSpace(a), 10, 32)
	y, errY := strconv.ParseInt(strings.TrimSpace(b), 10, 32)
	return image.Pt(int(x), int(y)), errX == nil && errY == nil
}

// replaceFile changes a file only once all of it has been written. A pipe or a device is written to directly.
func replaceFile(name string, write func(io.Writer) error) error {
	target := name
	if linked, err := filepath.EvalSymlinks(name); err == nil {
		target = linked
	}
	path, flags := filepath.Join(filepath.Dir(target), ".drowse-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL
	info, err := os.Stat(name)
	direct := err == nil && !site.IsFile(info)
	if direct {
		path, flags = name, os.O_WRONLY
	}
	file, err := os.OpenFile(path, flags, 0o666)
	if err == nil {
		err = cmp.Or(write(file), file.Close())
		if !direct {
			defer os.Remove(path)
			if err == nil {
				err = inuse.Retry(func() error { return os.Rename(path, target) })
			}
		}
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == path {
		return fmt.Errorf("%s cannot be written: %w", name, failed.Err)
	}
	return err
}
