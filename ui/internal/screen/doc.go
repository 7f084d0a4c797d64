// Package screen decides what a person sees of Lupus, and what their taps mean.
// It has no toolkit in it: a front end supplies only layout, art and motion.
//
// A [Model] holds the device's latest [p2p.Snapshot] and what this person has
// opened. A front end asks it for a [Screen], draws that, and hands back the
// [Action] of whatever is pressed. Both are plain data, and survive a trip
// through JSON. A front end that drives the device by itself calls [Of].
//
// In a Screen, words come in the person's language and are never markup. A part
// that is nil or empty is left out, and one whose Action is not
// [Action.Offered] cannot be pressed.
//
// No screen can give a role away, because none is told it: the player's hand is
// taken out of each snapshot as it arrives, and only secret.go reads it.
package screen
