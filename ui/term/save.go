package term

import (
	"bytes"

	"lupus/p2p/api"
	"lupus/ui/words"
)

// A saver writes a session's files, and says what it has done.
type saver struct {
	*words.Catalog
	streams    *streams
	recordPath string // see [Options.Record]
	kept       []byte // the record that was last written there
}

// keepRecord writes a finished game's record to recordPath, unless it is there already.
func (s *saver) keepRecord(t *api.Table) error {
	record := recordOf(t)
	if s.recordPath == "" || record == nil || bytes.Equal(record, s.kept) {
		return nil
	}
	s.kept = record
	return s.saveRecord(s.recordPath, record)
}

// recordOf returns nil unless there is a table, and its game has a record.
func recordOf(t *api.Table) []byte {
	if t == nil || t.Game == nil || t.Game.Result == nil {
		return nil
	}
	return t.Game.Result.Record
}

// saveRecord writes a record to path or, failing that, somewhere that the error names.
func (s *saver) saveRecord(path string, record []byte) error {
	err := s.save(path, record, s.Say("cli.record.saved", words.Text("Path", path)))
	if err == nil {
		return nil
	}
	rescue := s.Say("cli.record.lost")
	spare, spareErr := writeTemp("", "record-*.lupus", record)
	if spareErr == nil {
		rescue = s.Say("cli.record.rescued", words.Text("Path", spare))
	}
	return failure(err.Error() + " " + rescue)
}

// save writes a file, says what became of any that was in its place, and then says done.
func (s *saver) save(path string, data []byte, done string) error {
	moved, err := writeSafely(path, data)
	if moved != "" {
		s.streams.console.print(s.Say("cli.record.moved", words.Text("Path", path), words.Text("Moved", moved)))
	}
	if err != nil {
		return failure(aboutPath(s.Catalog, path, err))
	}
	s.streams.output.narrate(done)
	return nil
}
