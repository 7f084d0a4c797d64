package certlog_test

import (
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/certlog/certlogtest"
	"lupus/p2p/internal/wire"
)

var (
	table = certlogtest.New(5, 0)
	base  = table.Log().Elect(2, 0, 0, 1, 2).Add("a").Certify(0, 1, 2)
)

func holding(log certlogtest.Log) *certlog.Log {
	l := certlog.New(table.Voters)
	l.Commit(log.Lines[1:])
	return l
}

func TestAnEntryCountsOnlyIfAllOfItIsProved(t *testing.T) {
	good := base.Add("b").Certify(1, 2, 3)
	spoil := func(change func(*certlog.Entry)) certlogtest.Log {
		l := base.Add("b").Certify(1, 2, 3)
		change(&l.Last().Entry)
		return l
	}
	leaderCert := func(b certlog.Vote) *certlog.LeaderCert { return certlogtest.Signed(table, b, 1, 2, 3) }
	next := certlog.Vote{Term: 3, Candidate: 1, Last: base.Last().Ack}
	for name, c := range map[string]struct {
		log    certlogtest.Log
		counts bool
	}{
		"certified":                   {good, true},
		"certified by a later entry":  {base.Add("b").Add("c").Certify(0, 3, 4), true},
		"certified in a later term":   {base.Add("b").Elect(4, 3, 2, 3, 4).Certify(0, 3, 4), true},
		"not certified":               {base.Add("b"), false},
		"too few acknowledgements":    {base.Add("b").Certify(0, 1), false},
		"too many acknowledgements":   {base.Add("b").Certify(0, 1, 2, 3), false},
		"a signature short":           {spoil(func(e *certlog.Entry) { e.CertifiedBy.Signatures = e.CertifiedBy.Signatures[:2] }), false},
		"a seat that is no voter":     {spoil(func(e *certlog.Entry) { e.CertifiedBy.Seats = game.SeatsOf(1, 2, 9) }), false},
		"another entry's certificate": {spoil(func(e *certlog.Entry) { e.CertifiedBy = base.Last().Entry.CertifiedBy }), false},
		"another game's certificate": {spoil(func(e *certlog.Entry) {
			e.CertifiedBy = &certlogtest.Signed(certlogtest.New(5, 1), good.Last().Ack, 1, 2, 3).Signers
		}), false},
		"not signed by the leader":              {spoil(func(e *certlog.Entry) { e.Signature = e.CertifiedBy.Signatures[0] }), false},
		"empty":                                 {base.Add("").Certify(1, 2, 3), false},
		"too large":                             {base.Add(strings.Repeat("x", certlog.MaxEntry+1)).Certify(1, 2, 3), false},
		"a term with no leader certificate":     {base.With(certlog.Entry{Term: 3, Data: []byte("b")}).Certify(1, 2, 3), false},
		"too few votes":                         {base.Elect(3, 1, 1, 2).Certify(1, 2, 3), false},
		"an old term again":                     {base.Elect(2, 1, 1, 2, 3).Certify(1, 2, 3), false},
		"a leader certificate with data":        {base.With(certlog.Entry{Term: 3, Data: []byte("b"), LeaderCert: leaderCert(next)}).Certify(1, 2, 3), false},
		"a leader certificate for another term": {base.With(certlog.Entry{Term: 4, LeaderCert: leaderCert(next)}).Certify(1, 2, 3), false},
		"a leader certificate for a longer log": {base.With(certlog.Entry{Term: 3, LeaderCert: leaderCert(certlog.Vote{Term: 3, Candidate: 1, Last: good.Last().Ack})}).Certify(1, 2, 3), false},
	} {
		l := holding(base)
		l.Offer(certlog.Excerpt{After: base.Last().Ack.At.Index, Entries: c.log.Entries(base)})
		if want := map[bool]certlogtest.Log{true: c.log, false: base}[c.counts]; l.Head() != want.Last().Ack {
			t.Errorf("%s: the log has %d entries", name, l.Len())
		}
	}
}

func TestAnyLogIsServedInFramesThatProveThemselves(t *testing.T) {
	long := base
	for i := range 30 {
		long = long.Add(strings.Repeat("x", certlog.MaxEntry-i))
		if i%4 == 1 {
			long = long.Certify(2, 3, 4)
		}
	}
	source, straggler := holding(long), certlog.New(table.Voters)
	for frames := 0; straggler.Head() != source.Head(); frames++ {
		sent := wire.Encode(source.Excerpt(straggler.Head()))
		e, err := wire.Decode[certlog.Excerpt](sent)
		had := straggler.Len()
		straggler.Offer(e)
		if err != nil || straggler.Len() == had || len(sent) > certlog.MaxRun+4096 {
			t.Fatalf("frame %d, of %d bytes, takes it from %d to %d: %v", frames, len(sent), had, straggler.Len(), err)
		}
	}
}

// In each case seat 2 has helped both halves of the table.
func TestTwoCertifiedLogsNameTheVoterWhoSignedBoth(t *testing.T) {
	led := base.Elect(3, 2, 0, 1, 2)
	for name, logs := range map[string][2]certlogtest.Log{
		"it led, and signed two entries":   {led.Add("b").Certify(0, 1, 2), led.Add("c").Certify(2, 3, 4)},
		"and one side has gone further":    {led.Add("b").Certify(0, 1, 2), led.Add("c").Add("d").Elect(4, 3, 2, 3, 4).Certify(2, 3, 4)},
		"it voted twice":                   {base.Elect(3, 1, 0, 1, 2).Certify(0, 1, 2), base.Elect(3, 3, 2, 3, 4).Add("c").Certify(2, 3, 4)},
		"it voted to forget an entry":      {base.Add("b").Certify(0, 1, 2), base.Elect(3, 3, 2, 3, 4).Certify(2, 3, 4)},
		"and that was several leaders ago": {base.Add("b").Certify(0, 1, 2), base.Elect(3, 3, 2, 3, 4).Add("c").Elect(5, 4, 2, 3, 4).Certify(2, 3, 4)},
	} {
		earlier, later := holding(logs[0]), holding(logs[1])
		earlier.Offer(later.Excerpt(earlier.Head()))
		later.HearEquivocations(earlier.Equivocations())
		for _, l := range []*certlog.Log{earlier, later} {
			if p := l.Equivocations(); len(p) != 1 || p[0].Voter != 2 {
				t.Errorf("%s: the equivocations are %+v", name, p)
			}
		}
		if earlier.Head() != logs[0].Last().Ack {
			t.Errorf("%s: a log has changed sides", name)
		}
	}
}

func TestALeaderCertSeenBeforeTheCommitCertThatItContradicts(t *testing.T) {
	l := holding(base)
	l.Observe(base.Elect(3, 3, 2, 3, 4).Lines[len(base.Lines):], nil)
	if len(l.Equivocations()) != 0 {
		t.Fatal("an election alone is no fault")
	}
	l.Commit(base.Add("b").Certify(0, 1, 2).Lines[1:])
	if len(l.Equivocations()) != 1 {
		t.Errorf("the equivocations are %+v", l.Equivocations())
	}
}

func TestNobodyIsAccusedOfWhatAnHonestVoterSigns(t *testing.T) {
	ack := func(voter game.Seat, l certlogtest.Log) certlog.SignedStatement {
		return certlog.SignedStatement{Ack: l.Last().Ack, Signature: certlog.Sign(table.Voters, table.Keys[voter], l.Last().Ack)}
	}
	vote := func(term uint32, candidate game.Seat, l certlogtest.Log) certlog.SignedStatement {
		b := certlog.Vote{Term: term, Candidate: candidate, Last: l.Last().Ack}
		return certlog.SignedStatement{Vote: &b, Signature: certlog.Sign(table.Voters, table.Keys[1], b)}
	}
	b, c, next := base.Add("b"), base.Add("c"), base.Elect(3, 3, 2, 3, 4)
	for name, statements := range map[string][2]certlog.SignedStatement{
		"one ack twice":                    {ack(1, b), ack(1, b)},
		"two acks in a row":                {ack(1, base), ack(1, b)},
		"one index in two terms":           {ack(1, b), ack(1, next)},
		"one vote twice":                   {vote(3, 0, b), vote(3, 0, b)},
		"votes in two terms":               {vote(3, 0, b), vote(4, 2, b)},
		"a vote for as good a log":         {ack(1, b), vote(3, 0, b)},
		"a vote for a later and short log": {ack(1, b.Add("c")), vote(4, 0, next)},
		"a vote, then that leader's entry": {ack(1, next), vote(3, 3, base)},
		"the same, the other way round":    {vote(3, 3, base), ack(1, next)},
		"another voter's second signature": {ack(1, b), ack(2, c)},
		"another voter's first signature":  {ack(2, b), ack(1, c)},
	} {
		l := holding(base)
		l.HearEquivocations([]certlog.Equivocation{{Voter: 1, Statements: statements}})
		if len(l.Equivocations()) > 0 {
			t.Errorf("%s: accused", name)
		}
	}

	l := holding(base)
	l.Offer(certlog.Excerpt{LeaderCerts: []*certlog.LeaderCert{nil, {Statement: *vote(2, 3, base).Vote, Signers: certlog.Signers{Seats: game.SeatsOf(0)}}}})
	if len(l.Equivocations()) > 0 {
		t.Error("accused by a leader certificate that nobody has signed")
	}
}
