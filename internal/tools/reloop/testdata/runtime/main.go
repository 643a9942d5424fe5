// Runtime does, inside loops, all that makes Go leave a wasm function and come back to it.
package main

import (
	"fmt"
	"runtime"
	"strings"
)

func main() {
	fmt.Println(pingPong(), depth(20000), garbage())
	for i, fault := range []func(){
		func() { _ = []int{1}[len(strings.Fields("a b"))] },
		func() { var p *int; *p = 1 },
		func() { _ = 1 / len(strings.Fields("")) },
		func() { _ = any(1).(string) },
		func() { panic("on purpose") },
	} {
		fmt.Println(i, survive(fault))
	}
	for n := range evens {
		defer fmt.Println("deferred", n)
		if runtime.Gosched(); n > 4 {
			break
		}
	}
}

func pingPong() (sum int) {
	numbers := make(chan int)
	go func() {
		defer close(numbers)
		for i := range 10 {
			for j := range i {
				numbers <- i * j
			}
		}
	}()
	for n := range numbers {
		sum = 3*sum%1000003 + n
	}
	return sum
}

// depth makes the stack grow.
func depth(n int) (sum int) {
	for i := 0; i < 2 && n > 0; i++ {
		if i == 1 {
			sum += depth(n-1) + 1
		}
	}
	return sum
}

func garbage() (sum int) {
	kept := map[int][]int{}
	for i := range 20000 {
		kept[i%100] = make([]int, i%900)
		sum += len(kept[i%77])
	}
	return sum
}

// survive returns a fault's message, and the line that caused it.
func survive(fault func()) (report string) {
	defer func() {
		for skip := 0; ; skip++ {
			if _, file, line, _ := runtime.Caller(skip); skip > 0 && strings.HasSuffix(file, "main.go") {
				report = fmt.Sprint(recover(), " at line ", line)
				return
			}
		}
	}()
	for range 2 {
		runtime.Gosched()
		fault()
	}
	return "no panic"
}

func evens(yield func(int) bool) {
	for n := 0; yield(n); n += 2 {
		continue
	}
}
