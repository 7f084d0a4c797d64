// Package kit draws screens from descriptions.
//
// A screen is a function that returns a tree of [Node] values, and is called
// again whenever anything has changed. A [Stage] lays the tree out and paints
// it. What a person is in the middle of (a press, the focus, typed text, a
// scroll position) lives in widgets that the stage keeps from one render to the
// next, so a screen has no widgets to keep in step with the game.
//
// Everything here belongs to Fyne's main goroutine.
package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// A Node describes a part of a screen. Containers skip a nil Node.
type Node interface {
	// height returns the least height that the node needs at a width.
	height(width float32) float32
	draw(p *painter, in box)
}

// A Stage is the widget that shows a tree of nodes. Refresh asks for a new tree.
type Stage struct {
	widget.BaseWidget
	least fyne.Size
	build func(fyne.Size) Node
	shown painter // as the last render left it

	// A [Scroll] has a stage of its own, for which it sets these.
	scroll    *container.Scroll
	inert     bool // it lies under a sheet
	overflows bool // it is taller than its scroll, so a finger that drags means to scroll
}

// NewStage returns a stage that shows what build returns for its size.
func NewStage(least fyne.Size, build func(fyne.Size) Node) *Stage {
	s := &Stage{least: least, build: build}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements [fyne.Widget].
func (s *Stage) CreateRenderer() fyne.WidgetRenderer { return &stageRenderer{stage: s} }

// MinSize implements [fyne.CanvasObject].
func (s *Stage) MinSize() fyne.Size { return s.least }

func (s *Stage) paint() {
	size := s.Size()
	if size.IsZero() {
		return
	}
	p := painter{stage: s, size: size, inert: s.inert, scroll: s.scroll, last: s.shown.kept, kept: map[key]fyne.CanvasObject{}}
	s.build(size).draw(&p, box{w: size.Width, h: size.Height})
	s.shown = p
	for _, gone := range p.last {
		unfocus(gone)
	}
	canvas.Refresh(s)
}

type stageRenderer struct{ stage *Stage }

func (r *stageRenderer) Destroy()                     {}
func (r *stageRenderer) MinSize() fyne.Size           { return r.stage.least }
func (r *stageRenderer) Objects() []fyne.CanvasObject { return r.stage.shown.objects }
func (r *stageRenderer) Refresh()                     { r.stage.paint() }

// Layout ignores the calls that Fyne makes because it has seen new children.
func (r *stageRenderer) Layout(size fyne.Size) {
	if size != r.stage.shown.size {
		r.stage.paint()
	}
}
