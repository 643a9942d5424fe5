//go:build !js

package host_test

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/host"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
)

const (
	crowdSize    = 2000
	crowdWalkers = 200
	crowdSteps   = 50 // ten seconds
)

// BenchmarkCrowd puts 2,000 clients with 1280x720 views in one room of one node, on loopback, and
// has 200 walk. It times every move to every client that receives it. The clients run in this
// process, so their work is in the times and their memory is in kB/client.
func BenchmarkCrowd(b *testing.B) {
	for _, side := range []int{200, 100} {
		b.Run(strconv.Itoa(side)+"-cells-square", func(b *testing.B) {
			for b.Loop() {
				runCrowd(b, side)
			}
		})
	}
}

type crowd struct {
	sent     sync.Map           // the time of each protocol.Moved
	delays   [5000]atomic.Int64 // deliveries, by millisecond
	welcomed atomic.Int64
	failures atomic.Int64
	received atomic.Int64
}

type member struct {
	conn *websocket.Conn
	pos  geom.Vec
	id   atomic.Uint64
}

func viewFrom(p geom.Vec) geom.Rect { return geom.Around(p, geom.V(1280, 720)) }

func memoryInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // pools and finalizers hold memory for one more cycle
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapInuse + stats.StackInuse)
}

func runCrowd(b *testing.B, side int) {
	n := start(b, host.Config{Maps: host.NewMaps(folder(b, map[string]string{"m.tmj": field(side)}))})
	ground := geom.XYWH(0, 0, side*32, side*32).Grow(-16)
	random := rand.New(rand.NewPCG(1, 2))
	c, members, empty := new(crowd), make([]member, crowdSize), memoryInUse()
	for i := range members {
		m := &members[i]
		m.conn, m.pos = n.dial(b), ground.At(geom.V(random.Float32(), random.Float32()))
		h := hello("Person "+strconv.Itoa(i), m.pos.X, m.pos.Y)
		h.View = viewFrom(m.pos)
		must(b, send(m.conn, h))
		go c.listen(m)
	}
	if !eventually(func() bool { return c.welcomed.Load() == crowdSize }) {
		b.Fatalf("only %d clients got in", c.welcomed.Load())
	}
	time.Sleep(time.Second) // the updates about the last arrivals are sent
	atEntry := c.received.Load()

	var walking sync.WaitGroup
	for i := range crowdWalkers {
		walking.Go(func() { c.walk(&members[i], ground, rand.New(rand.NewPCG(3, uint64(i)))) })
	}
	walking.Wait()
	last := int64(-1)
	eventually(func() bool { // late moves count too
		time.Sleep(500 * time.Millisecond)
		previous := last
		last = c.received.Load()
		return last == previous
	})
	if n := c.failures.Load(); n > 0 {
		b.Fatalf("%d clients were corrected, refused or dropped", n)
	}
	perClient := (memoryInUse() - empty) / crowdSize / 1000
	p50, _ := c.percentile(50)
	p99, count := c.percentile(99)
	b.ReportMetric(float64(p50), "p50-ms")
	b.ReportMetric(float64(p99), "p99-ms")
	b.ReportMetric(float64(count), "deliveries")
	b.ReportMetric(perClient, "kB/client")
	b.ReportMetric(float64(atEntry)/crowdSize/1000, "kB-sent-at-entry/client")
	b.ReportMetric(float64(last-atEntry)/crowdSize/1000/(crowdSteps*protocol.MoveEvery).Seconds(), "kB-sent/s/client")
	if count == 0 || p99 >= 250 || perClient >= 100 {
		b.Errorf("missed the target: p99 %d ms over %d deliveries, %.0f kB a client", p99, count, perClient)
	}
	must(b, n.Shutdown(b.Context()))
}

// walk wanders, with a stop now and then so that bubbles form and break.
func (c *crowd) walk(m *member, ground geom.Rect, random *rand.Rand) {
	time.Sleep(time.Duration(random.Int64N(int64(protocol.MoveEvery))))
	ticker := time.NewTicker(protocol.MoveEvery)
	defer ticker.Stop()
	heading := random.Float32() * 7
	for step := 1; step <= crowdSteps; step++ {
		before := m.pos
		heading += random.Float32() - 0.5
		m.pos = before.Add(geom.Polar(heading, floor.WalkSpeed/5))
		if !ground.Contains(m.pos) {
			heading += 3
			m.pos = before.Toward(ground.Center(), floor.WalkSpeed/5)
		}
		pose := protocol.Pose{Pos: m.pos, Walking: step%25 != 0}
		c.sent.Store(protocol.Moved{ID: protocol.ID(m.id.Load()), Pose: pose}, time.Now())
		err := send(m.conn, &protocol.Move{Pose: pose})
		if err == nil && protocol.Zones(viewFrom(before)) != protocol.Zones(viewFrom(m.pos)) {
			err = send(m.conn, &protocol.View{Rect: viewFrom(m.pos)})
		}
		if err != nil {
			c.failures.Add(1)
			return
		}
		<-ticker.C
	}
}

// listen also times a walker's last move when a change of view brings it, which can only make the figures worse.
func (c *crowd) listen(m *member) {
	defer c.failures.Add(1)
	for {
		_, batch, err := m.conn.Read(context.Background())
		now := time.Now()
		if err != nil {
			return
		}
		messages, err := protocol.Decode(batch)
		if err != nil {
			return
		}
		c.received.Add(int64(len(batch)))
		for _, message := range messages {
			switch e := message.(type) {
			case *protocol.Welcome:
				m.id.Store(uint64(e.You))
				c.welcomed.Add(1)
			case *protocol.Moved:
				if sent, ok := c.sent.Load(*e); ok {
					c.delays[min(int(now.Sub(sent.(time.Time)).Milliseconds()), len(c.delays)-1)].Add(1)
				}
			case *protocol.Correction, *protocol.Refusal:
				c.failures.Add(1)
			}
		}
	}
}

// percentile returns a delay in milliseconds, rounded up, and the number of deliveries.
func (c *crowd) percentile(percent int64) (delay int, count int64) {
	totals := make([]int64, len(c.delays))
	for i := range totals {
		count += c.delays[i].Load()
		totals[i] = count
	}
	return 1 + slices.IndexFunc(totals, func(total int64) bool { return total*100 >= count*percent }), count
}
