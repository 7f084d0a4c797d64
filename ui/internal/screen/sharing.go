package screen

// A Keypad takes a sharer's code. It is never told the digits that have been typed.
type Keypad struct {
	Typed, Length int
	Status        string     // says those two, for screen readers
	Digits        [10]Button // from 0; a keyboard's digits press them too
	Erase         Button
}
