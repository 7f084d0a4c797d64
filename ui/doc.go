// Package ui is the Lupus app in a Fyne window.
//
// It decides nothing. The model says what is to be shown and what can be
// pressed; this package gives that a layout, art and motion, afresh each time,
// and hands back what was pressed. All of it runs on Fyne's main goroutine.
package ui
