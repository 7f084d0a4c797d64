package lan

// A Radio is what a phone must be asked for before an app can count on its
// Wi-Fi. A refusal is not reported: most networks work without either favour.
// Its methods are called from several goroutines at once.
type Radio interface {
	// HearMulticast keeps the phone from dropping multicast until stop is called.
	HearMulticast() (stop func())
	// Bind makes a socket that has yet to connect leave by the named interface.
	Bind(socket uintptr, adapter string)
}
