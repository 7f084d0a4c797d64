package browsertest

// A Browser is one profile of a real browser, with storage of its own. Its
// methods end the test if they fail.
type Browser interface {
	NewTab() Tab
}

// A Tab is all that a [Guest] needs of a browser's driver.
type Tab interface {
	Visit(url string)
	Reload()
	Close()

	// Run calls a JavaScript function in the page, and decodes its result as JSON.
	Run(function string, argument, result any)

	Tap(Point)
	Hold(Point)
	LetGo()

	// Enter types a line in the field that has the focus.
	Enter(line string)
}

// A Point is in CSS pixels, from the viewport's top left corner.
type Point struct{ X, Y float64 }
