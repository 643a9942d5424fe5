package save_test

import (
	"errors"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/save"
)

func Example() {
	drowse.Run(drowse.Config{Title: "Visits"}, func(app *drowse.App) error {
		store := save.Open(app, "")
		text, _ := store.Get("visits") // "" the first time, and where storage is denied
		visits, _ := strconv.Atoi(text)
		if err := store.Set("visits", strconv.Itoa(visits+1)); errors.Is(err, save.ErrDenied) {
			app.Send("notice", "This browser will not remember you.")
		}
		return nil
	})
}
