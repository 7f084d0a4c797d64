package p2p

// A vigil is nothing here: the page keeps a phone's screen on.
type vigil struct{}

func newVigil(Config, *node) vigil { return vigil{} }

func (vigil) follow(*node) {}

func (vigil) end() {}
