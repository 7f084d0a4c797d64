package protocol

// WireVersion is the version of the wire: frames, adverts and statuses. Devices sit
// together only if theirs are equal. Nothing that is stored depends on it, so it
// may rise freely. A game has a format instead: see [NewestFormat].
const WireVersion = 3
