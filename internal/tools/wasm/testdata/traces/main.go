// Traces prints the stacks of some panics, and the frames of each return address in the file that it is given.
package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
)

func main() {
	var nowhere *point
	for _, fault := range []func(){
		func() { _ = outer(nowhere, 0) },
		func() { _ = outer(&point{}, 1) },
		func() { _ = outer(&point{list: []int{0}}, 0) },
	} {
		done := make(chan bool)
		go func() {
			defer close(done)
			defer func() { fmt.Println(recover(), string(debug.Stack())) }()
			fault()
		}()
		<-done
	}

	addresses, err := os.ReadFile(os.Args[1])
	if err != nil {
		panic(err)
	}
	var out strings.Builder
	for ; len(addresses) > 0; addresses = addresses[8:] {
		pc := uintptr(binary.LittleEndian.Uint64(addresses))
		// Frames adds the callers of an inlined call only if another address follows.
		for frames, more := runtime.CallersFrames([]uintptr{pc, pc}), true; more; {
			var f runtime.Frame
			f, more = frames.Next()
			fmt.Fprintln(&out, pc, f.Function, f.File, f.Line)
		}
	}
	fmt.Print(out.String())
}

type point struct{ list []int }

func outer(p *point, i int) int { return 1 + inner(p, twice(i)) }

func twice(i int) int { return 2 * i }

func inner(p *point, i int) int {
	list := p.list
	divisor := list[i]
	return 100 / divisor
}
