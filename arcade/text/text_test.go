package text

import (
	"testing"
	"time"

	"isodrop/engine"
)

func TestWhatIsWritten(t *testing.T) {
	day := time.Date(2026, 3, 7, 9, 5, 0, 0, time.Local)
	for _, c := range [][2]string{
		{Format("%d wins", 1), "1 win"},
		{Format("%d wins", 0), "0 wins"},
		{Format("%d lines", 1200), "1,200 lines"},
		{Format("%s wins", "100%d mode.sprint"), "100%d mode.sprint wins"},
		{Mode(engine.Sprint), "Sprint"},
		{Named("mode", "unheard-of"), "unheard-of"},
		{Facts("", "a", "", "b"), "a  ·  b"},
		{Number(1002003), "1,002,003"},
		{Clock(61*engine.TicksPerSecond + 59), "1:01"},
		{Stopwatch(9*engine.TicksPerSecond + 3), "0:09.05"},
		{Date(day), "2026-03-07"},
		{DayAndTime(day), "7 Mar 09:05"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestEveryModeHasItsWords(t *testing.T) {
	for _, mode := range engine.Modes() {
		if name := string(mode); Mode(mode) == name || mode != engine.Versus && Named("goal", name) == name {
			t.Errorf("the catalogue lacks mode.%s or goal.%[1]s", mode)
		}
	}
}

func TestAFrameCanLookUpWithoutAllocating(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { T("Hold"); Mode(engine.Marathon) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestSpanishNumbers(t *testing.T) {
	Load("es").Use()
	defer Load(English).Use()
	got := Facts(Number(1002003), string(AppendDecimal(nil, 2.5, 2)), Stopwatch(3), Format("%d", 12345))
	if want := Facts("1.002.003", "2,50", "0:00,05", "12.345"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSpanishNamesAndKeys(t *testing.T) {
	Load("es").Use()
	defer Load(English).Use()
	for _, c := range [][2]string{
		{Name("Player 2"), "Jugador 2"},
		{Name("Guest 12 #3"), "Invitado 12 #3"},
		{Name("Player 007"), "Player 007"},
		{Name("Player One"), "Player One"},
		{Name("Guest 1 #x"), "Guest 1 #x"},
		{Name("Hold"), "Hold"},
		{Key("Space"), "Espacio"},
		{Key("Left Shift"), "Mayús izq."},
		{Key("Hat 2 Up"), "Cruceta 2 Arriba"},
		{Key("F5"), "F5"},
		{Format("%d wins", 1), "1 victoria"},
		{Day(time.Date(2026, 3, 7, 0, 0, 0, 0, time.UTC)), "07/03/2026"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	if n := testing.AllocsPerRun(10, func() { Key("Button 3") }); n > 0 {
		t.Errorf("a key's name takes %v allocations", n)
	}
}

func TestWhatALanguageLacksComesInEnglish(t *testing.T) {
	english, file := strictFile(t, English), languageFile{Messages: map[Message]string{"mode.dig": "Excavar"}}
	if file.fillFrom(&english); file.Messages["mode.dig"] != "Excavar" || file.Messages["mode.sprint"] != "Sprint" {
		t.Errorf("got %q and %q", file.Messages["mode.dig"], file.Messages["mode.sprint"])
	}
}
