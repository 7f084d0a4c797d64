package term

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/mattn/go-runewidth"
	tty "golang.org/x/term"

	"lupus/ui/internal/qr"
)

// A console is where prose goes.
//
// On a terminal, what is printed scrolls up past a footer that is redrawn in
// place: a panel, any secret on show, a status line and what is being typed.
// The footer never reaches the scrollback, so neither do cards, notes or picks.
// Elsewhere there is no wiping: secrets, and what is new in a panel, are simply printed.
type console struct {
	out  io.Writer
	size func() (columns, rows int) // nil unless out is a terminal

	mu          sync.Mutex // guards the rest, since the keyboard echoes from a goroutine of its own
	live        bool       // the footer is wanted
	panel       []string
	code        qr.Code // stands beside the panel
	secret      []string
	secretRows  int // the least that it takes, as far as the screen allows
	status      string
	typed       []rune
	masked      bool       // a code is being asked for
	maskedLine  bool       // this line is the rest of one that was wiped
	muteEcho    func(bool) // nil unless a terminal does its own echoing
	drawn       []string   // the footer's rows as they were written to the screen
	drawnSecret bool       // one is among them
}

func newConsole(out io.Writer) *console {
	c := &console{out: out}
	if fd, ok := terminal(out); ok {
		c.size = func() (int, int) {
			if columns, rows, err := tty.GetSize(fd); err == nil && columns > 0 && rows > 0 {
				return columns, rows
			}
			return 80, 24
		}
	}
	return c
}

// terminal returns the descriptor of a reader or writer that is a terminal.
func terminal[T any](stream T) (fd int, ok bool) {
	f, ok := any(stream).(*os.File)
	if !ok {
		return 0, false
	}
	return int(f.Fd()), tty.IsTerminal(int(f.Fd()))
}

func isTerminal[T any](stream T) bool {
	_, ok := terminal(stream)
	return ok
}

// wipes reports whether the console can take back what it has shown.
func (c *console) wipes() bool { return c.size != nil }

// width returns the columns that a line may fill without the cursor wrapping.
func (c *console) width() int {
	if !c.wipes() {
		return 79
	}
	columns, _ := c.size()
	return max(columns-1, 10)
}

// panelWidth returns the columns that a QR code leaves to the panel.
func (c *console) panelWidth() int {
	if c.code.Size() == 0 {
		return c.width()
	}
	return c.width() - c.code.Size() - qrGap
}

// postCode has a QR code of text stand beside the panel from the next [console.pin]
// on, and reports whether there is such a text, and room for it.
func (c *console) postCode(text string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if text == "" || !c.wipes() {
		return false
	}
	const otherRows = 3 // the rule, the status and what is typed
	code := qr.Encode(text)
	_, rows := c.size()
	tooTall := (code.Size()+1)/2+otherRows > rows
	tooWide := code.Size()+qrGap+leastPanel > c.width()
	if tooTall || tooWide {
		return false
	}
	c.code = code
	return true
}

// removeCode gives the panel its whole width again, from the next [console.pin] on.
func (c *console) removeCode() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.code = qr.Code{}
}

// printCode adds a QR code to what scrolls by, on a terminal that has no footer.
func (c *console) printCode(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if code := qr.Encode(text); c.wipes() && code.Size() <= c.width() {
		fmt.Fprint(c.out, strings.Join(blocks(code), "\r\n")+"\r\n")
	}
}

// print adds lines to what scrolls by.
func (c *console) print(lines ...string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.draw(lines)
}

// pin sets what stays in view. Only a terminal shows the status.
func (c *console) pin(panel []string, status string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var printed []string
	if !c.wipes() {
		printed = panelChanges(c.panel, panel)
	}
	c.live = true
	c.panel = panel
	c.status = status
	c.draw(printed)
}

// seatRow matches a row of players to choose from.
var seatRow = regexp.MustCompile(`^ ?\d+  `)

// panelChanges returns what to print of a panel, below the one before. One that keeps its
// heading, as a lobby does while it fills, is not repeated: only its changed lines
// are. A list of choices has no heading, and comes whole.
func panelChanges(before, panel []string) []string {
	if slices.Equal(before, panel) {
		return nil
	}
	keepsHeading := len(before) > 0 && len(panel) > 0 && before[0] == panel[0] && !seatRow.MatchString(panel[0])
	if !keepsHeading {
		return panel
	}
	return slices.DeleteFunc(slices.Clone(panel), func(line string) bool { return slices.Contains(before, line) })
}

// reveal shows a secret until [console.cover], in a space of at least the given
// height, so that its length cannot be judged from across the table.
func (c *console) reveal(height int, lines ...string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.wipes() {
		c.draw(lines)
		return
	}
	c.secret = wrap(lines, c.width())
	c.secretRows = height
	c.draw(nil)
}

// revealing reports whether there is a secret to cover.
func (c *console) revealing() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.secret != nil
}

// cover wipes the secret on show.
func (c *console) cover() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.secret = nil
	c.draw(nil)
}

// wipe covers the secret on show, and drops what is being typed. Whoever was
// typing may not have noticed, so the rest of their line is not echoed.
func (c *console) wipe() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.secret = nil
	if c.wipes() || c.muteEcho != nil { // or else a script's line may be half read
		c.maskedLine = c.maskedLine || len(c.typed) > 0
		c.typed = nil
	}
	c.draw(nil)
}

// mask says whether what is typed from now on is to be hidden.
func (c *console) mask(on bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.muteEcho != nil && on != c.masked {
		c.muteEcho(on)
	}
	c.masked = on
}

// close wipes the footer.
func (c *console) close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.live = false
	c.draw(nil)
}

// draw prints lines and brings the footer up to date, in one write so that
// nothing flickers. The caller holds the lock.
func (c *console) draw(lines []string) {
	if !c.wipes() {
		if len(lines) > 0 {
			newline := "\n"
			if c.masked && c.muteEcho != nil { // the terminal is raw
				newline = "\r\n"
			}
			fmt.Fprint(c.out, withMarks(strings.Join(lines, newline))+newline)
		}
		return
	}
	footer := c.footer()
	if len(lines) == 0 && slices.Equal(footer, c.drawn) {
		return
	}
	rows := append(wrap(lines, c.width()), footer...)
	if len(footer) == 0 {
		rows = append(rows, "")
	}
	fmt.Fprint(c.out, c.erasure()+strings.Join(rows, "\r\n"))
	c.drawn = footer
	c.drawnSecret = c.live && c.secret != nil
}

// erasure returns the escapes that wipe the footer. A terminal that has shrunk since
// has folded its rows, and may have pushed some into the scrollback. If a secret may be
// among those, the scrollback is cleared too.
func (c *console) erasure() string {
	columns, height := c.size()
	rows := 0
	for _, row := range c.drawn {
		rows += 1 + strings.Count(runewidth.Wrap(colours.ReplaceAllString(row, ""), columns), "\n")
	}
	switch {
	case rows == 0:
		return ""
	case rows > height && c.drawnSecret:
		return "\x1b[H\x1b[2J\x1b[3J"
	}
	return "\r\x1b[K" + strings.Repeat("\x1b[A\x1b[K", rows-1)
}

// colours matches the escapes in a QR code's rows, which take no room.
var colours = regexp.MustCompile("\x1b\\[[0-9;]*m")

func (c *console) footer() []string {
	if !c.live {
		return nil
	}
	width := c.width()
	prompt := "> " + string(c.typed)
	if c.masked || c.maskedLine {
		prompt = "> " + strings.Repeat("*", len(c.typed))
	}
	panel := wrap(c.panel, width)
	codeFits := c.code.Size() > 0 && c.panelWidth() >= leastPanel // the terminal may have shrunk
	if codeFits && c.secret == nil {
		panel = beside(c.code, wrap(c.panel, c.panelWidth()))
	}
	below := append(panel, runewidth.Truncate(withMarks(c.status), width, "…"),
		runewidth.TruncateLeft(prompt, runewidth.StringWidth(prompt)-width+1, ""))

	_, height := c.size()
	rule := strings.Repeat("─", min(width, 60)/runewidth.RuneWidth('─'))
	rows := []string{rule}
	if c.secret != nil {
		const rules = 2
		secret := wrap(c.secret, width)
		blank := min(c.secretRows, height-len(below)-rules) - len(secret)
		rows = slices.Concat(rows, secret, make([]string, max(blank, 0)), rows)
	}

	// A row that scrolled off the top could not be wiped. The panel gives way first.
	excess := max(len(rows)+len(below)-height, 0)
	below = below[min(excess, len(below)-1):]
	return append(rows[:min(len(rows), height-len(below))], below...)
}
