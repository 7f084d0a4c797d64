// Package p2p is a device at a Lupus table: discovery, the lobby, the shared
// log, time, and the state on disk. Both front ends use it the same way: open a
// [Device], show its snapshot whenever that has changed, and give [Device.Do] a
// command for what the person does. docs/internals/replication.md has the design.
//
// Inside, state machines without goroutines, clocks or sockets of their own do
// all the work. A node wires together presence (who is in reach), the lobby and
// a match (one game), and runs their effects. An orderer runs Raft. A Device
// gives each of the two a goroutine, so that checking proofs never delays a
// heartbeat. The tests give them a simulated world.
package p2p
