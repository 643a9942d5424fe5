package inspect

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Watch calls fn at the end of each tick, until the task is stopped. It does not wake the game, and
// changes none of the counts. The next tick reuses the report and its slices.
//
// Fn should only read: if it changed the scene in every tick, the game would never sleep.
func Watch(app *drowse.App, fn func(*Report)) *drowse.Task {
	w := ext.PerApp(app, func() *watcher { return &watcher{app: app, lines: map[loop.Site]Cause{}} })
	if !w.hook.Active() {
		w.hook = ext.AfterTick(app, w.tick)
	}
	ext.SetTrace(app, true)
	return (*drowse.Task)(w.callbacks.Add(loop.Cause{}, fn))
}

type watcher struct {
	app       *drowse.App
	hook      *drowse.Task
	callbacks loop.List[func(*Report)]
	report    Report
	lines     map[loop.Site]Cause // reading a stack is slow and allocates
}

func (w *watcher) tick() {
	r := &w.report
	s, textureBytes, damage := ext.LastTick(w.app, r.Damage[:0])
	*r = Report{
		Causes: w.resolve(r.Causes[:0], s.Causes), Next: w.resolve(r.Next[:0], s.Next),
		Asleep: s.Deadline || len(s.Next) == 0, Wait: s.Wait,
		Damage: damage, FullBecause: s.FullBecause, DrawCalls: s.DrawCalls, Pixels: s.Pixels, Bytes: s.Bytes, Visited: s.Visited,
		TextureBytes: textureBytes, Update: s.Update, Render: s.Render,
	}
	w.callbacks.Each(func(_ *loop.Task, fn func(*Report)) { fn(r) })
	if !w.callbacks.Active() {
		w.hook.Stop()
		ext.SetTrace(w.app, false)
	}
}

// resolve appends each distinct cause once, with those that have a source line in the game first.
func (w *watcher) resolve(all []Cause, causes []loop.Cause) []Cause {
	located := 0
	for _, raw := range causes {
		cause := w.lineOf(raw.Site)
		cause.What = raw.What
		if slices.Contains(all, cause) {
			continue
		}
		if cause.File == "" {
			all = append(all, cause)
		} else {
			all = slices.Insert(all, located, cause)
			located++
		}
	}
	return all
}

func (w *watcher) lineOf(site *loop.Site) Cause {
	if site == nil {
		return Cause{}
	}
	cause, known := w.lines[*site]
	if !known {
		cause.File, cause.Line = site.Line()
		w.lines[*site] = cause
	}
	return cause
}
