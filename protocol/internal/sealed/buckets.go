package sealed

import (
	"math/bits"
	"slices"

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
	digits := make([]int16, 0, len(s)*places)
	for _, m := range s {
		digits = m.x.digits(digits, width)
	}

	_, points := s.operands()
	addends := addendsOf(points)

	byPlace := make([]accumulator, places)
	inParallel(places, func(place int) {
		buckets := slices.Repeat([]accumulator{emptyAccumulator}, 1<<(width-1)+1)
		highest := int16(0)
		for i := range addends {
			digit := digits[i*places+place]
			highest = max(highest, digit, -digit)
			if digit > 0 {
				buckets[digit].add(&addends[i])
			} else if digit < 0 {
				negated := addends[i].negated()
				buckets[-digit].add(&negated)
			}
		}
		// Adding up the running totals from the top counts bucket d just d times.
		running, total := emptyAccumulator, emptyAccumulator
		for digit := highest; digit > 0; digit-- {
			running.addAccumulator(&buckets[digit])
			total.addAccumulator(&running)
		}
		byPlace[place] = total
	})

	result := emptyAccumulator
	for _, total := range slices.Backward(byPlace) {
		for range width {
			result.addAccumulator(&result)
		}
		result.addAccumulator(&total)
	}
	return result.edwards()
}
