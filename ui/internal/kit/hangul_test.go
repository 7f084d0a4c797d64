package kit

import "testing"

func TestKeysComposeIntoSyllables(t *testing.T) {
	for keys, want := range map[string]string{
		"ㅎㅗㅇㄱㅣㄹㄷㅗㅇ": "홍길동", "ㅎㅏㄴㅏ": "하나", "ㅊㅗㅣㅇㅡㅣ": "최의", "ㄷㅏㄹㄱ": "닭", "ㄷㅏㄹㄱㅣ": "달기",
		"ㅇㅏㅃㅏ": "아빠", "ㅋㅋ": "ㅋㅋ", "Mㅏ ㄱ": "Mㅏ ㄱ", "ㄱㅏㅏ": "가ㅏ", "ㄱㅏ2": "가2",
	} {
		text := ""
		for _, key := range keys {
			text = compose(text + string(key))
		}
		if text != want || compose(text) != text {
			t.Errorf("%s gives %s, want %s", keys, text, want)
		}
	}
}
