// Package desktop has the tests of games in a real window. They run on Linux, under Xvfb.
package desktop
