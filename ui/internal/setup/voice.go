package setup

import "lupus/protocol"

// Voice sets the language of the table's speech and of its table screen.
func Voice(v protocol.Voice) Edit { return func(t *Table) { t.Settings.Voice = v } }
