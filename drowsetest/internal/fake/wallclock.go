package fake

import (
	"sync"
	"time"
)

// WallClock is a date that moves with a test's time, and that the test can set. Any goroutine may read it.
type WallClock struct {
	mu      sync.Mutex
	date    time.Time
	elapsed time.Duration
}

// Now returns the date.
func (c *WallClock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.date
}

// Set changes the date.
func (c *WallClock) Set(date time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.date = date.Round(0)
}

// Follow moves the date on with the time that has passed since the game began.
func (c *WallClock) Follow(elapsed time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.date, c.elapsed = c.date.Add(elapsed-c.elapsed), elapsed
}
