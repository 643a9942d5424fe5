//go:build !js

package meter

import (
	"context"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
	"github.com/prometheus/procfs"
)

// task is the running total of a thread, or of a process where threads cannot be read.
type task struct {
	process Key
	main    bool // a renderer's main thread
	cpuMs   float64
	wakeups float64
}

// usage is the browser's CPU time up to one moment.
type usage struct {
	at    time.Time
	tasks map[int]task
	// byThread says that procfs was read, so that wake-ups and machineMs are known.
	byThread  bool
	machineMs float64
	mainMs    float64 // without procfs only
}

func processKey(kind string) Key {
	switch strings.ToLower(kind) {
	case "renderer":
		return PageCPU
	case "gpu":
		return GPUProcessCPU
	}
	return BrowserCPU
}

func processes(ctx context.Context) ([]*systeminfo.ProcessInfo, error) {
	info, err := chromedp.CallBrowser(ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	return info.ProcessInfo, err
}

// threadUsage reads the scheduler's own nanosecond counts, and does not disturb the browser.
// It finds no tasks on a system without procfs.
func threadUsage(root string, procs []*systeminfo.ProcessInfo) usage {
	u := usage{at: time.Now(), tasks: map[int]task{}, byThread: true}
	fs, err := procfs.NewFS(root)
	if err != nil {
		return u
	}
	if stat, err := fs.Stat(); err == nil {
		c := stat.CPUTotal
		u.machineMs = 1000 * (c.User + c.Nice + c.System + c.IRQ + c.SoftIRQ + c.Steal)
	}
	for _, p := range procs {
		threads, _ := fs.AllThreads(int(p.ID)) // A process that has gone has no threads.
		for _, thread := range threads {
			sched, err := thread.Schedstat()
			if err != nil {
				continue
			}
			t := task{process: processKey(p.Type), cpuMs: float64(sched.RunningNanoseconds) / 1e6}
			t.main = t.process == PageCPU && thread.PID == int(p.ID)
			if status, err := thread.NewStatus(); err == nil {
				t.wakeups = float64(status.VoluntaryCtxtSwitches)
			}
			u.tasks[thread.PID] = t
		}
	}
	return u
}

// reportedUsage asks Chromium, whose counts are coarser and have no wake-ups.
func reportedUsage(tab context.Context) (usage, error) {
	if _, err := chromedp.Call(tab, performance.Enable, performance.EnableParams{}); err != nil {
		return usage{}, err
	}
	page, err := chromedp.Call(tab, performance.GetMetrics, cdp.Empty{})
	if err != nil {
		return usage{}, err
	}
	procs, err := processes(tab)
	u := usage{at: time.Now(), tasks: map[int]task{}}
	for _, m := range page.Metrics {
		if m.Name == "ThreadTime" {
			u.mainMs = 1000 * m.Value
		}
	}
	for _, p := range procs {
		u.tasks[int(p.ID)] = task{process: processKey(p.Type), cpuMs: 1000 * p.CPUTime}
	}
	return u, err
}

// since returns the rates between an earlier usage and u.
func (u usage) since(before usage) Values {
	seconds := u.at.Sub(before.at).Seconds()
	v := Values{CPU: 0, PageCPU: 0, GPUProcessCPU: 0, BrowserCPU: 0, MainCPU: (u.mainMs - before.mainMs) / seconds}
	wakeups := 0.0
	for id, t := range u.tasks {
		ms := max(0, t.cpuMs-before.tasks[id].cpuMs) / seconds
		v[t.process] += ms
		v[CPU] += ms
		wakeups += max(0, t.wakeups-before.tasks[id].wakeups) / seconds
		if t.main { // The other renderers are Chromium's idle spares.
			v[MainCPU] = max(v[MainCPU], ms)
		}
	}
	if u.byThread {
		v[Wakeups] = wakeups
		v[OtherCPU] = max(0, (u.machineMs-before.machineMs)/seconds-v[CPU])
	}
	return v
}

// settle waits, for limit at most, until the browser has finished with its
// own start or with the page before.
func settle(ctx context.Context, limit time.Duration) error {
	const step, quietSeconds = 200 * time.Millisecond, 0.025
	last := -1.0
	for end := time.Now().Add(limit); time.Now().Before(end); {
		procs, err := processes(ctx)
		if err != nil {
			return err
		}
		used := 0.0
		for _, p := range procs {
			used += p.CPUTime
		}
		if used >= last && used-last < quietSeconds {
			break
		}
		last = used
		if err := sleep(ctx, step); err != nil {
			return err
		}
	}
	return nil
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}

// WatchProcesses measures a native program and those that work for it, on a system with procfs. The function that it
// returns gives the rates since this call.
func WatchProcesses(program int, others ...int) func() Values {
	procs := []*systeminfo.ProcessInfo{{Type: "renderer", ID: int64(program)}}
	for _, id := range others {
		procs = append(procs, &systeminfo.ProcessInfo{ID: int64(id)})
	}
	before := threadUsage(procfs.DefaultMountPoint, procs)
	return func() Values { return threadUsage(procfs.DefaultMountPoint, procs).since(before) }
}
