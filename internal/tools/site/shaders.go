//go:build !js

package site

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/format/shadersum"
	"github.com/drowse-engine/drowse/internal/tools/shadergen"
)

// translateShaders brings the translations of the program's shaders up to date.
func (p *Program) translateShaders(ctx context.Context) error {
	var packages []shadergen.Package
	for _, pkg := range p.packages {
		if !pkg.Standard && pkg.Dir != "" {
			vendored := pkg.Module != nil && pkg.Module.Dir == ""
			packages = append(packages, shadergen.Package{ImportPath: pkg.ImportPath, Dir: pkg.Dir, ReadOnly: vendored || !pkg.editable()})
		}
	}
	err := shadergen.Refresh(ctx, shadergen.Options{Dir: p.workDir, Tags: p.opts.Tags, Env: p.goEnv()}, packages)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return fmt.Errorf("%s does not build:\n%s", p.opts.Package, p.relativizePaths(err.Error()))
	case filepath.Ext(p.pattern) != ".go":
		return nil
	}
	headers, err := shadersum.Headers(p.dir, false)
	if len(headers) > 0 && slices.ContainsFunc(p.packages, func(l listedPackage) bool { return l.ImportPath == shadergen.ShaderPackage }) {
		return fmt.Errorf("%s is one file, which leaves out the translation of its shaders: name its folder", p.opts.Package)
	}
	return err
}
