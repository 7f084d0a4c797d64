// Package format1 is all that a device keeps only so that a half-played game of
// format 1 can play on. No new game has that format.
//
// In such a game every seat is a Raft voter that believes its leader (package
// raftlog), and voters sign the log's hash now and then for others to go by
// (package chain). So a split is seen, but not who caused it.
//
// Live code meets it here and nowhere else: the orderer opens [Voters], the match
// keeps a [Log], a status carries a [chain.Pair], and the lobby reads a [Draft].
package format1

import "lupus/protocol"

// Is reports whether a game has format 1.
func Is(c *protocol.Charter) bool { return c.Format <= 1 }
