package view

import (
	"fmt"
	"image"
	"testing"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

func someBracket(name string, entrants int, fresh bool) *pages.Bracket {
	if entrants == 1 {
		return &pages.Bracket{Entrant: pages.Entrant{Name: name, Look: pages.Look{Colour: "pink", Emblem: "star"}}}
	}
	b := &pages.Bracket{From: [2]*pages.Bracket{someBracket(name, entrants/2, false), someBracket("Maximiliane", entrants-entrants/2, false)}, Fresh: fresh}
	if entrants == 2 {
		b.Name, b.From[0].Score, b.From[1].Score, b.From[1].Mark = name, "3", "1", pages.Out
	} else if entrants < 5 && b.From[1].Name != "" {
		b.From[0].Mark, b.From[1].Mark = pages.NextAt(0), pages.NextAt(1)
	}
	return b
}

func someTable(who pages.Entrant, entrants int) pages.Table {
	table := pages.Table{Columns: []string{"POINTS", "PLAYED", "LOST", "ROUNDS"}}
	for i := range entrants {
		table.Rows = append(table.Rows, pages.TableRow{Entrant: who, Mark: pages.Mark(i % 7), Leads: i == 0, Note: "On the hill", Figures: []string{"12", "15", "3", "+21"}})
	}
	return table
}

func partyScenes(name string) (all []scene) {
	who, keys := pages.Entrant{Name: name, Look: pages.Look{Colour: "lime", Emblem: "cat"}}, []pages.Cap{{Control: input.KeyLeft}, {Control: input.KeyRight}, {Control: input.KeyUp}}
	add := func(kind string, page pages.Party) {
		page.Title, page.Progress, page.News, page.Stage = "King of the hill", "Match 9  ·  About 25 minutes left", name+" beat Bo (3:1)", "Quarter-final"
		page.Age, page.Prompts, page.Next = time.Minute, somePrompts, []pages.Contender{
			{Entrant: who, Handicap: "Assist 4", Side: "LEFT", Controls: "Own pad 3", Call: "Ready!", Ready: true},
			{Entrant: pages.Entrant{Name: "Bo"}, Side: "RIGHT", Controls: "Keyboard", Call: "Press when ready", CallCaps: []pages.Cap{{Control: input.KeyReturn}}},
		}
		all = append(all, scene{kind, func(v *View) { v.Party(&page) }})
	}
	for _, entrants := range []int{3, 6, 13, 16} {
		add(fmt.Sprint("party-bracket-", entrants), pages.Party{Bracket: someBracket(name, entrants, true)})
		add(fmt.Sprint("party-table-", entrants), pages.Party{Table: someTable(who, entrants)})
	}
	newcomer := pages.Contender{Entrant: who, Controls: "Any free pad", Call: "Press when ready", CallCaps: capsNamed("Space")}
	for i, does := range []string{"Move", "Soft drop", "Hard drop", "Turn", "Turn back", "Hold"} {
		newcomer.Keys = append(newcomer.Keys, pages.Prompt{Caps: keys[:max(2-i, 1)], Text: does})
	}
	heat := []pages.HeatRow{{Entrant: who, Mark: pages.Through}, {Entrant: who, Mark: pages.NextAt(2)}, {Entrant: who, Mark: pages.Out}, {}}
	heats := &pages.Party{
		Title: "Knockout", Stage: "Final", Occasion: pages.Final, Game: "Race  ·  First to 40 lines", Age: time.Minute, Prompts: somePrompts,
		Next: []pages.Contender{newcomer, newcomer, {Entrant: who, Controls: "Pad 2", Call: "Ready!", Ready: true}, {Entrant: pages.Entrant{Name: "Loam", Look: pages.Look{Character: 2}}}},
		Rounds: []pages.HeatRound{
			{Name: "Quarter-final", Heats: [][]pages.HeatRow{heat, heat, heat, heat}}, {Name: "Semi-final", Heats: [][]pages.HeatRow{heat, heat}}, {Name: "Final", Heats: [][]pages.HeatRow{heat}},
		},
	}
	cup, duel, eight := *heats, *heats, *heats
	cup.Rounds, cup.Table = nil, someTable(who, 16)
	duel.Rounds, duel.Bracket, duel.Next = nil, someBracket(name, 16, false), heats.Next[:2]
	eight.Rounds = heats.Rounds[1:]
	for _, page := range []struct {
		name string
		*pages.Party
	}{{"party-heats", heats}, {"party-heats-8", &eight}, {"party-cup", &cup}, {"party-newcomers", &duel}} {
		all = append(all, scene{page.name, func(v *View) { v.Party(page.Party) }})
	}
	award := pages.Award{Entrant: who, Title: "Heavy hitter", Detail: "41 rows sent in a match"}
	ceremony := &pages.Ceremony{
		Podium: [3]pages.Entrant{who, {Name: "Bo"}, who}, Subtitle: "Knockout  ·  3 wins", Awards: []pages.Award{award, award, award, award},
		Age: time.Minute, List: labelled(0, "Standings", "New party", "Undo", "Title"), Prompts: somePrompts,
	}
	return append(all, scene{"party-ceremony", func(v *View) { v.Ceremony(ceremony) }})
}

func TestALargeBracketHasHalfItsEntrantsOnEachSide(t *testing.T) {
	final, next := someBracket("Ana", 16, false), []pages.Contender{{}, {}}
	final.Name, final.From[0].Name, final.From[1].Name = "Champion", "Upper", "Lower"
	for _, size := range []image.Point{smallest, fullHD} {
		v, at, right := New(size, defaultStyle()), map[string]image.Rectangle{}, 0
		proof := v.Proofread(time.Minute, func() { v.Party(&pages.Party{Bracket: final, Next: next, Age: time.Minute}) })
		for _, line := range proof.set {
			if at[line.Text] = line.Box; line.Text == "Maximiliane" && line.Box.Min.X > size.X/2 {
				right++
			}
		}
		// The lower half has eight entrants, and four winners so far.
		if right != 12 || len(proof.Faults) > 0 || at["Upper"].Max.Y > at["Champion"].Min.Y || at["Champion"].Max.Y > at["Lower"].Min.Y {
			t.Errorf("at %v: %d names on the right, faults %q, places %v", size, right, proof.Faults, at)
		}
	}
}

func TestANarrowCardShowsBothHandicapsWhole(t *testing.T) {
	v, whole := New(image.Pt(480, 800), defaultStyle()), map[string]bool{}
	v.setter.OnText = func(line paint.Line) { whole[line.Text] = !line.Clipped }
	v.Begin(time.Second)
	v.Party(&pages.Party{Bracket: someBracket("Ana", 3, false), Age: time.Minute, Next: []pages.Contender{{Entrant: pages.Entrant{Name: "Ana"}, Handicap: text.Facts("Assist 10", "Attack 200%")}}})
	if !whole["Assist 10"] || !whole["Attack 200%"] {
		t.Errorf("drawn whole: %v", whole)
	}
}

func TestAPartysLongestLinesAreWholeInPortrait(t *testing.T) {
	t.Cleanup(text.Load(text.English).Use)
	for _, code := range []string{text.English, "es"} {
		text.Load(code).Use()
		computer := pages.Contender{
			Entrant: pages.Entrant{Name: "Loam", Look: pages.Look{Character: 2}}, Side: text.T("RIGHT"), Controls: text.T("Off screen"), Call: text.Format("%d rounds won", 2),
		}
		helped := pages.Contender{Entrant: pages.Entrant{Name: "Ana"}, Handicap: text.Facts(text.Format("Assist %d", 10), text.T("Hint"), text.Format("Attack %d%%", 200))}
		offered := computer
		offered.Controls, offered.Call = text.T("Computer"), text.T("Plays off screen")
		award := pages.Award{Entrant: computer.Entrant, Title: text.T("Heavy hitter"), Detail: text.Format("%d rows sent in a match", 141)}
		for _, size := range []image.Point{{X: 480, Y: 854}, {X: 480, Y: 640}, {X: 720, Y: 1280}, smallest} {
			v := New(size, defaultStyle())
			for _, draw := range []func(){
				func() {
					v.Party(&pages.Party{Bracket: someBracket("Ana", 3, false), Age: time.Minute, Next: []pages.Contender{offered, computer}})
				},
				func() {
					v.Party(&pages.Party{Bracket: someBracket("Ana", 3, false), Age: time.Minute, Next: []pages.Contender{helped, helped}})
				},
				func() {
					v.Ceremony(&pages.Ceremony{Awards: []pages.Award{award, award, award, award}, Age: time.Minute})
				},
			} {
				if proof := v.Proofread(time.Minute, draw); len(proof.Clipped)+len(proof.Faults) > 0 {
					t.Errorf("%s at %v: cut short %q, faults %q", code, size, proof.Clipped, proof.Faults)
				}
			}
		}
	}
}
