package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/fetch"
)

// fetch takes messages of the form "METHOD URL TIMEOUT".
func (g *game) fetch() error {
	g.OnMessage("fetch", func(line string) {
		words := append(strings.Fields(line), "1h")
		request := fetch.Request{Method: words[0], URL: words[1], MaxSize: 1000}
		request.Timeout, _ = time.ParseDuration(words[2])
		if request.Method == "patch" {
			request.Header, request.Body = fetch.Header{"X-Token": "abc"}, []byte("\x00\xff")
		}
		fetch.Do(g.level, request, func(r fetch.Response, err error) {
			if err != nil {
				g.log(err)
				return
			}
			g.log(r.Status, r.URL[strings.LastIndex(r.URL, "/"):], r.Header.Get("X-Seen"), fmt.Sprintf("%+q", r.Body))
		})
	})
	return nil
}
