package music

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	formatVersion = "1"
	maxParts      = 24
	maxBars       = 64 // in a section
	highestUp     = 7
	highestLow    = 84 // two octaves above it still fit a pitch
)

type bar struct {
	text string
	line int
}

func (b bar) blame(err error) error { return fmt.Errorf("line %d, bar %q: %w", b.line, b.text, err) }

// draft is a section as written: the bars of the chords and of each part.
type draft struct {
	bars      map[string][]bar
	rewritten map[string]bool // the rest is inherited
	up        int             // semitones above what is written
}

type parser struct {
	piece     Piece
	versioned bool
	drafts    map[string]*draft
	current   *draft
	order     []string
}

func parse(text string) (*Piece, error) {
	p := parser{piece: Piece{level: 100, metre: metre{4, 4}}, drafts: map[string]*draft{}}
	for i, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		line = strings.TrimSpace(strings.ReplaceAll(line, "\t", " "))
		if line == "" || line[0] == '#' {
			continue
		}
		keyword, rest, _ := strings.Cut(line, " ")
		if err := p.readLine(keyword, strings.TrimSpace(rest), i+1); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	if p.piece.tempo == 0 || len(p.order) == 0 {
		return nil, errors.New("a score needs a tempo line and a play line")
	}
	for _, name := range p.order {
		s, err := p.arrange(name)
		if err != nil {
			return nil, fmt.Errorf("section %s: %w", name, err)
		}
		p.piece.order = append(p.piece.order, s)
	}
	return &p.piece, nil
}

func (p *parser) readLine(keyword, rest string, line int) (err error) {
	if !p.versioned {
		if p.versioned = keyword == "format" && rest == formatVersion; !p.versioned {
			return errors.New("a score starts with: format " + formatVersion)
		}
		return nil
	}
	switch keyword {
	case "tempo":
		p.piece.tempo, err = parseNumber(rest, 40, 240)
	case "swing":
		p.piece.swing, err = parseNumber(rest, 0, 50)
	case "level":
		p.piece.level, err = parseNumber(rest, 25, 400)
	case "metre":
		p.piece.metre, err = parseMetre(rest)
	case "part":
		err = p.addPart(strings.Fields(rest))
	case "section":
		err = p.addSection(strings.Fields(rest))
	case "play":
		p.order = append(p.order, strings.Fields(rest)...)
	default:
		err = p.addBars(keyword, rest, line)
	}
	return err
}

func parseMetre(text string) (m metre, err error) {
	beats, beat, _ := strings.Cut(text, " ")
	if m.beats, err = parseNumber(beats, 2, 7); err == nil {
		m.beat, err = parseNumber(strings.TrimSpace(beat), 3, 4)
	}
	return m, err
}

func (p *parser) hasStaff(name string) bool {
	return name == "chords" || slices.ContainsFunc(p.piece.parts, func(pt part) bool { return pt.name == name })
}

func (p *parser) addPart(words []string) error {
	switch {
	case len(words) < 2:
		return errors.New("a part needs a name and an instrument")
	case p.hasStaff(words[0]):
		return fmt.Errorf("the name %q is taken", words[0])
	case len(p.piece.parts) == maxParts:
		return fmt.Errorf("a score has at most %d parts", maxParts)
	}
	sound, known := instruments[words[1]]
	if !known {
		return fmt.Errorf("no instrument is called %q: use one of %v", words[1], slices.Sorted(maps.Keys(instruments)))
	}
	pt := part{name: words[0], instrument: sound, volume: 100, low: 60}
	for _, option := range words[2:] {
		if err := pt.set(option); err != nil {
			return fmt.Errorf("%s: %w", option, err)
		}
	}
	p.piece.parts = append(p.piece.parts, pt)
	return nil
}

func (pt *part) set(option string) (err error) {
	switch key, value, _ := strings.Cut(option, "="); {
	case key == "volume":
		pt.volume, err = parseNumber(value, 0, 200)
	case key == "pan":
		pt.pan, err = parseNumber(value, -100, 100)
	case key == "echo":
		pt.echo, err = parseNumber(value, 0, 70)
	case key == "low":
		if pt.low, err = parsePitch(value); pt.low > highestLow {
			err = errors.New("the highest is c6")
		}
	case option == "danger":
		pt.danger = true
	default:
		err = errors.New("the options are volume=, pan=, echo=, low= and danger")
	}
	return err
}

func (p *parser) addSection(words []string) (err error) {
	d := &draft{bars: map[string][]bar{}, rewritten: map[string]bool{}}
	if len(words) == 5 && words[3] == "up" {
		if d.up, err = parseNumber(words[4], 1, highestUp); err != nil {
			return err
		}
		words = words[:3]
	}
	switch {
	case len(words) == 3 && words[1] == "like":
		model := p.drafts[words[2]]
		if model == nil {
			return fmt.Errorf("no earlier section is called %q", words[2])
		}
		d.bars = maps.Clone(model.bars)
	case len(words) != 1:
		return errors.New("write: section NAME, or: section NAME like OTHER")
	}
	if p.drafts[words[0]] != nil {
		return fmt.Errorf("the name %q is taken", words[0])
	}
	p.drafts[words[0]], p.current = d, d
	return nil
}

func (p *parser) addBars(name, text string, line int) error {
	if !p.hasStaff(name) {
		return fmt.Errorf("%q is neither a keyword nor a part", name)
	}
	d := p.current
	if d == nil {
		return errors.New("bars belong in a section")
	}
	if !d.rewritten[name] {
		d.bars[name], d.rewritten[name] = nil, true
	}
	if text == "tacet" {
		return nil
	}
	if other, borrowed := strings.CutPrefix(text, "as "); borrowed {
		if d.bars[name] = slices.Clone(d.bars[strings.TrimSpace(other)]); d.bars[name] == nil {
			return fmt.Errorf("%q has no bars here", other)
		}
		return nil
	}
	bars := d.bars[name]
	for text := range strings.SplitSeq(text, "|") {
		b := bar{strings.TrimSpace(text), line}
		if b.text == "%" && len(bars) > 0 {
			b = bars[len(bars)-1]
		}
		bars = append(bars, b)
	}
	if len(bars) > maxBars {
		return fmt.Errorf("a section has at most %d bars", maxBars)
	}
	d.bars[name] = bars
	return nil
}

// arrange turns a section's bars into notes. A part with fewer bars than the chords repeats.
func (p *parser) arrange(name string) (*section, error) {
	d := p.drafts[name]
	if d == nil || len(d.bars["chords"]) == 0 {
		return nil, errors.New("it is played, but has no chords")
	}
	stepsPerBar := p.piece.metre.bar()
	chords, err := parseChords(d.bars["chords"], stepsPerBar)
	if err != nil {
		return nil, err
	}
	s := &section{name: name, chords: chords, notes: make([][]note, len(p.piece.parts))}
	length := len(chords) / stepsPerBar
	var scratch []note
	for i := range p.piece.parts {
		st := staff{part: &p.piece.parts[i], metre: p.piece.metre, chords: chords, notes: scratch[:0]}
		bars := d.bars[st.part.name]
		if len(bars) == 0 {
			continue
		}
		if length%len(bars) != 0 {
			return nil, fmt.Errorf("line %d: the %d bars of %s do not fill %d evenly", bars[0].line, len(bars), st.part.name, length)
		}
		for number := range length {
			b := bars[number%len(bars)]
			if err := st.readBar(b.text, number*stepsPerBar); err != nil {
				return nil, b.blame(err)
			}
		}
		s.notes[i], scratch = slices.Clone(st.notes), st.notes
	}
	s.raise(int8(d.up), p.piece.parts)
	return s, nil
}

func (s *section) raise(semitones int8, parts []part) {
	for i := range s.chords {
		s.chords[i].root = (s.chords[i].root + semitones) % 12
	}
	for i, notes := range s.notes {
		if !parts[i].instrument.drum {
			for j := range notes {
				notes[j].pitch += semitones
			}
		}
	}
}
