// Vet runs the checks of go vet on source alone. The go command first compiles every
// dependency, which takes minutes for a platform that nothing else is built for.
package main

import (
	"golang.org/x/tools/go/analysis/multichecker"
	"golang.org/x/tools/go/analysis/suite/vet"
)

func main() { multichecker.Main(vet.Suite...) }
