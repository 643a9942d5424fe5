//go:build !js

package site

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// workerName is the service worker. It must lie beside the page, since it serves only its own folder.
const workerName = "drowse-worker.js"

//go:embed offline/*.js
var offlineScripts embed.FS

// hostFiles are settings that hosts read and do not serve, so no browser could store them.
var hostFiles = []string{"CNAME", "_headers", "_redirects", "_routes.json", "_worker.js", "web.config", "staticwebapp.config.json", "vercel.json"}

// offlineList tells the service worker what a build is made of. It is Build in offline/store.js.
type offlineList struct {
	Script string                 `json:"script"`
	Files  map[string]offlineFile `json:"files"`
}

type offlineFile struct {
	Digest  string `json:"sha256"`
	Size    int64  `json:"size"`
	Version string `json:"version,omitempty"`
}

// addWorker adds the service worker and the list of files to a site that is otherwise complete.
func (s *Site) addWorker(l *listing, script string, v versions) error {
	list := offlineList{Script: script, Files: map[string]offlineFile{}}
	for name, f := range l.files {
		isHidden := strings.HasPrefix(name, ".") || strings.Contains(name, "/.")
		if name == latestName || isHidden || slices.Contains(hostFiles, name) {
			continue
		}
		in, err := f.open()
		if err != nil {
			return err
		}
		hash := sha256.New()
		size, err := io.Copy(hash, in)
		if err := errors.Join(err, in.Close()); err != nil {
			return err
		}
		list.Files[name] = offlineFile{hex.EncodeToString(hash.Sum(nil)), size, v[name]}
	}
	listed, _ := json.Marshal(list) // strings and numbers always encode
	listName := strings.TrimSuffix(script, ".js") + ".json"
	l.files[latestName] = file{name: latestName, data: fmt.Appendf(nil, "{\"script\": %s, \"offline\": %s}\n", quote("./"+script), quote("./"+listName))}
	worker, err := s.program.bundleWorker()
	if err != nil {
		return err
	}
	return errors.Join(s.addGenerated(l, listName, listed), s.addGenerated(l, workerName, worker))
}

// addGenerated refuses a name that an asset has. Case is ignored, as it is by the file systems of macOS and Windows.
func (s *Site) addGenerated(l *listing, name string, data []byte) error {
	for _, f := range l.files {
		if strings.EqualFold(strings.TrimSuffix(strings.TrimSuffix(f.name, ".gz"), ".br"), name) {
			return fmt.Errorf("the asset %s clashes with the generated %s: rename it", s.program.displayPath(f.source), name)
		}
	}
	l.files[name] = file{name: name, data: data}
	return nil
}

func (p *Program) bundleWorker() ([]byte, error) {
	result := api.Build(api.BuildOptions{
		Stdin:             &api.StdinOptions{Contents: `import "offline:worker.js";`},
		Bundle:            true,
		Format:            api.FormatIIFE,
		Engines:           oldestBrowsers,
		MinifyWhitespace:  !p.opts.Fast,
		MinifyIdentifiers: !p.opts.Fast,
		MinifySyntax:      !p.opts.Fast,
		Plugins:           []api.Plugin{{Name: "offline", Setup: importOffline}},
	})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("bundling %s: %s", workerName, result.Errors[0].Text)
	}
	return result.OutputFiles[0].Contents, nil
}

// importOffline resolves "offline:NAME" to one of the embedded scripts, which may import each other.
func importOffline(build api.PluginBuild) {
	const namespace = "offline"
	resolve := func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: path.Base(strings.TrimPrefix(args.Path, "offline:")), Namespace: namespace}, nil
	}
	build.OnResolve(api.OnResolveOptions{Filter: `^offline:`}, resolve)
	build.OnResolve(api.OnResolveOptions{Filter: `.`, Namespace: namespace}, resolve)
	build.OnLoad(api.OnLoadOptions{Filter: `.`, Namespace: namespace}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		source, err := offlineScripts.ReadFile("offline/" + args.Path)
		return api.OnLoadResult{Contents: new(string(source))}, err
	})
}
