package pages

// HowTo explains in pictures what sends garbage and how to cancel it.
type HowTo struct {
	Classic bool
	Basics  bool    // it explains how to play at all instead
	Keys    [][]Cap // for that, by engine.Button
	Prompts []Prompt
}

// Scancodes is how many USB scancodes the key test knows.
const Scancodes = 232

// Key is the state of one key in the key test.
type Key struct {
	Label  string // "" is the label of a US keyboard
	Player int    // 1 or 2 tints the key; 0 is nobody's
	Held   bool
	Wanted bool
}

// KeyTest is a drawn keyboard. Its rows are buttons in one line.
type KeyTest struct {
	Title       string
	Instruction string
	Keys        [Scancodes]Key
	Verdict     string
	Failed      bool // the verdict is bad news
	Step, Steps int  // chords done, of so many
	List
	Prompts []Prompt
}
