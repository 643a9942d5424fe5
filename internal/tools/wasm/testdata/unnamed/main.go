// Unnamed does all for which Go's runtime reads the table of functions, but prints no name or line.
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
)

func main() {
	fmt.Println("stack", deepInTheStack(20000, new(int)))
	fmt.Println("goroutines", runtime.NumGoroutine()) // the collector's own do not count

	add := reflect.MakeFunc(reflect.TypeFor[func(*int) int](), func(in []reflect.Value) []reflect.Value {
		return []reflect.Value{reflect.ValueOf(deepInTheStack(50000, in[0].Interface().(*int)))}
	})
	fmt.Println("made", add.Interface().(func(*int) int)(new(int)))
	fmt.Println("method", reflect.ValueOf(counter{3}).Method(0).Interface().(func(int) int)(90000))

	var nothing *counter
	var wrapped interface{ Count(int) int } = nothing
	message := fmt.Sprint(catch(func() { callLater(wrapped) }))
	fmt.Println("wrapper", strings.HasPrefix(message, "value method "))
	fmt.Println(catch(func() { _ = []int{1}[len(strings.Fields("a b"))] }))
	fmt.Println(catch(func() { nothing.n++ }))
	fmt.Println("by a deferred method", catch(func() { defer nothing.rescue(1); panic("lost") }))
	fmt.Println("too deep to recover", catch(func() { defer callRescue(nothing); panic("found") }))
	fmt.Println("traceback", runtime.Stack(make([]byte, 4096), true) > 0)
}

type counter struct{ n int }

func (c counter) Count(depth int) int { return c.n + deepInTheStack(depth, &c.n) }

func (*counter) rescue(int) { _ = recover() }

// callRescue is inlined into the wrapper of a defer, where it must still count as a frame.
func callRescue(c *counter) { c.rescue(2) }

//go:noinline
func callLater(c interface{ Count(int) int }) { c.Count(1) }

// deepInTheStack makes the stack move, and collects garbage while pointers into it are alive.
func deepInTheStack(depth int, outer *int) int {
	if depth == 0 {
		runtime.GC()
		return *outer
	}
	local, kept := *outer+1, make([]int, depth%7+1)
	kept[0] = depth
	return deepInTheStack(depth-1, &local) + kept[0]%3 + local%2
}

func catch(fn func()) (caught any) {
	defer func() { caught = recover() }()
	fn()
	return nil
}
