package p2p

// A sleepGuard is nothing here: the page keeps a phone's screen on.
type sleepGuard struct{}

func newSleepGuard(Config, *node) sleepGuard { return sleepGuard{} }

func (sleepGuard) follow(*node) {}

func (sleepGuard) end() {}
