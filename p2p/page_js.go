package p2p

// A Page is nothing here. A browser serves none, and to name net/http would add
// it to every guest's download.
type Page = *struct{}

func (*network) watchingPage(c Config) Config { return c }
