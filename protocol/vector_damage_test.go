package protocol

import (
	"bytes"
	"slices"
	"strings"

	"github.com/fxamacker/cbor/v2"

	"lupus/game"
)

// The recipes of files that get no verdict. Each stops at its damage.

// shortest plays the shortest game that leaves a record.
func (tb *table) shortest() *table { return tb.untilKind(Open).giveUp() }

// soFar returns a record of the log as it stands, with no reveals.
func (tb *table) soFar() record {
	return record{Charter: tb.charter, Signatures: tb.signatures, Messages: slices.Clip(tb.applied)}
}

// rewritten returns a record of no messages, with the first run of some bytes replaced.
func (tb *table) rewritten(old, with string, r result) vector {
	return vector{bytes.Replace(tb.soFar().file(), []byte(old), []byte(with), 1), r}
}

func (tb *table) unfinished() vector { return vector{tb.soFar().file(), damage(InFile, 0, Unfinished)} }

// withCharterField returns a record of no messages, in whose charter one field is other CBOR.
func (tb *table) withCharterField(i int, field []byte, r result) vector {
	fields := must(decode[[]cbor.RawMessage](encode(tb.charter)))
	return tb.rewritten(string(encode(tb.charter)), string(encode(slices.Replace(fields, i, min(i+1, len(fields)), field))), r)
}

var (
	badHeader   = damage(InFile, 0, BadHeader)
	badEncoding = damage(InFile, 0, BadEncoding)
	badCharter  = damage(InFile, 0, BadCharter)
	newer       = result{Refusal: "newer"}
)

var fileRecipes = []recipe{
	{"no-magic", "It does not begin as a record does.", func(tb *table) vector {
		return tb.rewritten("lupus", "LUPUS", result{Refusal: "not-a-record"})
	}},
	{"later-file", "The file's version is a later one.", func(tb *table) vector { return tb.rewritten("/v2", "/v99", newer) }},
	{"later-format", "The charter's format is a later one.", func(tb *table) vector { return tb.withCharterField(0, encode(99), newer) }},
	{"later-format-with-map", "A later charter has a map from a float to null.", func(*table) vector {
		return vector{[]byte("lupus-record/v2\n\x84\x82\x03\xa1\xf9\x3c\x00\xf6\x80\x80\x80"), newer}
	}},
	{"later-format-with-tag", "A later charter has a tag.", func(*table) vector {
		return vector{[]byte("lupus-record/v2\n\x84\x82\x03\xc1\x00\x80\x80\x80"), badEncoding}
	}},
	{"later-card", "The deck has a card that is not yet defined.", func(tb *table) vector {
		return tb.withCharterField(2, encode([][]int{{0, 7}, {200, 1}}), newer)
	}},
	{"crlf", "The first line ends in CR LF.", func(tb *table) vector { return tb.rewritten("\n", "\r\n", badHeader) }},
	{"leading-zero", "The file's version is 02.", func(tb *table) vector { return tb.rewritten("/v2", "/v02", badHeader) }},
	{"format-0", "The charter's format is 0.", func(tb *table) vector {
		return tb.inFormat(1).withCharterField(0, encode(0), badEncoding)
	}},
	{"huge-integer", "The count of redeals is 2⁶³.", func(tb *table) vector { return tb.withCharterField(6, encode(uint64(1<<63)), badEncoding) }},
	{"huge-count", "The deck has 261 Villagers, which a byte would take for 5.", func(tb *table) vector {
		return tb.withCharterField(2, encode([][]int{{0, 261}, {1, 2}, {2, 1}}), badEncoding)
	}},
	{"not-utf-8", "The pace is not UTF-8.", func(tb *table) vector { return tb.withCharterField(5, []byte{0x61, 0xff}, badEncoding) }},
	{"deck-repeats", "The deck lists a card twice.", func(tb *table) vector {
		return tb.withCharterField(2, encode([][]int{{0, 5}, {1, 2}, {2, 1}, {2, 1}}), badEncoding)
	}},
	{"other-header", "A file of version 1 holds a game of format 2.", func(tb *table) vector { return tb.rewritten("/v2", "/v1", badHeader) }},
	{"cut-short", "The last byte is missing.", func(tb *table) vector { return vector{bytes.TrimSuffix(tb.soFar().file(), []byte{0x80}), badEncoding} }},
	{"trailing-byte", "A byte follows the record.", func(tb *table) vector { return vector{append(tb.soFar().file(), 0), badEncoding} }},
	{"long-integer", "The count of redeals is not in its shortest form.", func(tb *table) vector {
		return tb.withCharterField(6, []byte{0x18, 0}, badEncoding)
	}},
	{"null", "The nonces are null, not an empty array.", func(tb *table) vector { return tb.withCharterField(8, []byte{0xf6}, badEncoding) }},
	{"short-nonce", "One of the nonces has 15 bytes.", func(tb *table) vector {
		return tb.withCharterField(8, encode([][15]byte{{}}), badEncoding)
	}},
	{"deck-of-counts", "The deck has the form of format 1.", func(tb *table) vector {
		return tb.withCharterField(2, tenCounts{}.write(tb.charter.Deck), badEncoding)
	}},
	{"deck-out-of-order", "The deck's cards do not ascend.", func(tb *table) vector {
		return tb.withCharterField(2, encode([][]int{{1, 2}, {0, 5}, {2, 1}}), badEncoding)
	}},
	{"deck-with-zero", "The deck lists a card with a count of 0.", func(tb *table) vector {
		return tb.withCharterField(2, encode([][]int{{0, 5}, {1, 2}, {2, 1}, {3, 0}}), badEncoding)
	}},
	{"no-messages", "The charter is good, and nothing follows.", (*table).unfinished},
	{"no-ending", "One voice of the two needed has abandoned.", func(tb *table) vector {
		tb.untilKind(Open).call(2, Abandon)
		return tb.unfinished()
	}},
	{"abandoned-in-the-deal", "The game is abandoned before the last shuffle.", func(tb *table) vector {
		return tb.untilShuffleOf(6).giveUp().unfinished()
	}},
	{"false-shuffle", "The first shuffle's proof is of another deck.", func(tb *table) vector {
		p := tb.untilShuffleOf(2).at(2)
		tb.post(p, Shuffle, tb.shuffleOf(p, slices.Repeat(tb.deal.deck[:1], 8), p.seed))
		return tb.until(game.Evening).afterMisdeal()
	}},
	{"complaint", "A voice complains of a share.", func(tb *table) vector {
		p := tb.untilShuffleOf(2).at(2)
		tb.post(p, Shuffle, append([]byte{complains}, encode(complaint{Dealer: 3, Identity: p.identity.String()})...))
		return tb.until(game.Evening).afterMisdeal()
	}},
	{"false-dealing", "A voice posts another's dealing.", func(tb *table) vector {
		tb.untilKind(Share).post(tb.at(2), Share, tb.honest(tb.at(3)))
		return tb.until(game.Evening).afterMisdeal()
	}},
	{"weak-recipient", "A seat commits to a recipient of low order.", func(tb *table) vector {
		tb.post(tb.at(0), Commit, encode(commitBody{Recipient: lowOrder}))
		return tb.until(game.Evening).afterMisdeal()
	}},
	{"recipient-in-capitals", "A seat commits to a recipient in upper case.", misdealing(Commit, 0, func(_ *table, p *Player) []byte {
		return encode(commitBody{Recipient: strings.ToUpper(p.self.Recipient)})
	})},
	{"long-commit", "A byte follows a Commit's body.", misdealing(Commit, 0, overlong)},
	{"long-share", "A byte follows a dealer's envelopes.", misdealing(Share, 2, overlong)},
	{"long-shuffle", "A byte follows a voice's escrow.", misdealing(Shuffle, 2, overlong)},
	{"shuffle-of-another-tag", "A shuffle begins with the byte 2.", misdealing(Shuffle, 2, func(tb *table, p *Player) []byte {
		return append([]byte{2}, tb.honest(p)[1:]...)
	})},
	{"escrow-of-no-point", "A bot's escrow does not begin with a point.", func(tb *table) vector {
		tb.untilShuffleOf(1).escrowing(tb.at(1), bytes.Repeat([]byte{0xff}, 32+escrowContentsSize))
		return tb.until(game.Evening).afterMisdeal()
	}},
}

// misdealing returns the recipe in which a seat's move in the first step of a kind fails the deal.
func misdealing(k Kind, s game.Seat, body func(tb *table, p *Player) []byte) func(*table) vector {
	return func(tb *table) vector {
		p := tb.untilKind(k).at(s)
		tb.post(p, k, body(tb, p))
		return tb.until(game.Evening).afterMisdeal()
	}
}

// afterMisdeal adds a call that would count in the next step, had the deal gone on.
func (tb *table) afterMisdeal() vector {
	pause := message{Format: tb.charter.Format, Slot: Slot{Seat: 0, Step: tb.step.number + 1, Kind: Pause}}
	return tb.followedBy(signed(tb.at(0).signer, "message", tb.state, pause), AfterTheEnd)
}

// amending returns the recipe of a record of no messages, whose seats have signed a changed charter.
func amending(r result, amend func(*Charter)) func(*table) vector {
	return func(tb *table) vector {
		c, signatures := tb.signedCharter(amend)
		for s, m := range c.Members {
			if m.Key == identityKey {
				signatures[s] = anyonesSignature
			}
		}
		return vector{record{Charter: c, Signatures: signatures}.file(), r}
	}
}

func calling(name string) func(*table) vector {
	return amending(badCharter, func(c *Charter) { c.Members[0].Name = name })
}

// stacking returns the recipe of a charter with a number of bots, and a deck that the rules do not allow them.
func stacking(seats int, deck game.Deck) func(*table) vector {
	return func(tb *table) vector {
		tb.players = slices.Repeat(tb.players[:1], seats)
		return amending(badCharter, func(c *Charter) {
			c.Members, c.Deck, c.WiseOldMan = slices.Repeat(c.Members[:1], seats), deck, false
		})(tb)
	}
}

func twoPeopleOnAKey(c *Charter) { c.Members[0].Bot = false }

func keyOfSmallOrder(c *Charter) { c.Members[7].Key = identityKey }

var charterRecipes = []recipe{
	{"seat-too-few", "There are eight members for nine cards.", stacking(8, game.Deck{6, 2, 1})},
	{"25-seats", "There are 25 members.", stacking(25, game.Deck{21, 3, 1})},
	{"no-seer", "The deck has no Seer.", stacking(8, game.Deck{6, 2})},
	{"two-seers", "The deck has two Seers.", stacking(9, game.Deck{5, 2, 2})},
	{"one-freemason", "The deck has one Freemason.", stacking(9, game.Deck{5, 2, 1, game.Freemason: 1})},
	{"two-owls", "The deck has two Owls.", stacking(10, game.Deck{5, 2, 1, game.Owl: 2})},
	{"wise-old-man-at-nine", "A table of nine has the Wise Old Man.", func(tb *table) vector {
		return amending(badCharter, func(c *Charter) { c.WiseOldMan = true })(tb.playing(rulesFor(9)))
	}},
	{"negative-redeals", "The count of redeals is -1.", amending(badCharter, func(c *Charter) { c.Redeals = -1 })},
	{"long-pace", "The pace has 17 bytes.", amending(badCharter, func(c *Charter) { c.Pace = "seventeen letters" })},
	{"guest-twice", "A seat is listed twice among the guests.", amending(badCharter, func(c *Charter) { c.Guests = []Guest{{Seat: 2}, {Seat: 2}} })},
	{"guest-without-seat", "A guest's seat is past the last.", amending(badCharter, func(c *Charter) { c.Guests = []Guest{{Seat: 8}} })},
	{"nine-nonces", "There are more nonces than seats.", amending(badCharter, func(c *Charter) { c.Nonces = make([][16]byte, 9) })},
	{"two-people", "One key holds two people.", amending(badCharter, twoPeopleOnAKey)},
	{"small-order-key", "A member's key is the identity point, and its signature holds.", amending(badCharter, keyOfSmallOrder)},
	{"name-long", "A name has 21 code points.", calling("abcdefghijklmnopqrstu")},
	{"name-decomposed", "A name is not in NFC.", calling("Zoe\u0308")},
	{"name-spaces", "A name has two spaces in a row.", calling("Anna  Maria")},
	{"name-no-break-space", "A name has a space other than U+0020.", calling("Anna\u00a0Maria")},
	{"name-format-character", "A name has a character of category Cf.", calling("Mi\u200bna")},
	{"name-filler", "A name has a default ignorable letter.", calling("Mina\u3164")},
	{"name-only-marks", "A name has only a joiner and a mark.", calling("\u200d\u0301")},
	{"name-leading-space", "A name begins with a space.", calling(" Mina")},
	{"name-trailing-space", "A name ends with a space.", calling("Mina ")},
	{"name-control", "A name has a character of category Cc.", calling("Mi\x1bna")},
	{"name-private-use", "A name has a character of category Co.", calling("Mina\ue000")},
	{"name-line-separator", "A name has a character of category Zl, which is also white space.", calling("Mi\u2028na")},
	{"name-blank-braille", "A name has U+2800.", calling("Mina\u2800")},
	{"signature-too-many", "There are nine signatures.", func(tb *table) vector {
		return vector{record{Charter: tb.charter, Signatures: append(tb.signatures, tb.signatures[0])}.file(), badCharter}
	}},
	{"signature-too-few", "The last seat's signature is missing.", func(tb *table) vector {
		return vector{record{Charter: tb.charter, Signatures: tb.signatures[:7]}.file(), badCharter}
	}},
	{"false-signature", "The charter was changed after it was signed.", func(tb *table) vector {
		return tb.withCharterField(6, encode(1), badCharter)
	}},
}

// followedBy returns the log so far, and one message that does not count.
func (tb *table) followedBy(raw []byte, flaw Flaw) vector {
	r := tb.soFar()
	r.Messages = append(r.Messages, raw)
	return vector{r.file(), damage(InMessage, len(r.Messages), flaw)}
}

// refusing is followedBy, with a message for a player's next slot of a kind.
func (tb *table) refusing(p *Player, k Kind, body []byte, flaw Flaw) vector {
	slot, _ := p.slot(k)
	return tb.followedBy(p.sign(slot, body), flaw)
}

// altering returns the recipe of a record whose only message is seat 0's Commit, changed and signed.
func altering(flaw Flaw, alter func(*message)) func(*table) vector {
	return func(tb *table) vector {
		msg := parsed(tb.at(0).Outbox()[0].Bytes)
		alter(&msg)
		return tb.followedBy(signed(tb.at(0).signer, "message", tb.step.openedAt, msg), flaw)
	}
}

// misnumbering is refusing, with a call whose only flaw is its round.
func (tb *table) misnumbering(k Kind, body []byte) vector {
	slot, _ := tb.at(2).slot(k)
	slot.Round++
	return tb.followedBy(tb.at(2).sign(slot, body), SlotClosed)
}

// intruding returns the recipe in which a seat moves in the first step of a kind, which is not from it.
func intruding(k Kind) func(*table) vector {
	return func(tb *table) vector {
		return tb.first(k).refusing(tb.at((tb.all &^ tb.step.from).Lowest()), k, nil, SlotClosed)
	}
}

// padded returns a signed message or reveal with a byte after its CBOR, signed anew.
func padded(p *Player, label string, state Hash, raw []byte) []byte {
	body := append(slices.Clone(raw[:len(raw)-len(Signature{})]), 0)
	signature := Sign(p.signer, Digest(label, state[:], body))
	return append(body, signature[:]...)
}

func (tb *table) paused() *table {
	tb.call(0, Pause)
	return tb
}

var nobody = encode(game.Seats(0))

var messageRecipes = []recipe{
	{"message-junk", "A message is not CBOR.", func(tb *table) vector { return tb.followedBy(bytes.Repeat([]byte{0xff}, 80), Malformed) }},
	{"message-too-large", "A message has over 16,384 bytes.", altering(Malformed, func(m *message) { m.Body = make([]byte, formats[1].maxMessage) })},
	{"message-of-format-1", "A message names another format.", altering(WrongFormat, func(m *message) { m.Format = 1 })},
	{"message-early", "A message names the next step.", altering(WrongStep, func(m *message) { m.Slot.Step++ })},
	{"message-of-round-1", "A move has a round other than 0.", altering(SlotClosed, func(m *message) { m.Slot.Round++ })},
	{"message-of-no-seat", "A message names seat 8 of 8.", altering(SlotClosed, func(m *message) { m.Slot.Seat = 8 })},
	{"message-of-another-kind", "A Vote comes in the Commit step.", altering(SlotClosed, func(m *message) { m.Slot.Kind = Vote })},
	{"message-for-another", "A device signs for another's seat.", altering(WrongSigner, func(m *message) { m.Slot.Seat = 1 })},
	{"message-twice", "A move is logged twice.", func(tb *table) vector {
		tb.flush(tb.at(0))
		return tb.followedBy(tb.applied[0], SlotTaken)
	}},
	{"message-at-another-state", "A move is signed at the present state, not that at which its step opened.", func(tb *table) vector {
		tb.flush(tb.at(1))
		return tb.followedBy(signed(tb.at(0).signer, "message", tb.state, parsed(tb.at(0).Outbox()[0].Bytes)), WrongSigner)
	}},
	{"message-after-the-end", "A third voice abandons.", func(tb *table) vector { return tb.shortest().refusing(tb.at(6), Abandon, nil, AfterTheEnd) }},
	{"bot-shares", "A seat without a voice deals a share.", func(tb *table) vector { return tb.untilKind(Share).refusing(tb.at(0), Share, nil, SlotClosed) }},
	{"bot-opens", "A seat without a voice posts an Open.", func(tb *table) vector { return tb.untilKind(Open).refusing(tb.at(0), Open, nil, SlotClosed) }},
	{"bot-calls-time", "A seat without a voice calls time.", func(tb *table) vector { return tb.refusing(tb.at(0), TimeUp, nobody, SlotClosed) }},
	{"bot-abandons", "A seat without a voice abandons.", func(tb *table) vector { return tb.refusing(tb.at(0), Abandon, nil, SlotClosed) }},
	{"bot-hurries", "A seat without a voice hurries.", func(tb *table) vector { return tb.sleep().refusing(tb.at(0), Hurry, nil, SlotClosed) }},
	{"bot-approves", "A seat without a voice approves.", func(tb *table) vector {
		return tb.until(game.Evening).refusing(tb.at(0), Approve, encode(tb.spare(7).self), SlotClosed)
	}},
	{"shuffle-out-of-turn", "The device of seat 0 shuffles first, though its voice is not the lowest.", func(tb *table) vector {
		return tb.untilKind(Shuffle).refusing(tb.at(3), Shuffle, nil, SlotClosed)
	}},
	{"time-up-twice", "A voice calls time twice in a round.", func(tb *table) vector {
		tb.timeUp(tb.at(2))
		return tb.refusing(tb.at(2), TimeUp, nobody, SlotClosed)
	}},
	{"time-up-paused", "A voice calls time in a pause.", func(tb *table) vector {
		tb.call(0, Pause)
		return tb.refusing(tb.at(2), TimeUp, nobody, SlotClosed)
	}},
	{"time-up-in-open", "A voice calls time in an Open.", func(tb *table) vector { return tb.untilKind(Open).refusing(tb.at(2), TimeUp, nobody, SlotClosed) }},
	{"time-up-of-no-seat", "A time-up lists seat 8 of 8.", func(tb *table) vector { return tb.refusing(tb.at(2), TimeUp, encode(game.SeatsOf(8)), Malformed) }},
	{"pause-with-body", "A pause has a body.", func(tb *table) vector { return tb.refusing(tb.at(0), Pause, []byte{0}, Malformed) }},
	{"pause-65", "A step has one pause too many.", func(tb *table) vector {
		for range maxPauses {
			tb.call(0, Pause)
			tb.call(1, Resume)
		}
		return tb.refusing(tb.at(0), Pause, nil, SlotClosed)
	}},
	{"resume-unpaused", "A seat resumes with no pause.", func(tb *table) vector { return tb.refusing(tb.at(0), Resume, nil, SlotClosed) }},
	{"hurry-in-the-deal", "A voice hurries outside the debate.", func(tb *table) vector { return tb.refusing(tb.at(2), Hurry, nil, SlotClosed) }},
	{"abandon-twice", "A voice abandons twice in one light.", func(tb *table) vector {
		tb.call(2, Abandon)
		return tb.refusing(tb.at(2), Abandon, nil, SlotClosed)
	}},
	{"back-unsought", "A seat that is neither away nor sought calls Back.", func(tb *table) vector { return tb.refusing(tb.at(0), Back, nil, SlotClosed) }},
	{"back-replayed", "A seat's second Back in a step has round 0.", func(tb *table) vector {
		spare := tb.until(game.Evening).spare(7)
		tb.approveBy(spare, 2)
		tb.call(7, Back)
		back := tb.applied[len(tb.applied)-1]
		tb.approveBy(spare, 2)
		return tb.followedBy(back, SlotClosed)
	}},
	{"approval-in-the-deal", "A voice approves before the cards are told.", func(tb *table) vector {
		return tb.untilKind(Open).refusing(tb.at(2), Approve, encode(tb.spare(7).self), SlotClosed)
	}},
	{"approval-25", "A voice approves once too often in a step.", func(tb *table) vector {
		spare := tb.until(game.Evening).spare(7)
		tb.approveBy(spare, slices.Repeat([]game.Seat{2}, maxApprovals)...)
		return tb.refusing(tb.at(2), Approve, encode(spare.self), SlotClosed)
	}},
	{"approval-of-small-order-key", "An application's key is the identity point.", approving(func(a *Application) { a.Key = identityKey })},
	{"approval-of-respelt-key", "An application's key has a y that is not reduced.", approving(func(a *Application) { a.Key = hexKey("f0", "ff", "7f") })},
	{"approval-of-weak-recipient", "An application's recipient is of low order.", approving(func(a *Application) { a.Recipient = lowOrder })},
	{"old-holder-moves", "A seat's original device makes a move after the seat has moved.", func(tb *table) vector {
		old, _ := tb.until(game.Evening).handOver(3)
		return tb.refusing(old, Ready, nil, WrongSigner)
	}},
	{"newcomer-calls-time", "A voice's newcomer calls time.", func(tb *table) vector {
		_, spare := tb.until(game.Evening).handOver(3)
		return tb.refusing(spare, TimeUp, nobody, WrongSigner)
	}},
	{"newcomer-blinds", "A voice's newcomer posts a Blind.", func(tb *table) vector {
		_, spare := tb.bewitched().until(game.Evening).handOver(3)
		return tb.wake().untilKind(Blind).refusing(spare, Blind, nil, WrongSigner)
	}},
	{"message-trailing-byte", "A byte follows a message's CBOR, under its signature.", func(tb *table) vector {
		return tb.followedBy(padded(tb.at(0), "message", tb.step.openedAt, tb.at(0).Outbox()[0].Bytes), Malformed)
	}},
	{"bot-blinds", "A seat without a voice posts a Blind.", intruding(Blind)},
	{"nomination-out-of-turn", "A seat nominates in another's step.", intruding(Nominate)},
	{"defence-of-no-suspect", "A seat defends in a suspect's step.", intruding(Defend)},
	{"suspect-votes", "A suspect votes.", intruding(Vote)},
	{"greeting-of-no-newcomer", "A seat that has not moved greets.", intruding(Greet)},
	{"ghost-is-ready", "The lynched seat says that it is ready.", func(tb *table) vector {
		ghost := tb.the(game.Villager)
		return tb.sleep().lynch(ghost).refusing(tb.at(ghost), Ready, nil, SlotClosed)
	}},
	{"time-up-in-blind", "A voice calls time in a Blind.", func(tb *table) vector { return tb.first(Blind).refusing(tb.at(2), TimeUp, nobody, SlotClosed) }},
	{"time-up-of-round-1", "A time-up has the next round.", func(tb *table) vector { return tb.misnumbering(TimeUp, nobody) }},
	{"pause-of-round-1", "A pause has the next round.", func(tb *table) vector { return tb.misnumbering(Pause, nil) }},
	{"resume-of-round-2", "A Resume has the next round.", func(tb *table) vector { return tb.paused().misnumbering(Resume, nil) }},
	{"hurry-of-round-1", "A hurry has a round other than 0.", func(tb *table) vector { return tb.sleep().misnumbering(Hurry, nil) }},
	{"abandon-of-round-1", "An Abandon has a round other than 0.", func(tb *table) vector { return tb.misnumbering(Abandon, nil) }},
	{"approval-of-round-1", "A voice's first approval has round 1.", func(tb *table) vector {
		return tb.until(game.Evening).misnumbering(Approve, encode(tb.spare(7).self))
	}},
	{"pause-paused", "A seat pauses in a pause.", func(tb *table) vector { return tb.paused().refusing(tb.at(1), Pause, nil, SlotClosed) }},
	{"hurry-twice", "A voice hurries twice.", func(tb *table) vector {
		tb.sleep().call(2, Hurry)
		return tb.refusing(tb.at(2), Hurry, nil, SlotClosed)
	}},
	{"resume-with-body", "A Resume has a body.", func(tb *table) vector { return tb.paused().refusing(tb.at(0), Resume, []byte{0}, Malformed) }},
	{"hurry-with-body", "A hurry has a body.", func(tb *table) vector { return tb.sleep().refusing(tb.at(2), Hurry, []byte{0}, Malformed) }},
	{"abandon-with-body", "An Abandon has a body.", func(tb *table) vector { return tb.refusing(tb.at(2), Abandon, []byte{0}, Malformed) }},
	{"back-with-body", "A Back has a body.", func(tb *table) vector {
		tb.until(game.Evening).callTime(game.SeatsOf(7), 2, 3)
		return tb.refusing(tb.at(7), Back, []byte{0}, Malformed)
	}},
	{"time-up-trailing-byte", "A byte follows a time-up's set.", func(tb *table) vector { return tb.refusing(tb.at(2), TimeUp, []byte{0, 0}, Malformed) }},
	{"approval-trailing-byte", "A byte follows an application.", func(tb *table) vector {
		return tb.until(game.Evening).refusing(tb.at(2), Approve, append(encode(tb.spare(7).self), 0), Malformed)
	}},
	{"approval-of-no-seat", "An application is for seat 8 of 8.", approving(func(a *Application) { a.Seat = 8 })},
	{"approval-of-no-point", "An application's key is not on the curve.", approving(func(a *Application) { a.Key = hexKey("02", "00", "") })},
	{"approval-in-capitals", "An application's recipient is in upper case.", approving(func(a *Application) { a.Recipient = strings.ToUpper(a.Recipient) })},
	{"approval-of-no-recipient", "An application's recipient has a wrong checksum.", approving(func(a *Application) {
		a.Recipient = a.Recipient[:61] + map[bool]string{true: "p", false: "q"}[a.Recipient[61] == 'q']
	})},
	{"sleeper-moves", "A seat that missed the Dusk turn whispers.", func(tb *table) vector {
		return tb.wake(0).until(game.FirstBeat).refusing(tb.at(1), Whisper, nil, SlotClosed)
	}},
}

func approving(alter func(*Application)) func(*table) vector {
	return func(tb *table) vector {
		a := tb.until(game.Evening).spare(7).self
		alter(&a)
		return tb.refusing(tb.at(2), Approve, encode(a), Malformed)
	}
}

// revealing returns a finished game with the given reveals, of which the last does not count.
func (tb *table) revealing(flaw Flaw, reveals ...[]byte) vector {
	r := tb.soFar()
	r.Reveals = reveals
	return vector{r.file(), damage(InReveal, len(reveals), flaw)}
}

func alteringReveal(flaw Flaw, alter func(*reveal)) func(*table) vector {
	return func(tb *table) vector { return tb.shortest().revealing(flaw, alteredReveal(tb.at(2), alter)) }
}

func revealingInOrder(flaw Flaw, first, second game.Seat) func(*table) vector {
	return func(tb *table) vector {
		return tb.shortest().revealing(flaw, tb.at(first).Reveal(), tb.at(second).Reveal())
	}
}

var revealRecipes = []recipe{
	{"reveal-of-six-fields", "A reveal has the fields of format 1.", func(tb *table) vector {
		p := tb.shortest().at(2)
		return tb.revealing(Malformed, formats[1].signReveal(p.signer, tb.state, revealOf(p)))
	}},
	{"reveal-of-format-1", "A reveal names another format.", alteringReveal(WrongFormat, func(r *reveal) { r.Format = 1 })},
	{"reveal-of-a-bot", "A seat without a voice reveals.", alteringReveal(SlotClosed, func(r *reveal) { r.Seat = 1 })},
	{"reveal-false-share", "A voice signs a share that is not its own.", alteringReveal(FalseShare, func(r *reveal) { r.Share[0]++ })},
	{"reveal-at-another-head", "A reveal is signed at an earlier state.", func(tb *table) vector {
		p := tb.shortest().at(2)
		return tb.revealing(WrongSigner, tb.format.signReveal(p.signer, tb.step.openedAt, revealOf(p)))
	}},
	{"reveal-unreduced-share", "A voice's share has the group order added.", alteringReveal(FalseShare, func(r *reveal) { r.Share = [32]byte(unreduced(r.Share[:])) })},
	{"reveal-trailing-byte", "A byte follows a reveal's CBOR, under its signature.", func(tb *table) vector {
		p := tb.shortest().at(2)
		return tb.revealing(Malformed, padded(p, "reveal", tb.state, p.Reveal()))
	}},
	{"reveal-twice", "A reveal is repeated.", revealingInOrder(SlotTaken, 2, 2)},
	{"reveals-descend", "The reveals are out of order.", revealingInOrder(OutOfOrder, 3, 2)},
}
