package text

import (
	"strconv"
	"strings"

	"isodrop/engine"
)

// Named returns what players call something that files and flags know by a fixed name,
// such as the "mode" "sprint". One that the catalogue lacks is shown by that name.
func Named(kind, name string) string {
	if said, ok := InUse().plain[Message(kind+"."+name)]; ok {
		return said
	}
	return name
}

// Mode is a mode's title.
func Mode(mode engine.Mode) string { return Named("mode", string(mode)) }

// givenNames are the names that the game gives by itself, before their numbers.
var givenNames = map[string]Message{"Player": "Player %d", "CPU": "CPU %d", "Guest": "Guest %d"}

// Name returns a player's name as it is shown. Files, logs and the network keep "Player 1", "CPU 3 #2" and "Guest 4"
// in every language, so those are translated here; any other name is left as it is.
func Name(stored string) string {
	word, rest, _ := strings.Cut(stored, " ")
	m, given := givenNames[word]
	if !given || InUse().Code == English {
		return stored
	}
	digits, twin, isTwin := strings.Cut(rest, " #")
	n, ok := smallNumber(digits)
	switch nth, numbered := smallNumber(twin); {
	case !ok || isTwin && !numbered:
		return stored
	case isTwin:
		return Format("%s #%d", Format(m, n), nth)
	}
	return Format(m, n)
}

func smallNumber(digits string) (int, bool) {
	n, _ := strconv.Atoi(digits)
	return n, n > 0 && n < 100 && strconv.Itoa(n) == digits
}

// Key returns what players call a key, a button or a direction, given its English name or legend.
// A name such as "Keypad 5" is translated by its first word, as "key.Keypad %s".
// It allocates only the first time that it meets a name.
func Key(name string) string {
	l := InUse()
	l.keysLock.Lock()
	defer l.keysLock.Unlock()
	said, known := l.keys[name]
	if !known {
		said = l.key(name)
		l.keys[name] = said
	}
	return said
}

func (l *Language) key(name string) string {
	const kind = "key"
	if said, ok := l.plain[Message(kind+"."+name)]; ok {
		return said
	}
	first, rest, compound := strings.Cut(name, " ")
	if !compound {
		return name
	}
	if pattern, ok := l.plain[Message(kind+"."+first+" %s")]; ok {
		return strings.Replace(pattern, "%s", l.key(rest), 1)
	}
	return first + " " + l.key(rest)
}

const betweenFacts = "  ·  "

// Facts sets whole phrases side by side, and leaves out the empty ones.
func Facts(phrases ...string) string {
	var line strings.Builder
	for _, phrase := range phrases {
		if line.Len() > 0 && phrase != "" {
			line.WriteString(betweenFacts)
		}
		line.WriteString(phrase)
	}
	return line.String()
}

// CutLastFact parts a line of [Facts] before its last phrase, for a box that is too narrow. Of a lone phrase, last is "".
func CutLastFact(line string) (rest, last string) {
	if i := strings.LastIndex(line, betweenFacts); i >= 0 {
		return line[:i], line[i+len(betweenFacts):]
	}
	return line, ""
}
