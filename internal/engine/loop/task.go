package loop

import "slices"

// Task is a callback that stays registered until it is stopped.
type Task struct {
	Cause   Cause
	timer   *Timer
	onStop  *func() // a pointer keeps drowse.Task comparable
	stopped bool
}

// TaskOf returns a task that stands for a timer.
func TaskOf(t *Timer) *Task { return &Task{timer: t} }

// Stop ends the task. It does nothing for nil or for one that has ended.
func (t *Task) Stop() {
	if t == nil {
		return
	}
	t.stopped = true
	if t.timer != nil {
		t.timer.Stop()
	}
	if fn := t.onStop; fn != nil {
		t.onStop = nil
		(*fn)()
	}
}

// OnStop has the first call of Stop call fn.
func (t *Task) OnStop(fn func()) { t.onStop = &fn }

// Active reports whether the task may be called again.
func (t *Task) Active() bool { return t != nil && !t.stopped && (t.timer == nil || t.timer.Active()) }

// List is callbacks in the order of their registration. They may add and stop others.
type List[F any] struct {
	items   []item[F]
	running int
	added   int
}

type item[F any] struct {
	task *Task
	fn   F
}

// Add registers fn.
func (l *List[F]) Add(cause Cause, fn F) *Task {
	if len(l.items) == cap(l.items) {
		l.prune()
		// Room for as many again, or the next Add would go through the whole list too.
		l.items = slices.Grow(l.items, len(l.items))
	}
	l.added++
	task := &Task{Cause: cause}
	l.items = append(l.items, item[F]{task, fn})
	return task
}

// Active reports whether any callback is registered.
func (l *List[F]) Active() bool {
	for l.running == 0 && len(l.items) > 0 && l.items[0].task.stopped { // so that the next call need not pass them again
		l.items[0] = item[F]{}
		l.items = l.items[1:]
	}
	return slices.ContainsFunc(l.items, func(it item[F]) bool { return !it.task.stopped })
}

// Each visits the callbacks that were registered before it began.
func (l *List[F]) Each(visit func(task *Task, fn F)) {
	l.running++
	for i := range len(l.items) {
		if it := l.items[i]; !it.task.stopped {
			visit(it.task, it.fn)
		}
	}
	l.running--
	l.prune()
}

func (l *List[F]) prune() {
	if l.running == 0 {
		l.items = slices.DeleteFunc(l.items, func(it item[F]) bool { return it.task.stopped })
	}
}

// StopAll ends every callback.
func (l *List[F]) StopAll() {
	for _, it := range l.items {
		it.task.stopped = true
	}
	l.prune()
}

// Added returns how many callbacks have ever been registered.
func (l *List[F]) Added() int { return l.added }
