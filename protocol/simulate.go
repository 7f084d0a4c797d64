package protocol

import (
	"crypto/ed25519"
	"errors"
	"io"

	"lupus/game"
)

// Simulate plays one sealed game in memory and returns its record. players[i]
// sits at seat i under names[i]. The same random bytes give the same story.
func Simulate(rules game.Rules, names []string, players []game.Player, random io.Reader) ([]byte, error) {
	if len(names) != len(players) {
		return nil, errors.New("each player needs one name")
	}
	m, seats, err := seatInMemory(rules, names, random)
	if err != nil {
		return nil, err
	}
	for m.outcome == Undecided {
		step := m.step.number
		for s := 0; s < len(seats) && m.step.number == step; s++ {
			seats[s].Follow(players[s])
			_ = seats[s].Move() // most steps need no move by hand
			if m.step.phase == game.Debate {
				seats[s].Call(Hurry)
			}
			for _, out := range seats[s].Outbox() {
				m.Apply(out.Bytes)
			}
		}
	}
	reveals := NewReveals(m)
	for _, p := range seats {
		reveals.Add(p.Reveal())
	}
	return reveals.Record(), nil
}

// Follow lets a bot make the seat's choice, if the present step asks for one.
func (p *Player) Follow(bot game.Player) {
	if !p.Owes() {
		return
	}
	if v := p.View(); v.Choices() != 0 {
		_ = p.Choose(bot.Choose(&v)) // choosing nobody leaves the choice as it stands
	}
}

// seatInMemory starts a game in which all players share one machine.
func seatInMemory(rules game.Rules, names []string, random io.Reader) (*Machine, []*Player, error) {
	signers, members := make([]ed25519.PrivateKey, len(names)), make([]Member, len(names))
	for s, name := range names {
		seed := make([]byte, ed25519.SeedSize)
		if _, err := io.ReadFull(random, seed); err != nil {
			return nil, nil, err
		}
		signers[s] = ed25519.NewKeyFromSeed(seed)
		members[s] = Member{Key: KeyOf(signers[s]), Name: name, Bot: true}
	}
	charter := NewCharter(members, rules)
	signatures := make([]Signature, len(names))
	for s, signer := range signers {
		signatures[s] = Sign(signer, charter.Hash())
	}
	m, err := NewMachine(charter, signatures)
	if err != nil {
		return nil, nil, err
	}
	players := make([]*Player, len(names))
	for s, signer := range signers {
		secrets, err := NewSecrets(random, game.Seat(s), false)
		if err == nil {
			players[s], err = NewPlayer(m, signer, secrets)
		}
		if err != nil {
			return nil, nil, err
		}
	}
	return m, players, nil
}
