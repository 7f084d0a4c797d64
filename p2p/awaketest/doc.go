// Package awaketest stands in for a Linux laptop's logind and desktop, on buses of
// a test's own, and says what they have been asked to keep awake.
package awaketest
