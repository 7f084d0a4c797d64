package sealed

import (
	"errors"
	"testing"
)

func TestDealingGaveEachSeatItsShare(t *testing.T) {
	post, shares := Deal(at(0), seedOf(0), 3, 5)
	d, claim, err := ReadDealing(at(0), 3, post)
	accept(t, claim, err)
	for seat := range shares {
		for owner, s := range shares {
			if got := d.Gave(seat, s); got != (seat == owner) {
				t.Errorf("Gave(%d, share %d) is %v", seat, owner, got)
			}
		}
	}
	unreduced := Share(alias(shares[0][:], 1, groupOrder))
	if _, ok := SumShares([]Share{shares[1], unreduced}); ok || d.Gave(0, unreduced) {
		t.Error("a share that is not canonical was accepted")
	}
}

func TestDealingHasExactlyKCommitments(t *testing.T) {
	const k = 3
	for _, posted := range []int{k - 1, k + 1} {
		tr := &transcript{statement: dealStatement(at(0), k)}
		for range posted {
			tr.writePoints(generator)
		}
		_, _, err := ReadDealing(at(0), k, logarithm(generator).prove(tr, seedOf(0), one))
		if !errors.Is(err, errLength) && !errors.Is(err, errEncoding) {
			t.Errorf("%d commitments: got %v", posted, err)
		}
	}
}

func TestLastDealerCannotChooseTheKey(t *testing.T) {
	wanted := natural(42)
	rogue := generator.mul(wanted).sub(newTable(t, 3).y)
	tr := &transcript{statement: dealStatement(at(3), 2)}
	tr.writePoints(rogue, generator)
	claim, err := claimOf(ReadDealing(at(3), 2, logarithm(rogue).prove(tr, seedOf(3), wanted)))
	refuse(t, claim, err, 0)
}

func TestAnyKSharesRebuildTheSecret(t *testing.T) {
	tab := newTable(t, 5)
	for subset := range 1 << 5 {
		var revealed []SeatShare
		seats := 0
		for seat, s := range tab.shares {
			wrong := SeatShare{seat, tab.shares[(seat+1)%5]}
			revealed = append(revealed, wrong, SeatShare{-1, s}, SeatShare{5, s})
			if subset>>seat&1 == 1 {
				revealed = append(revealed, SeatShare{seat, s}, SeatShare{seat, s})
				seats++
			}
		}
		secret, err := tab.Rebuild(revealed)
		if (err == nil) != (seats >= 3) {
			t.Errorf("seats %05b: got %v", subset, err)
		}
		if err == nil && !generator.mul(secret.x).equal(tab.y) {
			t.Errorf("seats %05b rebuild the wrong secret", subset)
		}
	}
}

func TestFewerThanKSharesMissTheSecret(t *testing.T) {
	tab := newTable(t, 5)
	two := []scalar{reduce(tab.shares[0][:]), reduce(tab.shares[1][:])}
	if dot(lagrange([]int{0, 1}), two) == tab.secret.x {
		t.Error("the polynomial's degree is too low")
	}
}
