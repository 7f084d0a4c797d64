package term

import (
	"bytes"
	"cmp"

	"lupus/p2p/api"
	"lupus/ui/words"
)

// keepRecord writes the game's record where the stay asks, if it has one that is not
// there yet.
func (s *session) keepRecord() error {
	record := s.record()
	if s.Record == "" || record == nil || bytes.Equal(record, s.saved) {
		return nil
	}
	s.saved = record
	return s.saveRecord(s.Record, record)
}

func (s *session) record() []byte {
	if t := s.shown.Table; t != nil && t.Game != nil && t.Game.Result != nil {
		return t.Game.Result.Record
	}
	return nil
}

// saveRecord writes a record to path or, failing that, somewhere that the error names.
func (s *session) saveRecord(path string, record []byte) error {
	err := s.save(path, record, s.Say("cli.record.saved", words.Text("Path", path)))
	if err == nil {
		return nil
	}
	rescue := s.Say("cli.record.lost")
	if spare, err := writeTemp("", "record-*.lupus", record); err == nil {
		rescue = s.Say("cli.record.rescued", words.Text("Path", spare))
	}
	return failure(s.aboutPath(path, err) + " " + rescue)
}

func (s *session) saveLog(path string) error {
	log, err := s.device.Log()
	if err != nil {
		return err
	}
	path = cmp.Or(path, "lupus.log")
	if err := s.save(path, log, s.Say("cli.log.saved", words.Text("Path", path))); err != nil {
		return failure(s.aboutPath(path, err))
	}
	return nil
}

func (s *session) saveStory(g *api.Game, path string) error {
	if g.Result == nil || g.Result.Report == nil {
		return failure(s.Say("cli.order.no-record"))
	}
	path = cmp.Or(path, "game.txt")
	if err := s.save(path, []byte(s.AccountText(s.Account(g.Result.Report))), s.Say("cli.order.shared", words.Text("Path", path))); err != nil {
		return failure(s.aboutPath(path, err))
	}
	return nil
}

// save writes a file, and says what became of any that was in its place.
func (s *session) save(path string, data []byte, done string) error {
	moved, err := writeSafely(path, data)
	if moved != "" {
		s.console.print(s.Say("cli.record.moved", words.Text("Path", path), words.Text("Moved", moved)))
	}
	if err == nil {
		s.chronicle.narrate(done)
	}
	return err
}
