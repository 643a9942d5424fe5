package drowsetest

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest/internal/fake"
	"github.com/drowse-engine/drowse/internal/engine/core"
)

// Storage is a fake of the browser's localStorage, which package save writes to. Each game starts
// with its own empty Storage, unless [Storage.With] gives it another. The zero value is empty.
type Storage fake.Storage

// Storage returns the storage that the game uses.
func (g *Game) Storage() *Storage { return (*Storage)(g.engine.Host.Devices.Storage.(*fake.Storage)) }

// With returns a setup function that runs setup with this storage, as when a player comes back:
//
//	again := drowsetest.Run(t, config, g.Storage().With(setup), drowsetest.Options{})
func (s *Storage) With(setup func(*drowse.App) error) func(*drowse.App) error {
	return func(app *drowse.App) error {
		(*core.Scene)(app.Scene).App().Host.Devices.Storage = (*fake.Storage)(s)
		return setup(app)
	}
}

// SetDenied makes all reading and writing fail with save.ErrDenied, or work again.
func (s *Storage) SetDenied(denied bool) { (*fake.Storage)(s).SetDenied(denied) }

// SetQuota limits the characters of all keys and values together. Zero means a browser's usual
// limit of about five million.
func (s *Storage) SetQuota(characters int) { (*fake.Storage)(s).SetQuota(characters) }

// Items returns a copy of the keys and values, as localStorage would hold them.
func (s *Storage) Items() map[string]string { return (*fake.Storage)(s).Items() }
