// Package view decides what a person sees of Lupus. [Render] makes a screen from a
// [State], a display and a time, and does nothing else: it changes no state, reads no
// clock, and knows no device.
//
// No screen can give a role away, because none is told it. The model takes the
// player's hand out of each snapshot as it arrives, and only secret.go reads it.
//
// A new sheet is a type with a render method (see [OpenSheet]), a verb that opens it,
// and a line in the model's handlers. It is made of blocks, which every front end draws.
package view
