// Statement: I know scalars w₀, w₁, … that satisfy every equation of a public
// list, each of the form P = Σ wᵢ·Bᵢ.
//
// This is Schnorr's proof for any linear relation, and all the proofs but
// Choose are instances of it. The prover draws a nonce nᵢ for each wᵢ, commits
// to T = Σ nᵢ·Bᵢ for each equation, and answers the challenge x with
// zᵢ = nᵢ + x·wᵢ. The verifier checks T + x·P = Σ zᵢ·Bᵢ for each equation.

package sealed

type relation struct {
	unknowns  int
	equations []equation
}

// An equation says that image is the sum of the products.
type equation struct {
	image    sum
	products []product
}

// A product is an unknown scalar, named by its place in the witness, times a
// public base.
type product struct {
	unknown int
	base    sum
}

// declare adds n unknowns to the witness and returns the place of the first.
func (rel *relation) declare(n int) int {
	rel.unknowns += n
	return rel.unknowns - n
}

func (rel *relation) require(image sum, products ...product) {
	rel.equations = append(rel.equations, equation{image, products})
}

// logarithm is the relation p = w·G.
func logarithm(p *point) *relation {
	rel := new(relation)
	rel.require(just(p), product{rel.declare(1), just(generator)})
	return rel
}

// at returns the right side of e with ws for the unknowns.
func (e equation) at(ws []scalar) (s sum) {
	for _, p := range e.products {
		s = s.plus(ws[p.unknown], p.base)
	}
	return s
}

// commitment returns the T that the verifier expects, Σ zᵢ·Bᵢ − x·P.
func (e equation) commitment(x scalar, responses []scalar) sum {
	return e.at(responses).plus(x.neg(), e.image)
}

// prove ends t's post with the commitments and the responses, and returns it.
func (rel *relation) prove(t *transcript, seed Seed, witness ...scalar) []byte {
	nonces := t.secrets("nonces", seed, witness...).scalars(rel.unknowns)
	for _, e := range rel.equations {
		t.writePoints(e.at(nonces).secret())
	}
	x := t.challenge()
	for i, nonce := range nonces {
		t.writeScalars(nonce.add(x.mul(witness[i])))
	}
	return t.post
}

// read reads what prove wrote, and closes r.
func (rel *relation) read(r *reader) (Claim, error) {
	commitments := r.points(len(rel.equations))
	x := r.challenge()
	responses := r.scalars(rel.unknowns)
	zeros := make([]sum, len(rel.equations))
	for i, e := range rel.equations {
		zeros[i] = just(commitments[i]).plus(one.neg(), e.commitment(x, responses))
	}
	return r.claim(zeros...)
}
