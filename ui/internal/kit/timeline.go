package kit

import (
	"image/color"

	"lupus/ui/internal/look"
)

// Milestone sets nodes beside a dot on a line. Milestones in a column with no
// gap make one timeline.
func Milestone(dot color.NRGBA, nodes ...Node) Node {
	return Row(Width(12, rail(dot)), Spaced(3, append(nodes, Space(Gap))...))
}

type rail color.NRGBA

func (rail) height(float32) float32 { return 16 }

func (r rail) draw(p *painter, in box) {
	p.rect(box{in.x + 5, in.y + 16, 2, in.h - 17}, 0, style{fill: look.Edge})
	p.pill(box{in.x + 1, in.y + 3, 10, 10}, style{fill: color.NRGBA(r)})
}
