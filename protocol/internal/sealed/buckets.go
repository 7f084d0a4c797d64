package sealed

import (
	"math/bits"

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

	byPlace := make([]bucket, places)
	inParallel(places, func(place int) {
		buckets := make([]bucket, 1<<(width-1)+1)
		for i, m := range s {
			if digit := digits[i*places+place]; digit > 0 {
				buckets[digit].add(&m.p.e)
			} else if digit < 0 {
				buckets[-digit].subtract(&m.p.e)
			}
		}
		// Adding up the running totals from the top counts bucket d just d times.
		var running bucket
		for digit := len(buckets) - 1; digit > 0; digit-- {
			running.pour(&buckets[digit])
			byPlace[place].pour(&running)
		}
	})

	result := bucket{identity.e, true}
	for place := places - 1; place >= 0; place-- {
		for range width {
			result.total.Double(&result.total)
		}
		result.pour(&byPlace[place])
	}
	return result.total
}

// A bucket adds up points, and spends nothing on the first.
type bucket struct {
	total edwards25519.Point
	used  bool
}

func (b *bucket) add(p *edwards25519.Point) {
	if b.used {
		b.total.Add(&b.total, p)
	} else {
		b.total, b.used = *p, true
	}
}

func (b *bucket) subtract(p *edwards25519.Point) {
	if b.used {
		b.total.Subtract(&b.total, p)
	} else {
		b.total.Negate(p)
		b.used = true
	}
}

func (b *bucket) pour(from *bucket) {
	if from.used {
		b.add(&from.total)
	}
}
