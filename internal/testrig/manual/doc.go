// Package manual tests README.md and the pages under docs: their Go compiles, their links
// lead somewhere, and the tutorial's steps add up to examples/tutorial.
//
// A block of Go with a package clause is checked as a program. Any other is a fragment,
// and may hold imports, declarations and statements. A page's fragments are read as one
// function that returns an error, so each sees the variables of those before it, and may
// declare them anew. They also see the imports and variables of testdata/prelude.go.
// Unused names are no error.
//
// In the tutorial, the word after a block's language says where it goes. "go dash.go" is a
// whole file, and "go +main.go" is lines for the end of that file's last function.
package manual
