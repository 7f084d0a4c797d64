// Package screen is what a front end is given to show, and what it hands back. It is
// plain data, which survives a trip through JSON.
//
// A front end gets a [Screen] from package model, draws it, and hands back the
// [Action] of whatever is pressed. Package view makes the screens. A front end
// supplies only layout, art and motion.
//
// Words come in the person's language and are never markup. A part that is nil or
// empty is left out, and one whose Action is not [Action.Offered] cannot be pressed.
package screen
