// Package certlogtest holds every key of a table, so that a test can sign anything.
package certlogtest

import (
	"bytes"
	"crypto/ed25519"
	"slices"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/protocol"
)

// A Table is a game's voters and their keys.
type Table struct {
	*certlog.Voters
	Keys []ed25519.PrivateKey
}

// New returns a table of n voters. Tables with different nonces share their keys and nothing else.
func New(n int, nonce byte) Table {
	var c Table
	charter := &protocol.Charter{Format: protocol.NewestFormat, Nonce: [16]byte{nonce}}
	for s := range byte(n) {
		c.Keys = append(c.Keys, ed25519.NewKeyFromSeed(bytes.Repeat([]byte{s}, ed25519.SeedSize)))
		charter.Members = append(charter.Members, protocol.Member{Key: protocol.KeyOf(c.Keys[s])})
	}
	c.Voters = certlog.NewVoters(charter)
	return c
}

// Signed returns a statement that some voters have signed.
func Signed[S certlog.Statement](c Table, s S, by ...game.Seat) *certlog.QuorumCert[S] {
	m := &certlog.QuorumCert[S]{Statement: s}
	for _, voter := range by {
		m.Signers = m.Signers.With(voter, certlog.Sign(c.Voters, c.Keys[voter], s))
	}
	return m
}

// A Log is some lines, from the root. Its methods return longer copies.
type Log struct {
	Table
	Lines []certlog.Line
}

// Log returns the empty log.
func (c Table) Log() Log { return Log{c, []certlog.Line{c.Root()}} }

// Last returns the last line.
func (l Log) Last() *certlog.Line { return &l.Lines[len(l.Lines)-1] }

// Entries returns those that come after a shorter log.
func (l Log) Entries(after Log) (entries []certlog.Entry) {
	for _, line := range l.Lines[len(after.Lines):] {
		entries = append(entries, line.Entry)
	}
	return entries
}

// With adds any entry, signed by whoever then leads.
func (l Log) With(e certlog.Entry) Log {
	line := l.Last().Next(e)
	line.Entry.Signature = certlog.Sign(l.Voters, l.Keys[line.Leader], line.Ack)
	return Log{l.Table, append(slices.Clone(l.Lines), line)}
}

// Elect begins a term.
func (l Log) Elect(term uint32, leader game.Seat, by ...game.Seat) Log {
	return l.With(certlog.Entry{Term: term, LeaderCert: Signed(l.Table, certlog.Vote{Term: term, Candidate: leader, Last: l.Last().Ack}, by...)})
}

// Add adds an entry to the present term.
func (l Log) Add(data string) Log {
	return l.With(certlog.Entry{Term: l.Last().Ack.At.Term, Data: []byte(data)})
}

// Certify gives the last line a commit certificate.
func (l Log) Certify(by ...game.Seat) Log {
	l.Lines = slices.Clone(l.Lines)
	l.Last().Entry.CertifiedBy = &Signed(l.Table, l.Last().Ack, by...).Signers
	return l
}
