//go:build !js

// Api compares the public API of the module in the working directory with a text file
// that lists it, one feature a line. It fails if they differ.
//
//	api FILE            checks
//	api FILE --record   adds the new features to the file, and refuses to drop any
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
)

func main() {
	args := os.Args[1:]
	record := len(args) == 2 && args[1] == "--record"
	if len(args) != 1 && !record {
		fmt.Fprintln(os.Stderr, "usage: api FILE [--record]")
		os.Exit(2)
	}
	current, err := moduleAPI(".")
	if err == nil {
		err = check(current, args[0], record)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func check(current api, file string, record bool) error {
	text, err := os.ReadFile(file)
	if err != nil && (!record || !errors.Is(err, fs.ErrNotExist)) {
		return err
	}
	recorded := parse(string(text))
	added := current.without(recorded)
	if lost := recorded.without(current); len(lost) > 0 {
		return fmt.Errorf("%s: programs would break, because these are gone or have changed:\n%s\nThe new features are:\n%s", file, lost, added)
	}
	if record {
		return os.WriteFile(file, []byte(current.String()), 0o666)
	}
	if len(added) > 0 {
		return fmt.Errorf("%s: these are new. If they are meant to stay, run .ci/api --record:\n%s", file, added)
	}
	return nil
}

// builds is a set of the two builds.
type builds int

const (
	native builds = 1 << iota
	js
)

// suffixes marks the line of a feature that only one build has.
var suffixes = map[builds]string{native: " // native only", js: " // js only"}

// api maps each feature to the builds that have it.
type api map[string]builds

func parse(text string) api {
	a := api{}
	for line := range strings.Lines(text) {
		feature, in := strings.TrimSpace(line), native|js
		for only, suffix := range suffixes {
			if rest, ok := strings.CutSuffix(feature, suffix); ok {
				feature, in = rest, only
			}
		}
		if feature != "" {
			a[feature] |= in
		}
	}
	return a
}

func (a api) String() string {
	var text strings.Builder
	for _, feature := range slices.Sorted(maps.Keys(a)) {
		text.WriteString(feature + suffixes[a[feature]] + "\n")
	}
	return text.String()
}

// widen turns a feature into one that allows a program all that it does, and more.
var widen = strings.NewReplacer("method (*", "method (", "promoted field", "field", " by pointer", "").Replace

func (a api) without(other api) api {
	rest := api{}
	for feature, in := range a {
		in &^= other[feature] | other[widen(feature)]
		if in != 0 {
			rest[feature] = in
		}
	}
	return rest
}
