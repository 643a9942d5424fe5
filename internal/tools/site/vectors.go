//go:build !js

package site

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// VectorToolchain is the release of Go with which the engine's vector code is tested.
const VectorToolchain = "go1.27.3"

// vectorPackage holds the engine's vector code. An engine without it has no use for the experiment.
const vectorPackage = enginePackages + "engine/vector"

// A version may be followed by a vendor's suffix or by experiments, as in "go1.27.3-X:simd".
var (
	// vectorRelease matches the versions for which the experiment is switched on unasked.
	vectorRelease = regexp.MustCompile(`^go1\.27\.\d+($|[- ])`)
	// vectorLanguage matches those that satisfy the vector files' constraint, prereleases included.
	vectorLanguage = regexp.MustCompile(`^(devel )?go1\.27(\D|$)`)
)

// Vectors says whether the engine is compiled with wasm's vector instructions.
type Vectors struct {
	On        bool
	GoVersion string // of the go command that builds the game

	whyOff string
	env    []string // what switches them on, unless the user has
}

// String is one line for the user. If the instructions are off, it says why and how to get them.
func (v Vectors) String() string {
	if v.On {
		return fmt.Sprintf("Vector instructions are on (%s, GOEXPERIMENT=simd).", v.GoVersion)
	}
	return "Vector instructions are off: " + v.whyOff
}

// Vectors says whether the site's wasm uses vector instructions.
func (s *Site) Vectors() Vectors { return s.program.vectors }

// listWithVectors decides on vector instructions, and lists the packages as they will be compiled.
func (p *Program) listWithVectors(ctx context.Context) ([]listedPackage, error) {
	// Only the go command knows which toolchain the module and GOTOOLCHAIN select, and what go env -w has set.
	out, err := p.runGo(ctx, "env", "-json", "GOVERSION", "GOEXPERIMENT")
	if err != nil {
		return nil, err
	}
	var env struct {
		Version     string `json:"GOVERSION"`
		Experiments string `json:"GOEXPERIMENT"`
	}
	if err := json.Unmarshal(out, &env); err != nil {
		return nil, fmt.Errorf("reading the output of go env: %w", err)
	}
	p.vectors = chooseVectors(env.Version, env.Experiments)
	packages, err := p.list(ctx)
	if err != nil || slices.ContainsFunc(packages, func(l listedPackage) bool { return l.ImportPath == vectorPackage }) {
		return packages, err
	}
	switched := p.vectors.env != nil
	p.vectors = Vectors{GoVersion: env.Version, whyOff: "the game links a version of drowse that has none. Update it to get them."}
	if switched {
		return p.list(ctx)
	}
	return packages, nil
}

// chooseVectors decides from the go command's version and the user's GOEXPERIMENT.
func chooseVectors(version, experiments string) Vectors {
	v := Vectors{GoVersion: version}
	switch asked := simdSetting(experiments); {
	case asked == "simd" && vectorLanguage.MatchString(version):
		v.On = true
	case asked == "nosimd" || asked == "none":
		v.whyOff = fmt.Sprintf("GOEXPERIMENT has %s. Remove it to get them.", asked)
		if !vectorRelease.MatchString(version) {
			v.whyOff = fmt.Sprintf("GOEXPERIMENT has %s. Remove it and set GOTOOLCHAIN=%s to get them.", asked, VectorToolchain)
		}
	case vectorRelease.MatchString(version):
		v.On, v.env = true, []string{"GOEXPERIMENT=" + strings.TrimPrefix(experiments+",simd", ",")}
	default:
		v.whyOff = fmt.Sprintf("they need a release of Go 1.27, and this is %s. Set GOTOOLCHAIN=%s to get them.", version, VectorToolchain)
	}
	return v
}

// simdSetting returns the word of a GOEXPERIMENT that decides about simd, or "". As in the go command,
// the last one wins, and "none" switches every experiment off.
func simdSetting(experiments string) (last string) {
	for word := range strings.SplitSeq(experiments, ",") {
		if word == "simd" || word == "nosimd" || word == "none" {
			last = word
		}
	}
	return last
}
