package protocol_test

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"

	"lupus/game"
	"lupus/game/bot"
	"lupus/protocol"
)

// Eight bots play a whole game, from the charter to the verdict. They share one
// machine here; on a network each device has its own, and a log keeps them alike.
func Example() {
	signers, members := make([]ed25519.PrivateKey, 8), make([]protocol.Member, 8)
	for s := range members {
		_, signer, err := ed25519.GenerateKey(nil)
		check(err)
		signers[s], members[s] = signer, protocol.Member{Key: protocol.KeyOf(signer), Name: bot.Name(s)}
	}
	deck, err := game.NewDeck(len(members), 0)
	check(err)

	charter := protocol.NewCharter(members, game.NewRules(deck))
	var signatures []protocol.Signature
	for _, signer := range signers {
		signatures = append(signatures, protocol.Sign(signer, charter.Hash()))
	}
	machine, err := protocol.NewMachine(charter, signatures)
	check(err)

	players, minds := make([]*protocol.Player, len(members)), make([]game.Player, len(members))
	for s, signer := range signers {
		secrets, err := protocol.NewSecrets(rand.Reader, game.Seat(s), false)
		check(err)
		players[s], err = protocol.NewPlayer(machine, signer, secrets)
		check(err)
		minds[s] = bot.New(bot.Smart, mathrand.New(mathrand.NewPCG(1, uint64(s))))
	}

	for machine.Outcome() == protocol.Undecided {
		for s, p := range players {
			p.Follow(minds[s])
			if p.Owes() {
				check(p.Move())
			}
			p.Call(protocol.Hurry) // counts only in the debate
			for _, out := range p.Outbox() {
				machine.Apply(out.Bytes)
			}
		}
	}

	reveals := protocol.NewReveals(machine)
	for _, p := range players {
		reveals.Add(p.Reveal())
	}
	report, err := protocol.Verify(context.Background(), reveals.Record(), nil)
	check(err)
	fmt.Println(report.Outcome, "and", report.Verdict)
	// Output: won and verified
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
