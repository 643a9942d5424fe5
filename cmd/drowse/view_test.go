//go:build !js

package main

import (
	"context"
	"image"
	"image/draw"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/internal/tools/mapview"
)

func TestView(t *testing.T) {
	browsertest.SkipIfShort(t)
	mapWith := func(top string) fstest.MapFS {
		return mapcases.Files(20, 20, nil, mapcases.Layer("ground", 20, 20, mapcases.Stone, mapcases.Brick),
			mapcases.Layer("<b>leaves</b>", 20, 20, mapcases.Leaves), mapcases.Layer(top, 20, 20, 0))
	}
	files := mapWith("first")
	files["secret.txt"] = &fstest.MapFile{}
	file := saveMap(t, files)
	t.Chdir(t.TempDir())
	ctx, stop := context.WithCancel(t.Context())
	server, err := mapview.New(ctx, file, func(error) {})
	if err != nil {
		t.Fatal(err)
	}
	var watching sync.WaitGroup
	watching.Go(func() { server.Watch(ctx) })
	defer watching.Wait()
	defer stop()

	folder := "/files/" + strings.TrimPrefix(filepath.ToSlash(filepath.Dir(file)[len(filepath.VolumeName(file)):]), "/")
	for request, want := range map[[2]string]int{
		{"localhost", "/stones.png"}: http.StatusOK, {"localhost", "/secret.txt"}: http.StatusNotFound, {"other.test", "/stones.png"}: http.StatusForbidden,
	} {
		answer, target := httptest.NewRecorder(), url.URL{Scheme: "http", Host: request[0], Path: folder + request[1]}
		server.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, target.String(), nil))
		if answer.Code != want {
			t.Errorf("%v gave %d, want %d", request, answer.Code, want)
		}
	}

	page := browsertest.Open(t, browsertest.Serve(t, server), browsertest.Options{Width: 640, Height: 400})
	page.WaitFor(`document.body.innerText.includes("<b>leaves</b>")`)
	look := func() *image.RGBA {
		page.WaitQuiet()
		shot := page.Screenshot()
		area := image.NewRGBA(image.Rect(0, 0, 400, 400)) // without the panel
		draw.Draw(area, area.Rect, shot, image.Point{}, draw.Src)
		return area
	}
	before := look()
	for name, act := range map[string]func(){
		"the wheel": func() { page.Wheel(100, 100, 1, -400) },
		"a drag": func() {
			page.MouseMove(100, 100)
			page.MouseDown(100, 100)
			page.MouseMove(131, 117)
			page.MouseUp(131, 117)
		},
		"a switch": func() { page.Eval(`document.querySelectorAll("#layers input")[1].click()`, nil) },
	} {
		act()
		after := look()
		if picture.Compare(after, before, 0).Off == 0 {
			t.Errorf("%s changed nothing", name)
		}
		before = after
	}
	page.AssertAsleep()

	save := func(data []byte) {
		if err := os.WriteFile(file, data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	save([]byte("{\n,"))
	page.WaitFor(`document.body.innerText.includes("map.tmj:2")`)
	save(mapWith("second")["map.tmj"].Data)
	page.WaitFor(`document.body.innerText.includes("second")`)
	if d := picture.Compare(look(), before, 0); d.Off > 0 {
		t.Errorf("the view was not kept: %v", d)
	}
}

func TestViewRefusesABrokenMap(t *testing.T) {
	file := saveMap(t, fstest.MapFS{"map.tmj": {Data: []byte("{")}})
	if _, err := execute(t, "view", "--addr=0", file); err == nil || !strings.HasPrefix(err.Error(), file+":1: ") {
		t.Errorf("drowse view gave %v", err)
	}
}
