package inspect

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Watch calls fn at the end of each tick, until the task is stopped. It wakes nothing, and
// changes none of the counts. The next tick reuses the report and its slices.
//
// Fn only looks: if it changed the scene in every tick, the game would never sleep.
func Watch(app *drowse.App, fn func(*Report)) *drowse.Task {
	a := engineOf(app)
	w := core.Part(a, func() *watcher { return &watcher{app: a, lines: map[loop.Site]Cause{}} })
	if !w.hook.Active() {
		w.hook = a.OnTick.Add(loop.Cause{}, w.tick)
	}
	a.Trace = true
	return (*drowse.Task)(w.callbacks.Add(loop.Cause{}, fn))
}

type watcher struct {
	app       *core.App
	hook      *loop.Task
	callbacks loop.List[func(*Report)]
	report    Report
	lines     map[loop.Site]Cause // reading a stack is slow and allocates
}

func (w *watcher) tick() {
	a, s, r := w.app, &w.app.Stats, &w.report
	atlas, targets := a.TextureBytes()
	*r = Report{
		Causes: w.resolve(r.Causes[:0], s.Causes), Next: w.resolve(r.Next[:0], s.Next),
		Asleep: s.Deadline || len(s.Next) == 0, Wait: s.Wait,
		Damage: r.Damage[:0], DrawCalls: s.DrawCalls, Pixels: s.Pixels, Bytes: s.Bytes,
		TextureBytes: atlas + targets, Update: s.Update, Render: s.Render,
	}
	for _, box := range s.Damage {
		on := a.CanvasToElement(box)
		r.Damage = append(r.Damage, geom.Rect{Min: a.FromElement(on.Min), Max: a.FromElement(on.Max)})
	}
	w.callbacks.Each(func(_ *loop.Task, fn func(*Report)) { fn(r) })
	if !w.callbacks.Active() {
		w.hook.Stop()
		a.Trace = false
	}
}

// resolve appends each distinct cause once, those with a line of the game first.
func (w *watcher) resolve(all []Cause, causes []loop.Cause) []Cause {
	located := 0
	for _, raw := range causes {
		cause := w.lineOf(raw.Site)
		if cause.What = raw.What; slices.Contains(all, cause) {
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
