//go:build !js

package desktop

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/system"
)

// Run runs a game, and then ends the process. It must be called on the main thread.
func Run(open Opener, config core.Config, setup func(main *core.Scene) error) {
	system.Start()
	program, err := thisProgram()
	if slices.Equal(os.Args[1:], []string{"--help"}) {
		fmt.Printf(usage, program.Name)
	} else if err == nil {
		program.Signals = slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}, signal.Ignored)
		err = Play(open, program, config, setup)
	}
	if err != nil {
		system.Fail(program.Name, err.Error())
		os.Exit(1)
	}
	os.Exit(0)
}

// Program is what a game is started with, apart from its code.
type Program struct {
	Name string
	// Assets is nil for a game without any.
	Assets fs.FS
	// Icon is a PNG file, or nil.
	Icon []byte
	// Args is the command line without the program's name.
	Args []string
	// Signals end the game as its close button does, once its set-up is over.
	Signals []os.Signal
}

// Play runs a game until its window is closed or it fails.
func Play(open Opener, program Program, config core.Config, setup func(main *core.Scene) error) (err error) {
	h := &Host{Name: program.Name, Title: config.Title, warned: map[string]bool{}}
	h.params, err = parseParams(program.Name, program.Args)
	if err != nil {
		return err
	}
	h.Files = NewFiles(program.Assets, h.params.page)
	options := h.params.window
	options.Title, options.Class, options.Content = cmp.Or(config.Title, program.Name), program.Name, config.Size
	options.Icon = decodeIcon(program.Icon)
	h.setState(0) // the set-up sees the machine's state
	h.Window, err = open(options, (*listener)(h))
	if err != nil {
		return err
	}
	defer h.close()
	defer func() {
		if cause := recover(); cause != nil {
			err = panicked(cause)
		}
	}()
	for _, connect := range drivers {
		connect(h)
	}
	h.app = core.New(h.parts(), config)
	for _, e := range h.early {
		h.app.Handle(e)
	}
	if err := setup(h.app.Main()); err != nil {
		return err
	}
	if len(program.Signals) > 0 {
		signals := make(chan os.Signal, 1)
		signal.Notify(signals, program.Signals...)
		go h.quitOn(signals)
	}
	h.loop()
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.err
}

// quitOn lets the game save at the first signal. A second one kills a game that is stuck.
func (h *Host) quitOn(signals chan os.Signal) {
	<-signals
	signal.Stop(signals)
	(*listener)(h).Quit()
	(*scheduler)(h).interrupt()
}

func (h *Host) close() {
	for _, fn := range slices.Backward(h.onExit) {
		fn()
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.Window.Close()
	h.closed = true
}
