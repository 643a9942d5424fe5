package main

import "testing"

func TestAssetsAreUpToDate(t *testing.T) {
	if err := generate().Check("../game/assets"); err != nil {
		t.Error(err)
	}
}
