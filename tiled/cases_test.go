package tiled_test

import (
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/tiled"
)

func casesFolder(t testing.TB) string {
	dir := os.Getenv("DROWSE_TILED_CASES")
	if dir == "" {
		t.Skip("DROWSE_TILED_CASES is not set")
	}
	return dir
}

// cases returns the rows of cases.tsv, by column name.
func cases(t testing.TB) (rows []map[string]string) {
	table, err := os.ReadFile(filepath.Join(casesFolder(t), "cases.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimRight(string(table), "\n"), "\n")
	names := strings.Split(lines[0], "\t")
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, value := range strings.Split(line, "\t") {
			row[names[i]] = value
		}
		rows = append(rows, row)
	}
	return rows
}

func TestReferenceMaps(t *testing.T) {
	for _, row := range cases(t) {
		t.Run(row["id"], func(t *testing.T) {
			point := func(x, y string) (p image.Point) {
				p.X, _ = strconv.Atoi(row[x])
				p.Y, _ = strconv.Atoi(row[y])
				return p
			}
			m := loadFrom(t, os.DirFS(casesFolder(t)), row["map"], everything())
			same(t, "warnings", m.Warnings, nil)
			picture := m.PictureBounds()
			same(t, "size", picture.Size(), point("width", "height"))
			// The references frame an infinite isometric map beside its cells.
			if !m.Infinite || m.Orientation != tiled.Isometric {
				same(t, "origin", picture.Min.Mul(-1), point("origin_x", "origin_y"))
			}
		})
	}
}

func BenchmarkReferenceMaps(b *testing.B) {
	rows, fsys, options := cases(b), os.DirFS(casesFolder(b)), everything()
	b.ReportAllocs()
	for b.Loop() {
		for _, row := range rows {
			loadFrom(b, fsys, row["map"], options)
		}
	}
}
