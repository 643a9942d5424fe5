package fetch_test

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/fetch"
)

func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		fetch.Post(app.Scene, "api/scores", "text/plain", []byte("1200"), func(r fetch.Response, err error) {
			if err != nil || !r.OK() {
				println("the score was not sent")
			}
		})
		return nil
	})
}
