package main

import "testing"

func TestCommittedAssetsAreCurrent(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws all the art")
	}
	files, err := generate("..")
	if err == nil {
		err = files.Check("..")
	}
	if err != nil {
		t.Errorf("run `go run ./examples/gallery/artgen` in the repository's root:\n%v", err)
	}
}
