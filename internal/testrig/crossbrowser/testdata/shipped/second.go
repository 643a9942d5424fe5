//go:build second

package main

const frames = 2
