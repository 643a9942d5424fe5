package main

import "testing"

func TestCommittedAssetsAreCurrent(t *testing.T) {
	if err := generate().Check("../assets"); err != nil {
		t.Errorf("run `go run ./examples/crowd/artgen` in the repository's root:\n%v", err)
	}
}
