//go:build !js

package desktop_test

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
)

func TestFilesComeFromTheAssetsAndThenFromThePage(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/game/far #1.txt", "/game/near é.txt":
			w.Write([]byte("served"))
		case "/game/broken":
			w.WriteHeader(http.StatusBadGateway)
		case "/game/huge":
			w.Header().Set("Content-Length", "2000000000")
		default:
			http.NotFound(w, r)
		}
	}))
	defer server.Close()
	page, _ := url.Parse(server.URL + "/game/index.html?a=b")
	assets := fstest.MapFS{"near é.txt": {Data: []byte("bundled")}}
	alone, online := desktop.NewFiles(assets, nil), desktop.NewFiles(assets, page)
	for _, c := range []struct {
		files      *desktop.Files
		name, want string
	}{
		{alone, "./maps/../near é.txt", "bundled"},
		{alone, "data:,a%20b", "a b"},
		{alone, server.URL + "/game/far%20%231.txt", "served"},
		{alone, "far #1.txt", "load far #1.txt: file does not exist"},
		{alone, "../near é.txt", "load ../near é.txt: file does not exist"},
		{online, "near é.txt", "bundled"},
		{online, "far #1.txt", "served"},
		{online, "nowhere", "load nowhere: file does not exist"},
		{online, "broken", "load broken: the server answered 502 Bad Gateway"},
		{online, "huge", "load huge: it has 2000000000 bytes, and the limit is 1073741824"},
	} {
		data, err := c.files.ReadFile(c.name)
		if err != nil {
			data = []byte(err.Error())
		}
		if string(data) != c.want || errors.Is(err, fs.ErrNotExist) != strings.HasSuffix(c.want, "not exist") {
			t.Errorf("%s gives %q, want %q", c.name, data, c.want)
		}
		if file, openErr := c.files.Open(c.name); openErr != nil != (err != nil) {
			t.Errorf("%s opens with the error %v", c.name, openErr)
		} else if err == nil {
			if opened, _ := io.ReadAll(file); string(opened) != c.want {
				t.Errorf("%s opens as %q", c.name, opened)
			}
		}
	}
}
