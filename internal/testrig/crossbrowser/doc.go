// Package crossbrowser holds the tests that run in Chromium, Firefox and WebKit alike,
// and the drivers that steer those browsers.
package crossbrowser
