package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// Every lesson is of one height, so that Next stays under the finger.
const (
	plateHeight  = 216
	lessonHeight = 460
)

func (r *renderer) lesson(l screen.Lesson) kit.Node {
	text := each(l.Paragraphs, func(s string) kit.Node { return kit.Body(s).Sized(16) })
	return kit.Between(lessonHeight, pageHeight, kit.Spaced(12, kit.Between(plateHeight, plateHeight, r.plate(l.Plate)), kit.Spaced(12, text...)))
}

func (r *renderer) plate(plate screen.Plate) kit.Node {
	switch {
	case plate.Village:
		return kit.Picture(look.Village, plateHeight)
	case plate.FaceDown != "":
		return kit.Middle(kit.Spaced(14, kit.Picture(look.CardBack, 150), aside(plate.FaceDown)))
	case plate.Ring != nil:
		return r.ring(*plate.Ring)
	case plate.Evidence != nil:
		return kit.Pad(20, 20, kit.Row(each(plate.Evidence, func(k screen.Key) kit.Node {
			return kit.Panel(kit.Grow(kit.Picture(exhibits[k.Mark], 80)), aside(k.Meaning))
		})...))
	}
	return faceUp(130, plate.Cards)
}
