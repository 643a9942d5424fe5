//go:build !js

// Shadergen translates the shaders of some packages to GLSL, as "drowse shaders" does. It needs no module but
// the engine's, so it suits go generate:
//
//	//go:generate go run github.com/drowse-engine/drowse/cmd/shadergen
//
// Usage:
//
//	shadergen [-check] [-tags list] [packages]
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/shadergen"
)

func main() {
	check := flag.Bool("check", false, "change nothing, and fail if a translation is stale")
	tags := flag.String("tags", "", "build tags, separated by commas")
	flag.Parse()
	opts := shadergen.Options{Check: *check, Tags: strings.Fields(strings.ReplaceAll(*tags, ",", " "))}
	if _, err := shadergen.Run(context.Background(), opts, flag.Args()...); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
