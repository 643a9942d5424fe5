//go:build !js

package report

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const stepsPerRun = 100

// Progress writes one line a run, and on a terminal a bar below it.
type Progress struct {
	w    io.Writer
	bar  *progressbar.ProgressBar
	runs int
	stop func()
}

// NewProgress returns a Progress that writes to w.
func NewProgress(w io.Writer) *Progress {
	p := &Progress{w: w, stop: func() {}}
	if f, ok := w.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		p.bar = progressbar.NewOptions(stepsPerRun, progressbar.OptionSetWriter(w), progressbar.OptionSetWidth(24),
			progressbar.OptionClearOnFinish(), progressbar.OptionSetPredictTime(false))
	}
	return p
}

// Begin announces the next of total runs, which should take about d once its page has loaded.
func (p *Progress) Begin(name string, total int, d time.Duration) {
	p.stop()
	done := p.runs * stepsPerRun
	p.runs++
	if p.bar != nil {
		_ = p.bar.Clear()
	}
	fmt.Fprintf(p.w, "[%d/%d] %s\n", p.runs, total, name)
	if p.bar == nil {
		return
	}
	p.bar.ChangeMax(max(total, p.runs) * stepsPerRun)
	quit := make(chan struct{})
	var ticking sync.WaitGroup
	p.stop = sync.OnceFunc(func() {
		close(quit)
		ticking.Wait()
	})
	ticking.Go(func() {
		const load = 1500 * time.Millisecond
		for start := time.Now(); ; {
			_ = p.bar.Set(done + min(stepsPerRun-1, int(stepsPerRun*time.Since(start)/(d+load))))
			select {
			case <-quit:
				return
			case <-time.After(250 * time.Millisecond):
			}
		}
	})
}

// Close takes the bar off the screen.
func (p *Progress) Close() {
	p.stop()
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
