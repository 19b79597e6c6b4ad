package terminal

import (
	"bytes"
	"encoding/json"
	"testing"
)

func TestControlsAreSpeltOutHoweverTheWritesAreCut(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë\t小明 👩\u200d💻\n":          "Zoë\t小明 👩\u200d💻\n",
		"\x1b]0;x\a\r\b\x7f":          `\u001b]0;x\u0007\u000d\u0008\u007f`,
		"\u009b2J\u0085":              `\u009b2J\u0085`,
		"\x9b2J\xe2\x80!":             `\x9b2J\xe2\x80!`,
		"\u202egpj\u2066\u061c\u2028": `\u202egpj\u2066\u061c\u2028`,
	} {
		for cut := range len(text) {
			var out bytes.Buffer
			w := NewWriter(&out)
			_, _ = w.Write([]byte(text[:cut]))
			_, _ = w.Write([]byte(text[cut:]))
			if out.String() != want {
				t.Errorf("%q cut at %d is %q, want %q", text, cut, out.String(), want)
			}
		}
	}
}

func TestJSONKeepsItsMeaning(t *testing.T) {
	const name = "a\\\u009b\u202e\x1b"
	encoded, _ := json.Marshal(name)
	var got string
	if err := json.Unmarshal(Escape(encoded), &got); err != nil || got != name {
		t.Errorf("got %q, %v", got, err)
	}
}
