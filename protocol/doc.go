// Package protocol plays the rules of package game with no referee. Cards stay
// sealed under a key that nobody holds, the night is computed on sealed values,
// and only what the rules announce is ever opened.
// docs/internals/protocol.md has the design and its promises.
//
// A [Machine] is the public state. It has no clock, no I/O and no secrets, so
// every device, watcher and auditor that applies the same messages in the same
// order has the same one. A [Player] holds one seat's secrets beside it.
//
// The table key is shared among the voters, one for each device: see [Charter.Voters].
// Throughout the package, k is the smallest majority of them.
//
// A game is a series of steps. Each waits for one kind of move, and has a task that
// reads those moves and then opens the next step. Calls, such as a pause, may come in
// any step. deal.go, night.go, aftermath.go and day.go have the steps in order.
//
// A device's duties, in order:
//
//  1. Agree on a [Charter], and give it to [NewMachine].
//  2. Make [Secrets] for each of its seats, save them, and call [NewPlayer].
//     After a restart, hand every saved message to [Player.Recall].
//  3. Give each message of the shared log to [Machine.Apply].
//  4. Save each fresh message of [Player.Outbox] before sending it, and keep
//     sending it for as long as the outbox holds it.
//  5. Keep time: call [Player.Move] when a step's countdown ends, and
//     [Player.TimeUp] if the step stays open after that.
//  6. Once the outcome has ended the game, publish each [Player.Reveal] that is
//     not nil, gather the other devices' in a [Reveals], and audit them.
package protocol
