package sealed

import (
	"math/bits"
	"slices"
	"sync"

	"filippo.io/edwards25519"
)

// bucketsFrom is the length from which byBuckets beats the library's method.
const bucketsFrom = 256

// byBuckets evaluates a long, merged and public sum by Pippenger's method. For
// each place of the scalars' digits, it sorts the points into a bucket for each
// digit, so that a point costs one addition a place and no multiples.
func (s sum) byBuckets() edwards25519.Point {
	width := min(bits.Len(uint(len(s)))*2/3+1, 15)
	places := digitCount(width)
	digits := make([]int16, places*len(s)) // place by place
	ofOne := make([]int16, 0, places)
	for i, m := range s {
		for place, digit := range m.x.digits(ofOne, width) {
			digits[place*len(s)+i] = digit
		}
	}

	_, points := s.operands()
	addends := addendsOf(points)

	byPlace := make([]accumulator, places)
	spare := sync.Pool{New: func() any { return new(make(buckets, 1<<(width-1)+1)) }}
	inParallel(places, func(place int) {
		bs := spare.Get().(*buckets)
		byPlace[place] = bs.total(digits[place*len(s):], addends)
		spare.Put(bs)
	})

	result := emptyAccumulator
	for _, total := range slices.Backward(byPlace) {
		result.double(width)
		result.addAccumulator(&total)
	}
	return result.edwards()
}

// buckets has one for each magnitude of a digit.
type buckets []struct {
	accumulator
	used bool
}

// total returns Σ digits[i]·addends[i].
func (bs buckets) total(digits []int16, addends []addend) accumulator {
	clear(bs)
	highest := int16(0)
	for i := range addends {
		digit := digits[i]
		if digit == 0 {
			continue
		}
		magnitude := max(digit, -digit)
		highest = max(highest, magnitude)
		if b := &bs[magnitude]; b.used {
			b.addSigned(&addends[i], digit)
		} else {
			b.setSigned(&addends[i], digit)
			b.used = true
		}
	}
	// Adding up the running totals from the top counts bucket d just d times.
	running, total := emptyAccumulator, emptyAccumulator
	for digit := highest; digit > 0; digit-- {
		if bs[digit].used {
			running.addAccumulator(&bs[digit].accumulator)
		}
		total.addAccumulator(&running)
	}
	return total
}
