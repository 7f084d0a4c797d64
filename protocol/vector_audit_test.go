package protocol

import (
	"bytes"
	"crypto/hkdf"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	"filippo.io/age"

	"lupus/game"
)

// The recipes that reach the audit's checks of a night: whispers, captains and the referee.

// A stanza is a recipient that adds itself to a header.
type stanza age.Stanza

func (s stanza) Wrap([]byte) ([]*age.Stanza, error) { return []*age.Stanza{new(age.Stanza(s))}, nil }

var (
	noPick         = []byte{0, 0}
	lowOrderStanza = stanza{"X25519", []string{strings.Repeat("A", 43)}, blank(1)}
	basePoint      = "CQ" + strings.Repeat("A", 41)
)

func withArguments(n int) stanza { return stanza{Type: "x", Args: slices.Repeat([]string{"a"}, n)} }

// filled seals a whisper, with a last stanza of unknown type that brings it to its size.
func filled(to address, contents []byte, recipients ...age.Recipient) []byte {
	with := func(n int) []byte {
		return seal(to, contents, append(recipients, stanza{Type: strings.Repeat("x", n)})...)
	}
	return with(1 + envelopeSize(4, 2) - len(with(1)))
}

// The library sets this limit, and record.md repeats it: verdicts depend on it.
func TestStanzaHasAtMost128Arguments(t *testing.T) {
	id := must(age.GenerateX25519Identity())
	for _, n := range []int{128, 129} {
		_, readable := unseal(filled(address{}, []byte{0}, id.Recipient(), withArguments(n)), id, address{}, 1)
		want(t, "readable", readable, n == 128)
	}
}

// An envelopeFor makes a whisper, given the recipients of a group in order.
type envelopeFor func(to address, group ...age.Recipient) []byte

// withWhisper returns the recipe in which a role's highest seat makes its own first whisper.
func withWhisper(role game.Card, readable bool, envelope envelopeFor) func(*table) vector {
	return func(tb *table) vector {
		seats := tb.dealt(role)
		sender := seats[len(seats)-1]
		fault := tb.wake(seats...).until(game.FirstBeat).fault(sender, GarbledWhisper)
		var group []age.Recipient
		for _, s := range seats {
			group = append(group, tb.at(s).identity.Recipient())
		}
		tb.post(tb.at(sender), Whisper, envelope(addressOf("whisper", tb.deal.id, tb.step.number, int(sender)), group...))
		tb.until(game.Debate)
		if readable {
			return tb.judged()
		}
		return tb.judged(fault)
	}
}

func junk(address, ...age.Recipient) []byte { return make([]byte, envelopeSize(4, 2)) }

func seersWhisper(readable bool, envelope envelopeFor) func(*table) vector {
	return withWhisper(game.Seer, readable, envelope)
}

// behind puts a stanza before the group's.
func behind(s stanza) envelopeFor {
	return func(to address, group ...age.Recipient) []byte {
		return filled(to, noPick, append([]age.Recipient{s}, group...)...)
	}
}

// A spy is a recipient that keeps the file key.
type spy struct{ fileKey []byte }

func (s *spy) Wrap(fileKey []byte) ([]*age.Stanza, error) {
	s.fileKey = fileKey
	return nil, nil
}

// ungrammatical begins a stanza with "=>", under a true MAC.
func ungrammatical(to address, group ...age.Recipient) []byte {
	var s spy
	envelope := bytes.Replace(filled(to, noPick, append(group, &s)...), []byte("-> x"), []byte("=> x"), 1)
	end := bytes.Index(envelope, []byte("\n--- ")) + len("\n---")
	mac := hmac.New(sha256.New, must(hkdf.Key(sha256.New, s.fileKey, nil, "header", 32)))
	mac.Write(envelope[:end])
	base64.RawStdEncoding.Encode(envelope[end+1:], mac.Sum(nil))
	return envelope
}

// picking has the pack wake, and its higher wolf whisper any pick in one beat.
func (tb *table) picking(beat game.Phase, pick game.Seat) *table {
	wolves := tb.dealt(game.Werewolf)
	p := tb.wake(wolves...).intend(nil).until(beat).at(wolves[1])
	tb.post(p, Whisper, p.whisper(tb.step.task.(whispering).at, pick))
	return tb
}

var whisperRecipes = []recipe{
	{"whisper-junk", "A wolf's first whisper is not an age file.", withWhisper(game.Werewolf, false, junk)},
	{"whisper-junk-of-seer", "The Seer's first whisper is not an age file.", withWhisper(game.Seer, false, junk)},
	{"whisper-to-itself", "A wolf's partner cannot read its whisper.", withWhisper(game.Werewolf, false, func(to address, pack ...age.Recipient) []byte {
		return filled(to, noPick, pack[1])
	})},
	{"hidden-pick", "The pack's captain cannot read its own whisper.", func(tb *table) vector { return tb.judged(tb.hidingPick()) }},
	{"whisper-junk-of-owl", "The Owl cannot read its own whisper, and marks nobody. That is no fault.", func(tb *table) vector {
		return withWhisper(game.Owl, true, junk)(tb.dealing(game.Owl))
	}},
	{"whisper-misaddressed", "A whisper has another address.", seersWhisper(false, func(_ address, seer ...age.Recipient) []byte {
		return filled(address{}, noPick, seer...)
	})},
	{"whisper-without-pad", "A first whisper's contents have one byte.", seersWhisper(false, func(to address, seer ...age.Recipient) []byte {
		return filled(to, []byte{0}, seer...)
	})},
	{"whisper-false-mac", "A whisper's header was changed after its MAC.", seersWhisper(false, func(to address, seer ...age.Recipient) []byte {
		return bytes.Replace(filled(to, noPick, seer...), []byte("-> x"), []byte("-> y"), 1)
	})},
	{"whisper-ungrammatical", "A stanza after the reader's does not begin with an arrow.", seersWhisper(false, ungrammatical)},
	{"whisper-false-tag", "A whisper's payload has a false tag.", seersWhisper(false, func(to address, seer ...age.Recipient) []byte {
		envelope := filled(to, noPick, seer...)
		envelope[len(envelope)-1]++
		return envelope
	})},
	{"whisper-low-order-first", "A stanza of low order comes before the reader's.", seersWhisper(false, behind(lowOrderStanza))},
	{"whisper-low-order-last", "A stanza of low order comes after the reader's. That is no fault.", seersWhisper(true, func(to address, seer ...age.Recipient) []byte {
		return filled(to, noPick, seer[0], lowOrderStanza)
	})},
	{"whisper-two-arguments", "An X25519 stanza has two arguments.", seersWhisper(false, behind(stanza{"X25519", []string{basePoint, "a"}, blank(1)}))},
	{"whisper-short-argument", "An X25519 stanza's argument has 31 bytes.", seersWhisper(false, behind(stanza{"X25519", []string{basePoint[:42]}, blank(1)}))},
	{"whisper-short-body", "An X25519 stanza's body has 31 bytes.", seersWhisper(false, behind(stanza{"X25519", []string{basePoint}, blank(1)[1:]}))},
	{"whisper-scrypt", "An scrypt stanza comes first. That is no fault.", seersWhisper(true, behind(stanza{"scrypt", []string{basePoint[:22], "1"}, blank(1)}))},
	{"whisper-128-arguments", "A stanza has 128 arguments after its type. That is no fault.", seersWhisper(true, behind(withArguments(128)))},
	{"whisper-129-arguments", "A stanza has 129 arguments after its type.", seersWhisper(false, behind(withArguments(129)))},
	{"whisper-about-nobody", "A wolf's whisper names no seat. That is no pick, and no fault.", func(tb *table) vector {
		return tb.picking(game.SecondBeat, 200).dawnsOn().judged()
	}},
	{"whisper-about-partner", "A wolf picks its partner, which decides nothing.", func(tb *table) vector {
		return tb.picking(game.SecondBeat, tb.the(game.Werewolf)).dawnsOn().judged()
	}},
	{"whisper-about-ghost", "A wolf's whisper names the lynched seat. That is no pick.", func(tb *table) vector {
		tb = tb.dealing()
		return tb.secondNight().picking(game.SecondBeat, tb.dealt(game.Villager)[4]).dawnsOn().judged()
	}},
	{"second-pick-decides", "A wolf picks only in the second beat, under its pad, and the captain kills that pick.", func(tb *table) vector {
		return tb.picking(game.SecondBeat, tb.the(game.Seer)).dawnsOn(tb.the(game.Seer)).judged()
	}},
	{"first-pick-stands", "A wolf misses the second beat, and the captain kills its first pick.", func(tb *table) vector {
		tb.picking(game.FirstBeat, tb.the(game.Seer)).silent |= game.SeatsOf(tb.dealt(game.Werewolf)[1])
		return tb.dawnsOn(tb.the(game.Seer)).judged()
	}},
}

func (tb *table) onOneDevice() *table {
	return tb.onDevices("A" + strings.Repeat("a", len(tb.seats)-1))
}

// dealing returns a table on one device, with a seat more for each special card.
func (tb *table) dealing(specials ...game.Card) *table {
	return tb.playing(rulesFor(8+len(specials), specials...)).onOneDevice()
}

// crowding returns a table on one device, large enough for the Owl to be deadly.
func (tb *table) crowding(specials ...game.Card) *table {
	return tb.playing(rulesFor(21, specials...)).onOneDevice()
}

// secondNight sleeps through the first night, and lynches the last Villager.
func (tb *table) secondNight() *table { return tb.sleep().lynch(tb.dealt(game.Villager)[4]) }

// dawnsOn plays the rest of the night, in which the given seats must die.
func (tb *table) dawnsOn(dead ...game.Seat) *table {
	tb.until(game.Debate).silent = 0
	want(tb.t, "the dead", tb.board.Today().Deaths, game.SeatsOf(dead...))
	return tb
}

// acting wakes only the lowest living holder of each role that acts.
func (tb *table) acting(acts game.Acts) *table {
	var awake []game.Seat
	for role := range acts {
		awake = append(awake, (game.Holders(tb.cards, role) & tb.until(game.Dusk).board.Alive).Lowest())
	}
	return tb.wake(awake...).intend(acts)
}

// killing has the pack kill the first Villager.
func (tb *table) killing() game.Seat {
	victim := tb.the(game.Villager)
	tb.acting(game.Acts{game.Werewolf: victim}).dawnsOn(victim).intend(nil)
	return victim
}

// override has a role's captain pick one seat and act on another.
func (tb *table) override(role game.Card, pick, target game.Seat) Fault {
	captain := tb.the(role)
	at, _ := tb.acting(game.Acts{role: pick}).plan(&tb.board).StageOf(role)
	fault := tb.untilTurn(at).fault(captain, Overrode)
	tb.post(tb.at(captain), Choose, tb.row(captain, role, target))
	tb.until(game.Debate)
	return fault
}

// overriding returns the recipe in which a special card picks a Villager, and acts on the Seer.
func overriding(role game.Card) func(*table) vector {
	return func(tb *table) vector {
		tb = tb.dealing(role)
		if role != game.Owl {
			tb.secondNight()
		}
		return tb.judged(tb.override(role, tb.the(game.Villager), tb.the(game.Seer)))
	}
}

// foulingAt has a Villager, awake alone, act as another role in a turn that closes.
func (tb *table) foulingAt(at game.Stage, role game.Card) Fault {
	cheat := tb.the(game.Villager)
	fault := tb.wake(cheat).intend(nil).untilTurn(at).fault(cheat, Foul)
	tb.post(tb.at(cheat), Choose, tb.row(cheat, role, tb.the(game.Werewolf)))
	return fault
}

// blindingWithZero has k voters make every value of the next Blind zero.
func (tb *table) blindingWithZero() *table {
	tb.untilKind(Blind)
	for _, s := range tb.voters.List()[:tb.quorum] {
		tb.post(tb.at(s), Blind, make([]byte, len(tb.honest(tb.at(s)))))
	}
	return tb
}

func (tb *table) falseOutcome() vector {
	return tb.judged(Fault{Seat: game.NoSeat, Step: tb.step.number, Night: tb.board.Night(), Offence: FalseOutcome})
}

var auditRecipes = []recipe{
	{"overrode-pack", "The pack's captain kills a player that it did not pick.", func(tb *table) vector {
		return tb.judged(tb.override(game.Werewolf, tb.the(game.Villager), tb.the(game.Seer)))
	}},
	{"overrode-by-resting", "The pack's captain spares its pick.", func(tb *table) vector {
		return tb.judged(tb.override(game.Werewolf, tb.the(game.Villager), game.NoSeat))
	}},
	{"overrode-without-pick", "The pack's captain kills, though nobody was picked.", func(tb *table) vector {
		return tb.judged(tb.override(game.Werewolf, game.NoSeat, tb.the(game.Seer)))
	}},
	{"overrode-bodyguard", "The Bodyguard guards a player that he did not pick.", overriding(game.Bodyguard)},
	{"overrode-owl", "The Owl marks a player that it did not pick.", overriding(game.Owl)},
	{"overrode-deadly-owl", "The Deadly Owl kills a player that it did not pick.", func(tb *table) vector {
		tb = tb.crowding(game.Owl)
		return tb.judged(tb.override(game.Owl, tb.the(game.Villager), tb.the(game.Seer)))
	}},
	{"foul-in-swoop", "A Villager kills as the Deadly Owl. The table names it before anyone dies.", func(tb *table) vector {
		tb = tb.crowding(game.Owl)
		fault := tb.foulingAt(game.AtEarly, game.Owl)
		want(tb.t, "dawned", tb.until(game.Over).board.Today().Dawned, false)
		return tb.judged(fault)
	}},
	{"overrode-mythomaniac", "The Mythomaniac copies a player that he did not pick.", overriding(game.Mythomaniac)},
	{"overrode-higher-wolf", "The lower wolf sleeps. The higher is captain, and spares its pick.", func(tb *table) vector {
		captain := tb.dealt(game.Werewolf)[1]
		fault := tb.wake(captain).intend(game.Acts{game.Werewolf: tb.the(game.Seer)}).untilTurn(game.AtStrike).fault(captain, Overrode)
		tb.post(tb.at(captain), Choose, tb.row(captain, game.Werewolf, game.NoSeat))
		return tb.dawnsOn().judged(fault)
	}},
	{"captain-misses-turn", "The captain misses the Strike turn, and the kill is lost. That is no fault.", func(tb *table) vector {
		tb.picking(game.SecondBeat, tb.the(game.Seer)).untilTurn(game.AtStrike).silent |= game.SeatsOf(tb.the(game.Werewolf))
		return tb.dawnsOn().judged()
	}},
	{"foul-unrevealed", "The table names a foul, and nobody reveals.", func(tb *table) vector {
		fault := tb.fouling()
		return tb.until(game.Over).judgedWith(NewReveals(tb.Machine), tb.voters, fault)
	}},
	{"foul-blinded-away", "Two voices blind a foul with zero. The game is fouled, and only the audit says by whom.", func(tb *table) vector {
		fault := tb.fouling()
		return tb.blindingWithZero().until(game.Over).judged(fault)
	}},
	{"foul-in-aim", "A Villager guards, and the game is abandoned before the check.", func(tb *table) vector {
		tb = tb.dealing(game.Bodyguard).secondNight()
		return tb.judged(tb.foulingAt(game.AtAim, game.Bodyguard))
	}},
	{"foul-in-strike", "A Villager probes, and the game is abandoned before the check.", func(tb *table) vector {
		return tb.judged(tb.foulingAt(game.AtStrike, game.Seer))
	}},
	{"false-outcome", "Two voices blind with zero, so that the victim lives. It holds the Welcome card either way.", func(tb *table) vector {
		tb = lucky(func() *table { return three(tb.t).inFormat(2).bewitched() }, func(tb *table) bool {
			return tb.cards[tb.until(game.Evening).board.Welcome] != game.Werewolf
		})
		victim := tb.board.Welcome
		return tb.acting(game.Acts{game.Werewolf: victim}).blindingWithZero().dawnsOn().falseOutcome()
	}},
	{"false-mark", "A Blind of zeros marks seat 0, which is a suspect either way.", func(tb *table) vector {
		tb = tb.dealing(game.Owl).sleep()
		tb.mind = pickOn(0)
		return tb.blindingWithZero().untilKind(Defend).falseOutcome()
	}},
	{"false-ending", "A Blind of zeros ends a game that nobody has won.", func(tb *table) vector {
		tb = tb.dealing().secondNight().sleep()
		tb.mind = pickOn(tb.the(game.Villager))
		return tb.blindingWithZero().until(game.Over).falseOutcome()
	}},
	{"all-abstain", "Nobody nominates or votes, so that tie order names the suspects and the lynched.", func(tb *table) vector {
		return tb.sleep().lynch(game.NoSeat).judged()
	}},
	{"tied-vote", "Nobody votes, and tie order lynches the second suspect.", func(tb *table) vector {
		tb.sleep().mind = pickOn(tb.board.Welcome)
		tb.untilKind(Vote).lynch(game.NoSeat)
		want(tb.t, "the lynched", tb.board.Today().Lynched, tb.board.Today().Suspects[1])
		return tb.judged()
	}},
	{"two-deaths", "A bite and a probe both kill, and the lot gives the Welcome card to the higher seat.", func(tb *table) vector {
		return lucky(func() *table { return tb.dealing(game.Werehamster) }, func(tb *table) bool {
			victim, hamster := tb.the(game.Villager), tb.the(game.Werehamster)
			return tb.acting(game.Acts{game.Werewolf: victim, game.Seer: hamster}).dawnsOn(victim, hamster).board.Welcome == max(victim, hamster)
		}).judged()
	}},
	{"mark-on-victim", "The Owl marks the pack's victim, so that no mark is shown.", func(tb *table) vector {
		tb = tb.dealing(game.Owl)
		victim := tb.the(game.Villager)
		return tb.acting(game.Acts{game.Werewolf: victim, game.Owl: victim}).dawnsOn(victim).intend(nil).untilKind(Defend).judged()
	}},
	{"hamster-wins", "The Werehamster survives a bite, outlives the pack, and wins.", func(tb *table) vector {
		tb = tb.dealing(game.Werehamster)
		wolves := tb.dealt(game.Werewolf)
		tb.acting(game.Acts{game.Werewolf: tb.the(game.Werehamster)}).dawnsOn().lynch(wolves[0]).sleep().lynch(wolves[1])
		want(tb.t, "outcome", tb.outcome, Won)
		return tb.judged()
	}},
	{"wolves-win", "The Mythomaniac becomes a third wolf, which wins the game at dawn.", func(tb *table) vector {
		tb = tb.dealing(game.Mythomaniac)
		tb.killing()
		victim := tb.the(game.Seer)
		tb.lynch(tb.dealt(game.Villager)[1]).acting(game.Acts{game.Werewolf: victim, game.Mythomaniac: tb.the(game.Werewolf)}).dawnsOn(victim)
		want(tb.t, "outcome", tb.outcome, Won)
		return tb.judged()
	}},
	{"mythomaniac-seer", "The Mythomaniac becomes a Seer, and ends the game with card 2.", copying(game.Seer)},
	{"mythomaniac-neither", "The Mythomaniac hears \"neither\", and ends the game with card 9.", copying(game.Villager)},
}

// copying returns the recipe in which the Mythomaniac picks a card, and the village wins.
func copying(c game.Card) func(*table) vector {
	return func(tb *table) vector {
		tb = tb.dealing(game.Mythomaniac)
		wolves := tb.dealt(game.Werewolf)
		tb.sleep().lynch(wolves[0]).acting(game.Acts{game.Mythomaniac: tb.the(c)}).dawnsOn().lynch(wolves[1])
		want(tb.t, "outcome", tb.outcome, Won)
		return tb.judged()
	}
}

// lucky plays fresh tables under one nonce after another, until the lots fall as a recipe needs.
func lucky(fresh func() *table, play func(*table) (suits bool)) *table {
	for nonce := byte(0); ; nonce++ {
		if tb := fresh().amended(func(c *Charter) { c.Nonce[0] = nonce }); play(tb) {
			return tb
		}
	}
}
