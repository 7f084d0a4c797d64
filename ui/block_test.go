package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

// showSheet draws a sheet in place of the model's screen, and returns where the actions pressed on it go.
func (r *rig) showSheet(sheet screen.Sheet) *[]screen.Action {
	var pressed []screen.Action
	r.app.stage = kit.NewStage(smallestWindow, func(size fyne.Size) kit.Node {
		drawer := &renderer{size: size, do: func(a screen.Action) { pressed = append(pressed, a) }}
		return drawer.screen(screen.Screen{Sheet: &sheet})
	})
	r.app.window.SetContent(r.app.stage)
	r.app.window.Resize(phone)
	return &pressed
}

func TestASheetThatNoViewMakesNeedsOnlyItsBlocks(t *testing.T) {
	withRig(t, func(r *rig) {
		order := screen.Action{Verb: "order-pizza"}
		pressed := r.showSheet(screen.Sheet{Kind: "pizza", Title: "Supper", Blocks: []screen.Block{
			{Text: &screen.Text{Style: screen.BodyText, Lines: []string{"The wolves are hungry."}}},
			{Item: &screen.Item{Title: "Order a pizza", Verb: "Order", Action: order}},
		}})
		r.sees("Supper")
		r.sees("The wolves are hungry.")
		r.checkFit(phone)
		r.tap("Order a pizza")
		if !slices.Equal(*pressed, []screen.Action{order}) {
			r.Errorf("pressed %v", *pressed)
		}
	})
}

func TestEveryKindOfBlockIsDrawn(t *testing.T) {
	withRig(t, func(r *rig) {
		anchor := &screen.Text{Style: screen.BodyText, Lines: []string{"The end"}} // so that every sheet has a scroller
		r.showSheet(screen.Sheet{Title: "Blocks", Blocks: []screen.Block{{Text: anchor}}})
		bare := len(r.sights())
		for i, block := range sample.Blocks() {
			r.showSheet(screen.Sheet{Title: "Blocks", Blocks: []screen.Block{block, {Text: anchor}}})
			if len(r.sights()) <= bare {
				r.Errorf("nothing is drawn for block %d: %+v", i, block)
			}
			r.checkFit(phone)
		}
	})
}
