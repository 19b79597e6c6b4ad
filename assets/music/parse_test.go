package music

import (
	_ "embed"
	"reflect"
	"slices"
	"strings"
	"testing"

	"isodrop/assets/synth"
)

//go:embed testdata/format-1.score
var sample string

func TestTheSampleReadsAsWritten(t *testing.T) {
	p, err := parse(sample)
	if err != nil {
		t.Fatal(err)
	}
	if got := p.Seconds(0); got != 8 {
		t.Errorf("it lasts %v s", got)
	}
	for _, c := range []struct {
		section, part int
		want          [][2]int // step and pitch
	}{
		{0, 0, [][2]int{{0, 69}, {6, 70}, {8, 73}, {16, 69}, {22, 70}, {24, 73}}},
		{0, 1, [][2]int{{0, 55}, {0, 60}, {0, 64}}},
		{0, 2, [][2]int{{0, 33}, {8, 48}, {16, 41}, {24, 59}}},
		{1, 0, [][2]int{{0, 72}, {16, 74}}},
		{1, 1, nil},
		{1, 3, [][2]int{{0, 0}, {6, 0}, {15, 0}, {16, 0}, {22, 0}, {31, 0}}},
	} {
		var got [][2]int
		for _, n := range p.order[c.section].notes[c.part] {
			got = append(got, [2]int{int(n.step), int(n.pitch)})
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("section %d, %s: got %v, want %v", c.section, p.parts[c.part].name, got, c.want)
		}
	}

	saved, err := parse("\ufeff" + strings.NewReplacer("\n", " \r\n", "  ", "\t").Replace(sample))
	if err != nil || !reflect.DeepEqual(saved, p) {
		t.Errorf("with a BOM, tabs and CRLF it reads otherwise: %v", err)
	}
}

func TestAWaltzBorrowsALineAndChangesKey(t *testing.T) {
	p, err := parse("format 1\ntempo 60\nmetre 3 4\npart a bell\npart b flute\npart c kick\nplay two\n" +
		"section one\nchords B\na b4:8 3:4\nc X...........\nsection two like one up 2\nb as a\na tacet")
	if err != nil {
		t.Fatal(err)
	}
	s := p.order[0]
	if p.Seconds(0) != 3 || s.chords[0].root != 1 || len(s.notes[0]) != 0 || s.notes[1][0].pitch != 73 || s.notes[1][1].pitch != 77 || s.notes[2][0].pitch != 0 {
		t.Errorf("it lasts %v s, and reads as %+v", p.Seconds(0), s)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"\nformat 1", "\nformat 2", "line 2: a score starts with: format 1"},
		{"tempo 120", "tempo fast", `line 3: "fast" is not a number from 40 to 240`},
		{"tempo 120", "", "needs a tempo"},
		{"tempo 120", "metre 4 5", `line 3: "5" is not a number from 3 to 4`},
		{"tempo 120", "tempo 120\nmetre 3 4", "the bar has 16 steps, not 12"},
		{"like one", "like one up 12", `"12" is not a number from 1 to 7`},
		{"tacet", "as nobody", `"nobody" has no bars here`},
		{"flute", "kazoo", `line 6: no instrument is called "kazoo"`},
		{"pan=-20", "pan=-200", "line 6: pan=-200"},
		{"part keys", "part tune", `line 7: the name "tune" is taken`},
		{"one two", "one three", "section three: it is played, but has no chords"},
		{"like one", "like none", `line 20: no earlier section is called "none"`},
		{"Am7", "Am13", `line 14, bar "Am13": "Am13" is not a chord`},
		{"F G", "F G C", "3 chords cannot share a bar"},
		{"c#5:8", "c#5:7", "line 15, bar \"a4:4 r bb4 c#5:7\": the bar has 15 steps, not 16"},
		{"d5:16", "d5:16 e5:16", "the bar has 32 steps"},
		{"bb4", "h4", `"h4" is not a note`},
		{"10:8", "4:8", `"4" is not a degree`},
		{"..o.", "..?.", "'?' is not a drum stroke"},
		{"r:16", "r:16 | %", "line 16: the 3 bars of keys do not fill 2 evenly"},
		{"bass    1", "base    1", `line 17: "base" is neither a keyword nor a part`},
	} {
		if _, err := parse(strings.Replace(sample, c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q for %q: got %v, want %q", c[1], c[0], err, c[2])
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		piece, err := parse(text)
		if err != nil {
			return
		}
		p := NewPlayer()
		p.Start(piece, 0)
		for range 4 * piece.metre.bar() {
			p.playStep()
		}
		for _, x := range listen(p, &synth.Bus{}, 1, 0.004) {
			if !(x > -1000 && x < 1000) {
				t.Fatalf("it plays a sample of %v", x)
			}
		}
	})
}

func BenchmarkParseAll(b *testing.B) {
	for b.Loop() {
		for _, name := range Names {
			read(name)
		}
	}
}
