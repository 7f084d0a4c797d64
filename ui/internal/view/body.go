package view

import (
	"slices"

	"lupus/ui/internal/screen"
)

// A body is a list of blocks in the making. It leaves out whatever is empty.
type body struct {
	blocks []screen.Block
	apart  bool // for the next block
}

func (b *body) add(block screen.Block) {
	block.Apart = b.apart
	b.apart = false
	b.blocks = append(b.blocks, block)
}

// newSubject sets the next block apart from any before it.
func (b *body) newSubject() { b.apart = len(b.blocks) > 0 }

// styled returns a text of the lines that are not empty.
func styled(style screen.Style, lines ...string) screen.Text {
	return screen.Text{Style: style, Lines: nonEmpty(lines)}
}

func (b *body) text(style screen.Style, lines ...string) {
	if t := styled(style, lines...); t.Lines != nil {
		b.add(screen.Block{Text: &t})
	}
}

func (b *body) panel(texts ...screen.Text)   { b.addPanel(false, texts) }
func (b *body) failure(texts ...screen.Text) { b.addPanel(true, texts) }

func (b *body) addPanel(bad bool, texts []screen.Text) {
	texts = slices.DeleteFunc(texts, func(t screen.Text) bool { return t.Lines == nil })
	if len(texts) > 0 {
		b.add(screen.Block{Panel: &screen.Panel{Texts: texts, Bad: bad}})
	}
}

func (b *body) items(items ...screen.Item) {
	for _, item := range items {
		b.add(screen.Block{Item: &item})
	}
}

func (b *body) toggles(toggles ...screen.Toggle) {
	for _, toggle := range toggles {
		b.add(screen.Block{Toggle: &toggle})
	}
}

func (b *body) entries(entries ...screen.Entry) {
	for _, entry := range entries {
		b.add(screen.Block{Entry: &entry})
	}
}

func (b *body) buttons(row ...screen.Button) {
	if len(row) > 0 {
		b.add(screen.Block{Buttons: row})
	}
}

func (b *body) options(row ...screen.Option) { b.add(screen.Block{Options: row}) }
func (b *body) stepper(s screen.Stepper)     { b.add(screen.Block{Stepper: &s}) }
func (b *body) field(f screen.Field)         { b.add(screen.Block{Field: &f}) }

func (b *body) code(c *screen.Code) {
	if c != nil {
		b.add(screen.Block{Code: c})
	}
}
