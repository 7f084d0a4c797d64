package kit

import (
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"lupus/ui/internal/look"
)

// A Text is plain words, wrapped to the width they are given. It is never read
// as markup. An empty Text takes no room.
type Text struct {
	words string
	size  float32
	ink   color.NRGBA
	bold  bool
	serif bool
	align fyne.TextAlign
	lines int // if not zero, the text shrinks, and then loses its middle, to fit so many
}

// Title returns a heading in the serif.
func Title(s string) Text {
	return Text{words: s, size: 26, ink: look.Moon, serif: true, align: fyne.TextAlignCenter, lines: 1}
}

// Strong returns the words that matter most on a screen.
func Strong(s string) Text { return Text{words: s, size: 16, ink: look.Moon, bold: true} }

// Body returns ordinary words.
func Body(s string) Text { return Text{words: s, size: 15, ink: look.Moon} }

// Small returns an aside.
func Small(s string) Text { return Text{words: s, size: 13, ink: look.Mist} }

// Label returns the heading of a section.
func Label(s string) Text {
	return Text{words: strings.ToUpper(s), size: 12, ink: look.Mist, bold: true}
}

// In returns the text in another ink.
func (t Text) In(ink color.NRGBA) Text { t.ink = ink; return t }

// Sized returns the text at another size.
func (t Text) Sized(size float32) Text { t.size = size; return t }

// Centred returns the text with each line centred.
func (t Text) Centred() Text { t.align = fyne.TextAlignCenter; return t }

// Lines returns the text held to at most n lines.
func (t Text) Lines(n int) Text { t.lines = n; return t }

const (
	smallestType = 10
	leading      = 1.3
	ellipsis     = "…"
)

func (t Text) font() fyne.Resource {
	if !t.serif {
		return nil
	}
	return look.Serif(t.words)
}

func (t Text) measure(s string) float32 {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(inDrawingOrder(s), t.size, fyne.TextStyle{Bold: t.bold}, t.font())
	return size.Width
}

// wrap breaks lines at spaces, as Korean too is set, and inside a word only if
// the word is wider than a line. Whole reports that no word was broken.
func (t Text) wrap(width float32) (lines []string, whole bool) {
	whole = true
	for paragraph := range strings.Lines(t.words) {
		line := ""
		for word := range strings.FieldsFuncSeq(paragraph, func(r rune) bool { return r == ' ' || r == '\n' }) {
			if line != "" {
				if longer := line + " " + word; t.measure(longer) <= width {
					line = longer
					continue
				}
				lines = append(lines, line)
			}
			line = word
			for head := t.head(line, width); head != line; head = t.head(line, width) {
				whole = false
				lines = append(lines, head)
				line = line[len(head):]
			}
		}
		lines = append(lines, line)
	}
	return lines, whole
}

// head returns as much of the start of s as fits a width, and at least a letter.
func (t Text) head(s string, width float32) string {
	letters := []rune(s)
	for len(letters) > 1 && t.measure(string(letters)) > width {
		letters = letters[:len(letters)-1]
	}
	return string(letters)
}

// tail returns as much of the end of s as fits a width behind an ellipsis.
func (t Text) tail(s string, width float32) string {
	letters := []rune(s)
	for len(letters) > 1 && t.measure(ellipsis+string(letters)) > width {
		letters = letters[1:]
	}
	return ellipsis + strings.TrimSpace(string(letters))
}

// fit returns the text at the size at which it is drawn, and its lines. A text
// that is cut keeps its end, which is where namesakes differ.
func (t Text) fit(width float32) (Text, []string) {
	floor := max(smallestType, t.size*0.65)
	lines, whole := t.wrap(width)
	for t.lines > 0 && (len(lines) > t.lines || !whole) && t.size-1 >= floor {
		t.size--
		lines, whole = t.wrap(width)
	}
	switch {
	case t.lines == 0 || len(lines) <= t.lines:
		return t, lines
	case t.lines == 1:
		head := t.head(t.words, width/2)
		return t, []string{head + t.tail(t.words[len(head):], width-t.measure(head))}
	default:
		return t, append(slices.Clip(lines[:t.lines-1]), t.tail(t.words, width))
	}
}

func (t Text) height(width float32) float32 {
	t, lines := t.fit(width)
	return float32(len(lines)) * t.size * leading
}

func (t Text) draw(p *painter, in box) {
	t, lines := t.fit(in.w)
	in.h = t.size * leading
	for _, line := range lines {
		p.place(&canvas.Text{
			Text: inDrawingOrder(line), TextSize: t.size, Color: t.ink, Alignment: t.align,
			TextStyle: fyne.TextStyle{Bold: t.bold}, FontSource: t.font(),
		}, in)
		in.y += in.h
	}
}
