package p2p

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
)

// A glimpse is all that the Wi-Fi could tell of a frame, and its type besides.
type glimpse struct {
	at       time.Duration
	from, to string
	kind     frame.Type
	size     int
}

// overhear plays a night in the same room as ever, with cards dealt from the given seed.
func overhear(t *testing.T, settings api.Settings, seed uint64) (cards []game.Card, night []glimpse) {
	y := gather(t, settings, 8)
	cryptotest.SetGlobalRandom(t, seed)
	y.deal()
	dusk := y.now
	y.tap = func(from, to *phone, data []byte) bool {
		kind, _ := frame.TypeOf(data)
		night = append(night, glimpse{y.now.Sub(dusk), from.name, to.name, kind, len(data)})
		return true
	}
	y.playUntil("the dawn", func(g *api.Game) bool { return g.View.Board.Night() == 1 && g.View.Board.Today().Dawned })
	return y.cards, night
}

func TestANightsFramesAreTheSameWhateverTheCards(t *testing.T) {
	t.Run("by the book", func(t *testing.T) { compareNights(t, brisk) })
	t.Run("with house rules", func(t *testing.T) { compareNights(t, housed) })
}

func compareNights(t *testing.T, settings api.Settings) {
	var firstCards []game.Card
	var first []glimpse
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("deal ", seed), func(t *testing.T) {
			cards, night := overhear(t, settings, seed)
			if first == nil {
				firstCards, first = cards, night
				return
			}
			if slices.Equal(cards, firstCards) || len(night) == 0 {
				t.Fatalf("nothing to compare: the cards %v, and %d frames", cards, len(night))
			}
			for i := range min(len(night), len(first)) {
				if night[i] != first[i] {
					t.Fatalf("frame %d is %+v with %v, and %+v with %v", i, night[i], cards, first[i], firstCards)
				}
			}
			if len(night) != len(first) {
				t.Errorf("%d frames with %v, and %d with %v", len(night), cards, len(first), firstCards)
			}
		})
	}
}

func TestTheLogIsTheSameWhateverTheCards(t *testing.T) {
	var cards [2][]game.Card
	var logs [2]string
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("deal ", seed), func(t *testing.T) {
			y := gather(t, brisk, 8)
			cryptotest.SetGlobalRandom(t, seed)
			y.deal()
			y.playTo(1, game.Debate)
			cards[seed] = y.cards
			for _, p := range y.phones {
				logs[seed] += p.diary.String()
			}
		})
	}
	for _, event := range []string{`msg="link up"`, "msg=leader", "msg=waiting", "kind=shuffle", "kind=whisper", "phase=debate"} {
		if !strings.Contains(logs[0], event) {
			t.Errorf("the log has no %s", event)
		}
	}
	if slices.Equal(cards[0], cards[1]) || logs[0] != logs[1] {
		t.Errorf("with %v the log is\n%s\nand with %v\n%s", cards[0], logs[0], cards[1], logs[1])
	}
}
