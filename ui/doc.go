// Package ui is the Lupus app in a Fyne window.
//
// It decides nothing. Package screen says what is to be shown and what can be
// pressed; this one gives that a layout, art and motion, afresh for each frame,
// and hands back what was pressed. All of it runs on Fyne's main goroutine.
package ui
