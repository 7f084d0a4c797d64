// Package art holds the colours and drawings that the window and the page share.
//
// There is one palette, and it is dark: a screen's glow must not tell the
// neighbours anything.
package art

import (
	"bytes"
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lupus/game"
)

//go:embed drawings
var drawings embed.FS

// An SVG is a picture.
type SVG []byte

// Drawing returns a picture by the name of its file, which must exist.
func Drawing(name string) SVG {
	data, err := drawings.ReadFile("drawings/" + name + ".svg")
	if err != nil {
		panic(err) // the files are compiled in
	}
	return data
}

// Drawings returns the name of every drawing but the cards' emblems.
func Drawings() (names []string) {
	files, _ := fs.Glob(drawings, "drawings/*.svg") // fails only on a bad pattern
	for _, file := range files {
		names = append(names, strings.TrimSuffix(path.Base(file), ".svg"))
	}
	return names
}

// Emblem returns the square picture on a card's face. Its colours can be
// recognised across a room, so a player's own card has a [Portrait] instead.
func Emblem(c game.Card) SVG { return Drawing("cards/" + c.String()) }

// Face returns a whole card, with its [Emblem].
func Face(c game.Card) SVG {
	return stamped(Drawing("card"), Emblem(c), "translate(12.8 30.8) scale(0.9 0.9)")
}

// Vote returns the token that is cast against the suspect with some evidence.
func Vote(evidence SVG) SVG {
	return stamped(Drawing("vote"), evidence, "translate(14 13) scale(0.7 0.7)")
}

// stamped returns a blank with an emblem on it, placed by an SVG transform.
func stamped(blank, emblem SVG, transform string) SVG {
	const end = "</svg>\n"
	_, shapes, _ := bytes.Cut(emblem, []byte(">"))
	return slices.Concat(
		bytes.TrimSuffix(blank, []byte(end)),
		[]byte(`<g transform="`+transform+`">`),
		bytes.TrimSuffix(shapes, []byte(end)),
		[]byte("</g>"+end),
	)
}
