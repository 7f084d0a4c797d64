package browsertest

import "lupus/game"

// A Sight is what a tab shows. The first six are the page's data- attributes.
type Sight struct {
	Page, Prompt, Holdup, Sheet, Verdict, Sharing string

	Seat      game.Seat // this player's, while the ring is shown
	Pick      game.Seat // the first there that can be picked, which is the one that a guest taps
	Secrets   []string  // that there are to hold
	Uncovered string    // the words of the one that is
	Text      string

	Complaint string // a passing message of an error
	Typing    bool   // a field has the focus
}

const look = `(nobody) => {
	const data = (name) => document.querySelector("[data-" + name + "]")?.dataset[name];
	const seat = (which) => Number(document.querySelector("[data-seat]" + which)?.dataset.seat ?? nobody);
	return {
		Page: data("page"), Prompt: data("prompt"), Holdup: data("holdup"), Sheet: data("sheet"), Verdict: data("verdict"),
		Sharing: data("sharing"),
		Seat: seat("[data-mine]"), Pick: seat("[data-verb=choose]"),
		Secrets: Array.from(document.querySelectorAll("[data-grip]"), (button) => button.dataset.grip),
		Uncovered: document.querySelector("[data-paper]")?.textContent,
		Complaint: document.querySelector(".toast.bad")?.textContent,
		Text: document.body.innerText, Typing: document.activeElement?.matches("input"),
	};
}`

// locate scrolls to the first match of a selector that a finger could reach, and returns its middle.
const locate = `(selector) => {
	for (const target of document.querySelectorAll(selector)) {
		target.scrollIntoView({ block: "nearest" });
		const box = target.getBoundingClientRect();
		const [X, Y] = [box.x + box.width / 2, box.y + box.height / 2];
		if (target.contains(document.elementFromPoint(X, Y))) return { X, Y };
	}
	return null;
}`

// On is for waiting until a tab shows a kind of page.
func On(page string) func(Sight) bool { return func(s Sight) bool { return s.Page == page } }

// Asked is for waiting until the page has a prompt.
func Asked(prompt string) func(Sight) bool { return func(s Sight) bool { return s.Prompt == prompt } }

// HeldUp is for waiting until the game stands still for a reason.
func HeldUp(why string) func(Sight) bool { return func(s Sight) bool { return s.Holdup == why } }

// Verified is for waiting until the game is over, and has passed this tab's audit.
func Verified(s Sight) bool { return s.Verdict == "verified" }
