package main

import "testing"

func TestCommittedAssetsAreCurrent(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws all the art")
	}
	if err := generate().Check("../assets"); err != nil {
		t.Errorf("run `go run ./examples/crowd/artgen` in the repository's root:\n%v", err)
	}
}
