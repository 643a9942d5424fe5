package ext

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// NamedError is an error about a file, or about something else with a name.
type NamedError = platform.NamedError

// Loader returns the host's loader, for a file of this name. It fails with
// drowse.ErrLoadInTick inside a tick, where nothing may block.
func Loader(app *drowse.App, name string) (platform.Loader, error) {
	a := appOf(app)
	return a.Host.Loader, a.MayBlock(name)
}

// OnAssetChanged offers take each file that is saved under drowse serve. If take returns true,
// it shows the change itself, or calls Reload.
func OnAssetChanged(app *drowse.App, take func(path string) bool) {
	a := appOf(app)
	a.OnAssetChanged = append(a.OnAssetChanged, take)
}

// Reload starts the game again, because the asset at path has changed.
func Reload(app *drowse.App, path string) { appOf(app).Host.Window.Set(platform.SetReload, path) }
