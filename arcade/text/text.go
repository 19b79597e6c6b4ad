// Package text is the catalogue of all that the screens say, and how they write numbers, times and dates.
//
// A message is a whole English sentence, which is also its key. A language is one folder in languages/.
package text

import "fmt"

// Message is a key of the catalogue. It may hold the verbs %s and %d.
type Message string

// T returns a message that has no verbs. It allocates nothing, so a frame may call it.
func T(m Message) string {
	if said, ok := InUse().plain[m]; ok {
		return said
	}
	return string(m)
}

// Format fills in a message's verbs. What is filled in is never looked up or read for verbs, so a name stays text.
func Format(m Message, values ...any) string { //nolint:forbidigo // format arguments
	return InUse().format(m, values...)
}

func (l *Language) format(m Message, values ...any) string { //nolint:forbidigo // format arguments
	sentence := l.printer.Sprintf(string(m), values...)
	for _, value := range values {
		sentence = closeUp(sentence, fmt.Sprint(value))
	}
	return sentence
}
