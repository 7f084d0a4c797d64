package lan

// What a browser may ask of an installed device, beside the page.
const (
	linkPath  = "/link"             // becomes a WebSocket
	knockPath = linkPath + "/knock" // succeeds if the device would link to this page

	// Where a browser's WebSockets do not work, its link runs over plain HTTP. Every
	// request is a POST, since only that is sure to name its origin.
	openPath = linkPath + "/open" // answers with a ticket, which the other two must show
	sendPath = linkPath + "/send" // its body is the browser's next batch of bytes, numbered by "turn"
	pollPath = linkPath + "/poll" // answers with the device's next batch, once there is one
)
