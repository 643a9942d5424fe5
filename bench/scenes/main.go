// Scenes is drowse's page in the benchmark. It draws what the peers' pages draw, by the
// same query, and is written as any game would be: with default settings and no tuning.
package main

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/inspect"
)

func main() { drowse.Run(drowse.Config{Title: "drowse scenes"}, setup) }

func setup(app *drowse.App) error {
	if err := inspect.Off(app, app.Param("off")); err != nil {
		return err
	}
	countFrames(app)
	switch scene := app.Param("scene"); scene {
	case "", "office-idle":
		return office(app, false, false)
	case "office-one":
		return office(app, true, false)
	case "office-scroll":
		return office(app, true, true)
	case "crowd":
		return crowd(app)
	case "texts":
		return texts(app)
	default:
		return errors.New("there is no scene " + scene + "; try office-idle, office-one, office-scroll, crowd or texts")
	}
}

// choice returns a parameter of the query, which must be absent or one of those that the scene has.
func choice(app *drowse.App, name, scene string, has ...string) (string, error) {
	value := app.Param(name)
	if value == "" || slices.Contains(has, value) {
		return value, nil
	}
	return "", errors.New(scene + " has no " + name + "=" + value + "; it has " + cmp.Or(strings.Join(has, " and "), "none"))
}
