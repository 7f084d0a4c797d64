// Package bot plays a seat from its [game.View] alone.
package bot

// A Strategy is a way of playing. The zero value means [Smart].
type Strategy string

// The strategies.
const (
	Smart  Strategy = "smart"  // uses findings, partners and the public votes
	Random Strategy = "random" // uniform among legal targets; the wolves follow their lowest seat
	Wild   Strategy = "wild"   // everyone on their own, and now and then no night pick
)
