package term

import (
	"context"
	"encoding/json"
	"io"
	"os"

	"lupus/game"
	"lupus/protocol"
)

// Verify audits the record at path, or on standard input for "-", and tells its story.
func (c *Client) Verify(path string) error {
	record, err := c.readRecord(path)
	if err != nil {
		return Misuse(aboutPath(c.Catalog, path, err))
	}
	progress := c.progress(c.Say("cli.audit.progress"))
	report, err := protocol.Verify(context.Background(), record, progress.report)
	progress.clear()
	if err != nil {
		return failure(aboutPath(c.Catalog, path, err))
	}

	if c.JSON {
		err = json.NewEncoder(c.Stdout).Encode(auditedStory(report))
	} else {
		newConsole(c.Stdout).print(accountLines(c.Catalog, c.Account(report))...)
	}
	if err != nil {
		return err
	}
	switch report.Verdict {
	case protocol.Verified:
		return nil
	case protocol.Incomplete:
		return &exit{code: exitIncomplete}
	}
	return &exit{code: exitFailed}
}

// readRecord reads a file, or standard input for "-". It stops just past the
// largest record there can be, which is enough for the audit to refuse it.
func (c *Client) readRecord(path string) ([]byte, error) {
	in := c.Stdin
	if path != "-" {
		f, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer f.Close()
		in = f
	}
	return io.ReadAll(io.LimitReader(in, protocol.MaxRecord+1))
}

// An audited story has the verdict beside the game.
type audited struct {
	*game.Story
	Verdict protocol.Verdict `json:"verdict"`
	Outcome protocol.Outcome `json:"outcome"`
	Head    string           `json:"head"`
	Redeals int              `json:"redeals"`
	Devices [][]game.Seat    `json:"devices"`
	Guests  []guest          `json:"guests"`
	Missing []game.Seat      `json:"missing"`
	Faults  []protocol.Fault `json:"faults"`
}

func auditedStory(r *protocol.Report) audited {
	return audited{
		Story: r.Story, Verdict: r.Verdict, Outcome: r.Outcome, Head: r.Head.String(), Redeals: r.Redeals,
		Devices: seatLists(r.Devices), Guests: guestList(r.Guests),
		Missing: r.Missing.List(), Faults: append([]protocol.Fault{}, r.Faults...),
	}
}
