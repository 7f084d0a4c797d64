package words

import (
	"strings"
	"testing"
)

func TestKoreanHasOneWordForEachThing(t *testing.T) {
	english := messages(t, English)
	for id, m := range messages(t, Korean) {
		source := english[id]
		if source == nil {
			continue
		}
		ofAVictim := strings.Contains(source.Other, "victim")
		if strings.Contains(m.Other, "희생자") && !ofAVictim {
			t.Errorf("%s calls a ghost 희생자, and not 유령: %q", id, m.Other)
		}
	}
	c := New(Korean)
	if history := c.Say("app.history.open"); strings.Contains(history, "기록") {
		t.Errorf("History is %q, which has the word for a record", history)
	}
	if heading := c.Say("story.day", Number("Day", 2)); heading != "2일 차" {
		t.Errorf("a dawn and an evening stand under %q", heading)
	}
}

func TestEveryThirdNoteInKoreanOffersNobody(t *testing.T) {
	for id, m := range messages(t, Korean) {
		isThirdTask := strings.HasPrefix(id, "card.witch.may-") || id == "note.task.third"
		if isThirdTask && !strings.Contains(m.Other, "안 골라도 됩니다") {
			t.Errorf("%s is %q", id, m.Other)
		}
	}
}
