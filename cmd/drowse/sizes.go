//go:build !js

package main

import (
	"cmp"
	"fmt"
	"io"

	"github.com/drowse-engine/drowse/internal/tools/site"
)

const largestPackages = 15

func printPackageSizes(w io.Writer, packages []site.PackageSize, all bool) {
	shown := packages
	if !all {
		shown = packages[:min(len(packages), largestPackages)]
	}
	fmt.Fprintf(w, "%9s  %s\n", "kB", "package in the wasm, unpacked")
	for _, p := range shown {
		fmt.Fprintf(w, "%9.1f  %s\n", kB(p.Bytes), p.Name)
	}
	if rest := packages[len(shown):]; len(rest) > 0 {
		sum := 0
		for _, p := range rest {
			sum += p.Bytes
		}
		fmt.Fprintf(w, "%9.1f  %d more, which --sizes lists\n", kB(sum), len(rest))
	}
	fmt.Fprintln(w)
}

// printFileSizes counts a file without a compressed copy at its full size, as
// that is what a player downloads.
func printFileSizes(w io.Writer, files []site.Written) {
	row := func(f site.Written) {
		fmt.Fprintf(w, "%9.1f %9.1f %9.1f  %s\n", kB(f.Size), kB(f.Gzip), kB(f.Brotli), f.Name)
	}
	add := func(sum *site.Written, f site.Written) {
		sum.Size, sum.Gzip, sum.Brotli = sum.Size+f.Size, sum.Gzip+f.Gzip, sum.Brotli+f.Brotli
	}
	fmt.Fprintf(w, "%9s %9s %9s  %s\n", "kB", "gzip", "brotli", "file")
	var assets, total site.Written
	count := 0
	for _, f := range files {
		f.Gzip, f.Brotli = cmp.Or(f.Gzip, f.Size), cmp.Or(f.Brotli, f.Size)
		add(&total, f)
		if f.Asset {
			add(&assets, f)
			count++
		} else {
			row(f)
		}
	}
	if count > 0 {
		assets.Name = fmt.Sprintf("assets (%d)", count)
		row(assets)
	}
	total.Name = "total"
	row(total)
	fmt.Fprintln(w)
}

func kB[T int | int64](bytes T) float64 { return float64(bytes) / 1000 }
