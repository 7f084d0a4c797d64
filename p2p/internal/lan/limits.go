package lan

// What all devices must agree on.
const (
	// MaxFrame is the size of the largest frame, in bytes.
	MaxFrame = 256 << 10

	// FirstPort begins the 32 ports that a join code can name. They lie below
	// those that systems hand out to outgoing connections.
	FirstPort = 24680
	portCount = 1 << portBits

	// maxMessage bounds one WebSocket message or HTTP batch. Noise writes at most
	// 64 KiB and a length at a time.
	maxMessage = 65 << 10

	// maxCircuitsPerLink may be opened by each end: enough to reach a full table and its watchers.
	maxCircuitsPerLink = 64

	// maxAddrs of one device are taken from any one source, since each gets a dialler.
	maxAddrs = 4
)

// An allowance is what one link may cost this device.
type allowance struct {
	frame  int // bytes in a frame received
	frames int // frames received a second
	bytes  int // bytes received a second, of any kind
	queue  int // bytes waiting to be sent
}

// A kept peer has enough for a game's bursts. A stranger has enough to ask for a
// seat, and to be sent one frame of any size.
var (
	keptAllowance     = allowance{frame: MaxFrame, frames: 2000, bytes: 8 << 20, queue: 2 << 20}
	strangerAllowance = allowance{frame: 16 << 10, frames: 50, bytes: 64 << 10, queue: MaxFrame + frameHeader}
)

// burstSeconds of any rate may be spent at once, since a game's traffic comes in bursts.
const burstSeconds = 4

// What a flood can cost a device. Each leaves room for a full table that arrives all at once.
const (
	maxStrangers = 48 // with a link

	maxIncoming  = 256 // connections that have yet to send a byte
	incomingRate = 64  // a second from one address

	maxHandshakes = 64 // incoming and unfinished
	handshakeRate = 16 // a second from one address, or through the relay from one browser

	maxPageConns = 256 // to the page's server; a browser opens six
	maxHeader    = 16 << 10

	maxCircuits = 768 // through one relay; every two browsers need one

	maxCopying   = 512 << 10 // bytes of one browser's parcels that wait at a relay for another
	maxUnclaimed = 8 << 20   // bytes of parcels that wait in a browser, from one relay

	maxSightings = 128
	// maxRecords bounds the instances and addresses heard in one search, all of
	// which zeroconf remembers until the search ends.
	maxRecords = 2048
)

// A browser's dials and buffers.
const (
	// maxSockets are opened at once, since a browser delays a page that opens more.
	maxSockets = 6
	// maxRelayDials are made at once. A table's worth could all run out of time together.
	maxRelayDials = 4

	// Past these, a link over HTTP makes its writer wait.
	maxSends   = 64      // requests that have no answer yet
	maxWaiting = 1 << 20 // bytes at one end that no request has taken yet
)
