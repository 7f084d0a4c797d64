package screen

// A Sheet is a question, a list or a page to read, laid over the [Page].
type Sheet struct {
	Kind  string // such as "menu", for tests and style sheets; a front end draws every kind alike
	Title string
	Back  Icon // to the sheet that it was opened from
	Close Icon

	Blocks  []Block  // they scroll
	Foot    []Block  // they stay in view, even above a phone's keyboard
	Place   string   // such as "3/7", beside the buttons
	Buttons []Button // under the rest
}
