//go:build !js

package devserver

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse/internal/tools/site"
)

// These two are known to tilemap/swap.go.
const (
	swapTag        = "drowse_serve"
	readLayersPath = "/.drowse-read-layers"
)

const (
	tiledPackage   = "github.com/drowse-engine/drowse/tiled"
	tilemapPackage = "github.com/drowse-engine/drowse/tilemap"
)

// readLayers lists the layers of a map whose cells a program may read, each name quoted, or
// * for all. A game copies such cells, as into walls, so swapping them would change the
// picture alone. It goes by the names of methods, and so errs towards a reload.
func readLayers(program *site.Program) []string {
	var uses layerUses
	for pkg, files := range program.Dependents(tiledPackage) {
		if pkg == tilemapPackage {
			continue
		}
		for _, name := range files {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
			if err != nil {
				return []string{"*"}
			}
			ast.Inspect(file, uses.visit)
		}
	}
	if !uses.cells {
		return nil
	}
	slices.Sort(uses.names)
	return slices.Compact(uses.names)
}

type layerUses struct {
	cells bool
	names []string
}

func (u *layerUses) visit(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.SelectorExpr:
		switch node.Sel.Name {
		case "Cell", "Cells":
			u.cells = true
		case "Layers", "AllLayers", "LayersOfClass":
			u.names = append(u.names, "*")
		}
	case *ast.CallExpr:
		if method, ok := node.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "Layer" && len(node.Args) == 1 {
			name := "*"
			if literal, ok := node.Args[0].(*ast.BasicLit); ok {
				text, _ := strconv.Unquote(literal.Value) // the parser has checked it
				name = strconv.Quote(text)
			}
			u.names = append(u.names, name)
		}
	}
	return true
}
