package protocol

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/cryptotest"

	"lupus/game"
)

var update = flag.Bool("update", false, "make the test vectors of an unreleased format anew")

const vectorDir = "testdata/vectors"

// lastReleased is the newest format that can no longer change, and nor can its vectors.
const lastReleased = 3

// An entry of the index says what a verifier must make of one file.
type entry struct {
	File  string `json:"file"`
	About string `json:"about"`
	result
}

// A result is a refusal or a verdict.
type result struct {
	Refusal string `json:"refusal,omitzero"`
	Part    Part   `json:"part,omitzero"`
	Index   int    `json:"index,omitzero"`
	Flaw    Flaw   `json:"flaw,omitzero"`

	Verdict Verdict       `json:"verdict,omitzero"`
	Outcome Outcome       `json:"outcome,omitzero"`
	Head    string        `json:"head,omitzero"`
	Devices [][]game.Seat `json:"devices,omitzero"`
	Missing []game.Seat   `json:"missing,omitzero"`
	Faults  []Fault       `json:"faults,omitzero"`
}

func damage(part Part, index int, flaw Flaw) result {
	return result{Refusal: "damaged", Part: part, Index: index, Flaw: flaw}
}

func judgement(r *Report) result {
	res := result{Verdict: r.Verdict, Outcome: r.Outcome, Head: r.Head.String(), Missing: r.Missing.List(), Faults: append([]Fault{}, r.Faults...)}
	for _, seats := range r.Devices {
		res.Devices = append(res.Devices, seats.List())
	}
	return res
}

func resultOf(file []byte) result {
	report, err := Verify(context.Background(), file, nil)
	switch d, damaged := errors.AsType[*DamageError](err); {
	case err == nil:
		return judgement(report)
	case damaged:
		return damage(d.Part, d.Index, d.Flaw)
	case errors.Is(err, ErrNewerRecord):
		return result{Refusal: "newer"}
	case errors.Is(err, ErrNotRecord):
		return result{Refusal: "not-a-record"}
	}
	return result{Refusal: err.Error()}
}

// A vector is a file, with the result that its recipe meant it to have. No
// recipe asks the verifier.
type vector struct {
	file []byte
	result
}

// A recipe makes a vector from a table of three devices, before its first message.
type recipe struct {
	name, about string
	make        func(tb *table) vector
}

// playing returns a new table in the same format, for a recipe that needs other rules.
func (tb *table) playing(rules game.Rules) *table {
	return newTable(tb.t, 1, rules).inFormat(tb.charter.Format)
}

// recipes returns the recipes of a format.
func recipes(format int) []recipe {
	switch format {
	case 1:
		return slices.Concat(format1Recipes, format1NightRecipes)
	case 3:
		return format3Recipes()
	}
	return slices.Concat(fileRecipes, charterRecipes, messageRecipes, revealRecipes, gameRecipes, faultRecipes,
		proofRecipes, whisperRecipes, auditRecipes, seatRecipes, houseRecipes, dayRecipes, nightRecipes)
}

func (r recipe) file(format int) string { return fmt.Sprintf("%d-%s.record", format, r.name) }

// writeVectors makes the vectors of an unreleased format anew. Of a released one, it only adds any that are missing.
func writeVectors(t *testing.T) {
	released := map[string]entry{}
	for _, e := range readIndex(t) {
		if number, _, _ := strings.Cut(e.File, "-"); must(strconv.Atoi(number)) <= lastReleased {
			released[e.File] = e
		} else {
			want(t, "error", os.RemoveAll(filepath.Join(vectorDir, e.File)), nil)
		}
	}
	index := []byte("[")
	for format := 1; format <= NewestFormat; format++ {
		for _, r := range recipes(format) {
			e, kept := released[r.file(format)]
			if !kept {
				e = r.write(t, format)
			}
			index = fmt.Appendf(index, "\n%s,", must(json.Marshal(e)))
		}
	}
	want(t, "error", os.WriteFile(filepath.Join(vectorDir, "index.json"), append(index[:len(index)-1], "\n]\n"...), 0o644), nil)
}

func (r recipe) write(t *testing.T, format int) entry {
	cryptotest.SetGlobalRandom(t, 1) // age takes no source of randomness
	v := r.make(three(t).inFormat(format))
	want(t, "error", os.WriteFile(filepath.Join(vectorDir, r.file(format)), v.file, 0o644), nil)
	return entry{r.file(format), r.about, v.result}
}

func readIndex(t *testing.T) (index []entry) {
	if err := json.Unmarshal(must(os.ReadFile(filepath.Join(vectorDir, "index.json"))), &index); err != nil {
		t.Fatal(err)
	}
	return index
}

func TestVectors(t *testing.T) {
	if *update {
		writeVectors(t)
	}
	for _, e := range readIndex(t) {
		t.Run(e.File, func(t *testing.T) {
			if got := resultOf(must(os.ReadFile(filepath.Join(vectorDir, e.File)))); !reflect.DeepEqual(got, e.result) {
				t.Errorf("%s\n got %+v\nwant %+v", e.About, got, e.result)
			}
		})
	}
}

func TestVectorsCoverEveryRecipeFlawAndOffence(t *testing.T) {
	files, flaws, offences := map[string]bool{}, map[Flaw]bool{}, map[Offence]bool{}
	for _, e := range readIndex(t) {
		files[e.File], flaws[e.Flaw] = true, true
		for _, f := range e.Faults {
			offences[f.Offence] = true
		}
	}
	for format := 1; format <= NewestFormat; format++ {
		for _, r := range recipes(format) {
			want(t, r.file(format)+" is in the index", files[r.file(format)], true)
		}
	}
	for flaw := range flawTexts {
		want(t, string(flaw)+" has a vector", flaws[flaw], flaw != TooLarge)
	}
	// The other offences end the deal, which leaves no record.
	for _, o := range []Offence{BadMessage, Foul, BadReveal, BadEscrow, StrayShuffle, Overrode, GarbledWhisper, FalseOutcome} {
		want(t, string(o)+" has a vector", offences[o], true)
	}
}
