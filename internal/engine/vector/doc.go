// Package vector holds the engine's loops over many records. Built with vector instructions, each
// gives the same result as its plain loop, bit for bit.
//
// A file ending in _simd.go has the vector loops. The plain ones are compiled everywhere, as the tests' reference.
// They round each product with float32(), or an arm64 compiler would fuse it with the sum.
package vector
