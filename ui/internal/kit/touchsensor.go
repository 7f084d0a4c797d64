package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"lupus/ui/internal/look"
)

// TouchSensor reports any finger that comes down on n, or lifts from it.
func TouchSensor(onTouch func(), n Node) Node { return touchSensor{n, onTouch} }

type touchSensor struct {
	Node
	onTouch func()
}

func (t touchSensor) draw(p *painter, in box) {
	t.Node.draw(p, in)
	s := keep(p, "sensor", "", func() *sensor {
		s := &sensor{}
		s.ExtendBaseWidget(s)
		return s
	})
	s.onTouch = t.onTouch
	p.place(s, in)
}

type sensor struct {
	widget.BaseWidget
	onTouch func()
}

func (*sensor) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRectangle(look.Clear))
}

func (s *sensor) TouchDown(*mobile.TouchEvent)   { s.onTouch() }
func (s *sensor) TouchUp(*mobile.TouchEvent)     { s.onTouch() }
func (s *sensor) TouchCancel(*mobile.TouchEvent) { s.onTouch() }
