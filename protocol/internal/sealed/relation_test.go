package sealed

import "testing"

// Whoever knows the challenge before committing can prove anything.
func TestChallengeComesAfterTheCommitments(t *testing.T) {
	rel := logarithm(generators(1)[0])
	statement := hash("test")
	x, responses := (&transcript{statement: statement}).challenge(), []scalar{natural(5)}

	long := &transcript{statement: statement}
	long.writePoints(rel.equations[0].commitment(x, responses).public())
	long.writeScalars(responses...)
	claim, err := rel.read(newReader(statement, long.post))
	refuse(t, claim, err, 0)
}
