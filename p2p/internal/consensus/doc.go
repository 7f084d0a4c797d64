// Package consensus puts one game's entries in order, among devices that do not
// trust each other. A [Voter] is one device's part. It has no clock and no network:
// ticks, messages and proposals go in, and after each batch of them the caller takes
// all the resulting work from [Voter.Flush].
//
// # What is etcd's, and what is ours
//
// Replication is etcd's Raft (raft.go). It decides which entries a follower needs
// next, finds where two logs part, limits what is in flight, and times heartbeats.
// But Raft believes whatever it is told. So no Raft message crosses the network: the
// Voter checks each [Message] as package certlog describes, and only then builds
// one for Raft. The rest is ours:
//
//   - Elections (election.go, term.go). Raft's election timer never fires, and it is
//     never asked for a vote. A term ends once k voters, a majority, have signed a
//     timeout, and a leader needs k signed votes.
//   - The commit rule (leader.go, follower.go). Raft's commit index is ignored. An
//     entry is committed by k signed acks, of itself or of a later entry.
//   - Storage (storage.go). The Voter saves its own state and log. Raft works on a
//     copy in memory, and is built afresh whenever it must stand down.
//   - Telling a slow leader from a dead one (heartbeat.go).
//
// # Invariants
//
// These hold for an honest voter, whatever the others send and across restarts.
//
//  1. Its term never falls. It rises only to that of a valid certificate, or by one
//     from a term that a timeout certificate has closed.
//  2. It votes only as it enters a term, so once in each, and never for a log that
//     ends before its own.
//  3. It signs an ack only for an entry of its present term, and for one hash at a
//     position. Once that term is closed, its log does not change until the next.
//  4. The end of its log never moves back, and no committed entry is replaced.
//  5. Its term, its vote and its entries are on the disk before any message that
//     depends on them leaves.
//
// Any two certificates share a signer. So, by 2 to 4, two committed logs can disagree
// only if a voter has equivocated, and package certlog then proves who.
package consensus
