//go:build !js

package main

import (
	"os/exec"
	"testing"
)

// A peer whose order was only nearly right would be measured doing less.
func TestThePeersSortExactly(t *testing.T) {
	if testing.Short() {
		t.Skip("needs Node")
	}
	const script = `
		globalThis.location = { search: "?n=50000" };
		const { crowd } = await import("./peers/rules.js");
		const { orderByY } = await import("./peers/order.js");
		const { y, step } = crowd();
		const sort = orderByY(y);
		let misplaced = 0;
		for (let frame = 0; frame < 5; frame++) {
			step();
			const got = sort();
			misplaced += [...y.keys()].sort((a, b) => y[a] - y[b]).filter((body, i) => body !== got[i]).length;
		}
		process.stdout.write(misplaced + " misplaced");`
	out, err := exec.CommandContext(t.Context(), "node", "--input-type=module", "-e", script).CombinedOutput()
	if err != nil || string(out) != "0 misplaced" {
		t.Errorf("node: %v\n%s", err, out)
	}
}
