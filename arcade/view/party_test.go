package view

import (
	"fmt"
	"image"
	"testing"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/input"
)

func someBracket(name string, entrants int, fresh bool) *Bracket {
	if entrants == 1 {
		return &Bracket{Entrant: Entrant{Name: name, Look: Look{Colour: "pink", Emblem: "star"}}}
	}
	b := &Bracket{From: [2]*Bracket{someBracket(name, entrants/2, false), someBracket("Maximiliane", entrants-entrants/2, false)}, Fresh: fresh}
	if entrants == 2 {
		b.Name, b.From[0].Score, b.From[1].Score, b.From[1].Mark = name, "3", "1", Out
	} else if entrants < 5 && b.From[1].Name != "" {
		b.From[0].Mark, b.From[1].Mark = NextOnLeft, NextOnRight
	}
	return b
}

func partyScenes(name string) (all []scene) {
	who, keys := Entrant{Name: name, Look: Look{Colour: "lime", Emblem: "cat"}}, []Cap{{Control: input.KeyLeft}, {Control: input.KeyRight}, {Control: input.KeyUp}}
	add := func(kind string, page Party) {
		page.Title, page.Progress, page.News, page.Stage = "King of the hill", "Match 9  ·  About 25 minutes left", name+" beat Bo (3:1)", "Quarter-final"
		page.Age, page.Prompts, page.Next = time.Minute, somePrompts, [2]Contender{
			{Entrant: who, Handicap: "Assist 4", Side: "LEFT", Controls: "Own pad 3", Call: "Ready!", Ready: true},
			{Entrant: Entrant{Name: "Bo"}, Side: "RIGHT", Controls: "Keyboard", Caps: keys, Call: "Press when ready", CallCaps: []Cap{{Control: input.KeyReturn}}},
		}
		all = append(all, scene{kind, func(v *View) { v.Party(&page) }})
	}
	for _, entrants := range []int{3, 6, 16} {
		add(fmt.Sprint("party-bracket-", entrants), Party{Bracket: someBracket(name, entrants, true)})
		table := Table{Columns: []string{"POINTS", "PLAYED", "LOST", "ROUNDS"}}
		for i := range entrants {
			table.Rows = append(table.Rows, TableRow{Entrant: who, Mark: Mark(i % 7 % 4), Leads: i == 0, Note: "On the hill", Figures: []string{"12", "15", "3", "+21"}})
		}
		add(fmt.Sprint("party-table-", entrants), Party{Table: table})
	}
	award := Award{Entrant: who, Title: "Heavy hitter", Detail: "41 rows sent in a match"}
	ceremony := &Ceremony{
		Podium: [3]Entrant{who, {Name: "Bo"}, who}, Subtitle: "Knockout  ·  3 wins", Awards: []Award{award, award, award, award},
		Age: time.Minute, List: labelled(0, "Standings", "New party", "Undo", "Title"), Prompts: somePrompts,
	}
	return append(all, scene{"party-ceremony", func(v *View) { v.Ceremony(ceremony) }})
}

func TestANarrowCardShowsBothHandicapsWhole(t *testing.T) {
	v, whole := New(image.Pt(480, 800), defaultStyle()), map[string]bool{}
	v.setter.OnText = func(line paint.Line) { whole[line.Text] = !line.Clipped }
	v.Begin(time.Second)
	v.Party(&Party{Bracket: someBracket("Ana", 3, false), Age: time.Minute, Next: [2]Contender{{Entrant: Entrant{Name: "Ana"}, Handicap: text.Facts("Assist 10", "Attack 200%")}}})
	if !whole["Assist 10"] || !whole["Attack 200%"] {
		t.Errorf("drawn whole: %v", whole)
	}
}

func TestAPartysLongestLinesAreWholeInPortrait(t *testing.T) {
	t.Cleanup(text.Load(text.English).Use)
	for _, code := range []string{text.English, "es"} {
		text.Load(code).Use()
		computer := Contender{
			Entrant: Entrant{Name: "Loam", Look: Look{Character: 2}}, Side: text.T("RIGHT"), Controls: text.T("Off screen"), Call: text.Format("%d rounds won", 2),
		}
		helped := Contender{Entrant: Entrant{Name: "Ana"}, Handicap: text.Facts(text.Format("Assist %d", 10), text.T("Hint"), text.Format("Attack %d%%", 200))}
		offered := computer
		offered.Controls, offered.Call = text.T("Computer"), text.T("Plays off screen")
		award := Award{Entrant: computer.Entrant, Title: text.T("Heavy hitter"), Detail: text.Format("%d rows sent in a match", 141)}
		for _, size := range []image.Point{{X: 480, Y: 854}, {X: 480, Y: 640}, {X: 720, Y: 1280}, smallest} {
			v := New(size, defaultStyle())
			for _, draw := range []func(){
				func() {
					v.Party(&Party{Bracket: someBracket("Ana", 3, false), Age: time.Minute, Next: [2]Contender{offered, computer}})
				},
				func() {
					v.Party(&Party{Bracket: someBracket("Ana", 3, false), Age: time.Minute, Next: [2]Contender{helped, helped}})
				},
				func() { v.Ceremony(&Ceremony{Awards: []Award{award, award, award, award}, Age: time.Minute}) },
			} {
				if proof := v.Proofread(time.Minute, draw); len(proof.Clipped)+len(proof.Faults) > 0 {
					t.Errorf("%s at %v: cut short %q, faults %q", code, size, proof.Clipped, proof.Faults)
				}
			}
		}
	}
}
