package drowsetest

// HoldLoads holds back files, as a slow network would, so that a test can look at a loading screen. A load
// of one inside Scene.Async waits until [Game.ReleaseLoads] or [Game.FailLoads], while the game runs on.
// The setup function's own loads never wait. To hold what it loads through Async, set Options.HoldLoads.
//
// A pattern is a file's path, or one for path.Match, such as "level2/*". No pattern, or "*", means all files.
func (g *Game) HoldLoads(patterns ...string) {
	g.loads.Wait()
	if !g.holdsLoads {
		g.holdsLoads = true
		g.t.Cleanup(func() { // so that no goroutine outlives the test
			g.loads.Hold("*", false)
			g.loads.Wait()
		})
	}
	for _, pattern := range orAll(patterns) {
		g.loads.Hold(pattern, true)
	}
}

// ReleaseLoads lets held files load, now and from now on. The game sees the result in its next tick.
func (g *Game) ReleaseLoads(patterns ...string) {
	g.loads.Wait()
	for _, pattern := range orAll(patterns) {
		g.loads.Hold(pattern, false)
	}
	g.loads.Wait()
}

// FailLoads ends waiting loads with an error, as a broken connection would. The files stay held, so a
// second attempt waits again. A pattern that no waiting load matches fails the test.
func (g *Game) FailLoads(patterns ...string) {
	g.t.Helper()
	waiting := g.WaitingLoads()
	for _, pattern := range orAll(patterns) {
		if !g.loads.Abort(pattern) {
			g.t.Fatalf("drowsetest: FailLoads: no load of %q is waiting; those that are: %q", pattern, waiting)
		}
	}
	g.loads.Wait()
}

// WaitingLoads returns the sorted paths of the held files that the game has asked for, also in a scene that has closed.
func (g *Game) WaitingLoads() []string {
	g.loads.Wait()
	return g.loads.Waiting()
}

func orAll(patterns []string) []string {
	if len(patterns) == 0 {
		return []string{"*"}
	}
	return patterns
}
