//go:build android || ios || !(linux || darwin || windows)

package awake

var requests []request
