package voice

import (
	"regexp"
	"slices"
	"strings"

	"lupus/ui/words"
)

// A synthesiser is a system's program for speech, as its command lines.
type synthesiser struct {
	list      []string       // prints the voices
	voice     *regexp.Regexp // finds an English or Korean one in that, with the groups "name" and "language"
	preferred []string       // how the names of good ones begin, the best first

	say  func(name string) []string // says its standard input, and then ends
	stop []string                   // silences it, if killing the program does not
	slow bool                       // it takes so long to start that each line's program is started beforehand
}

// synthesisers are each system's, in the order in which they are tried. Phones have none that is a program.
var synthesisers = map[string][]synthesiser{
	"linux":   {espeak, speechDispatcher},
	"darwin":  {macSay},
	"windows": {systemSpeech},
}

var espeak = synthesiser{
	list:      []string{"espeak-ng", "--voices"},
	voice:     regexp.MustCompile(`(?m)^ *\d+ +(?P<name>(?P<language>en|ko)(-\S+)?) `),
	preferred: []string{"en-gb"},
	say:       func(name string) []string { return []string{"espeak-ng", "-v", name, "-b", "1", "-z", "--stdin"} },
}

// speechDispatcher comes with most desktops, which have eSpeak NG's library and not its program.
var speechDispatcher = synthesiser{
	list:  []string{"spd-say", "--list-synthesis-voices"},
	voice: regexp.MustCompile(`(?m) (?P<name>(?P<language>en|ko))(-\S+)? +\S+ *$`),
	say:   func(name string) []string { return []string{"spd-say", "--language", name, "--wait", "--pipe-mode"} },
	stop:  []string{"spd-say", "-S"}, // --stop wants an argument, by mistake
}

// macSay lists joke voices among the others, and one of them first.
var macSay = synthesiser{
	list:      []string{"say", "-v", "?"},
	voice:     regexp.MustCompile(`(?m)^(?P<name>\pL.*?) +(?P<language>en|ko)[_-]\w+ +#`),
	preferred: []string{"Daniel", "Samantha", "Alex", "Karen", "Moira", "Yuna", "유나"},
	say:       func(name string) []string { return []string{"say", "-v", name, "-f", "-"} },
}

// systemSpeech is .NET's, which every Windows has. A voice goes by its culture, such as ko-KR.
var systemSpeech = synthesiser{
	list:  powerShell(`$s.GetInstalledVoices() | Where-Object Enabled | ForEach-Object { $_.VoiceInfo.Culture.Name }`),
	voice: regexp.MustCompile(`(?m)^(?P<name>(?P<language>en|ko)-[A-Z]+)\r?$`),
	say: func(name string) []string {
		return powerShell(`$s.SelectVoiceByHints('NotSet', 'NotSet', 0, [cultureinfo]'` + name + `'); ` +
			`$s.Speak([IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8).ReadToEnd())`)
	},
	slow: true,
}

// powerShell returns the command line of a script in which $s is a synthesiser.
func powerShell(script string) []string {
	const begin = `Add-Type -AssemblyName System.Speech; $s = New-Object System.Speech.Synthesis.SpeechSynthesizer; `
	return []string{"powershell.exe", "-NoProfile", "-NonInteractive", "-InputFormat", "None", "-Command", begin + script}
}

// voices returns the name of the best voice for each language that has one.
func (s synthesiser) voices() map[words.Language]string {
	best := map[words.Language]string{}
	for _, found := range s.voice.FindAllStringSubmatch(ask(s.list), -1) {
		name, language := found[s.voice.SubexpIndex("name")], words.Language(found[s.voice.SubexpIndex("language")])
		if best[language] == "" || s.rank(name) < s.rank(best[language]) {
			best[language] = name
		}
	}
	return best
}

func (s synthesiser) rank(name string) int {
	if i := slices.IndexFunc(s.preferred, func(good string) bool { return strings.HasPrefix(name, good) }); i >= 0 {
		return i
	}
	return len(s.preferred)
}
