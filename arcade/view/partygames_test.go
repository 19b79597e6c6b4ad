package view

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// stillContest is a party game in which the second seat leads.
func stillContest(mode engine.Mode, boards int, teams engine.Teams) *engine.Match {
	m := stillCrowd(engine.Modern().ForMode(mode), boards, teams, someStack...)
	for seat := range m.Seats() {
		m.Games[seat].Stats = engine.Stats{Score: [...]int{9400, 112750, 300, 48200}[seat], Lines: [...]int{22, 37, 4, 30}[seat]}
	}
	return m
}

func partyGameScenes(name string) (all []scene) {
	players := slices.Clone(fourPlayers)
	players[0].Name = name
	add := func(name string, m *engine.Match) {
		page := playPage(m, players)
		all = append(all, scene{name, func(v *View) { v.Play(page) }})
	}
	for _, boards := range []int{2, 4} {
		frenzy, prefix := stillContest(engine.Frenzy, boards, engine.Teams{}), [...]string{2: "two-", 4: "four-"}[boards]
		frenzy.RoundTick = frenzy.Rules.Contest.Ticks - 19*engine.TicksPerSecond
		frenzy.Games[0].Items.InPiece = true
		frenzy.Games[1].Items.Left = [engine.ItemKinds]int{engine.Fog: 300, engine.Rush: 100}
		add(prefix+"frenzy", frenzy)
		add(prefix+"race", stillContest(engine.Race, boards, engine.Teams{}))
	}
	add("teams-score", stillContest(engine.Score, 4, engine.Teams{1, 1, 2, 3}))
	pair := engine.NewMatch(engine.NewSetup(engine.Modern().ForMode(engine.Coop), 3))
	pair.Advance(nil)
	add("coop", &pair)
	for _, boards := range []int{2, 4} {
		page := playPage(stillCrowd(engine.Modern(), boards, engine.Teams{}, someStack...), players)
		page.Match.Rules.FirstTo = 7
		all = append(all, scene{fmt.Sprint("rates-", boards), func(v *View) {
			v.style.Rates = true
			v.Play(page)
			v.style.Rates = false
		}})
	}
	sketch := pages.Sketch{
		Title: "A piece each", Text: "Rings are the left player's, and crosses the right's. The outline shows where yours will land.", Space: pages.SketchSpace("XX..XXXX"),
	}
	primer := &pages.Primer{Title: "Co-op", Subtitle: name, Sketches: []pages.Sketch{sketch, sketch, sketch}, List: labelled(0, "Start"), Prompts: somePrompts}
	return append(all, scene{"primer", func(v *View) { v.Primer(primer) }})
}

// readAfter returns all the text on a match's page, some time after some events.
func readAfter(t *testing.T, size image.Point, m *engine.Match, after time.Duration, events ...engine.Event) string {
	t.Helper()
	v := New(size, defaultStyle())
	v.Observe(m, events, time.Second)
	proof := v.Proofread(time.Second+after, func() { v.Play(playPage(m, fourPlayers)) })
	if len(proof.Clipped)+len(proof.Faults) > 0 {
		t.Errorf("at %v, after %+v: clipped %q, %q", size, events, proof.Clipped, proof.Faults)
	}
	return strings.Join(proof.Lines, "|")
}

func TestEveryItemIsNamedAndExplainedToThoseItConcerns(t *testing.T) {
	m := stillContest(engine.Frenzy, 4, engine.Teams{})
	quiet, said := strings.Split(readAfter(t, smallest, m, 0), "|"), map[string]bool{}
	for item := range engine.ItemKinds {
		e, concerned := engine.Event{Kind: engine.EventItem, Item: item, Count: 12345}, 1
		if item.Nuisance() {
			e.To, concerned = 1, 2
		}
		page, sentences := readAfter(t, smallest, m, time.Second, e), 0
		for line := range strings.SplitSeq(page, "|") {
			if strings.Contains(line, " ") && !slices.Contains(quiet, line) && !said[line] {
				said[line] = true
				sentences++
			}
		}
		if sentences != concerned || !strings.Contains(page, strings.ToUpper(item.String())) || !strings.Contains(page, "+12,345") {
			t.Errorf("%v: %d sentences of its own in %s", item, sentences, page)
		}
	}
}

func TestTwoItemsAtOnceAreToldOneAfterTheOther(t *testing.T) {
	m := stillContest(engine.Frenzy, 3, engine.Teams{})
	fog, thief := engine.Event{Kind: engine.EventItem, Item: engine.Fog, To: 1}, engine.Event{Kind: engine.EventItem, Item: engine.Thief, Seat: 2, To: 1}
	for after, line := range map[time.Duration]string{time.Second: "Your preview is hidden", 3 * time.Second: "They took your points"} {
		if page := readAfter(t, smallest, m, after, fog, thief); !strings.Contains(page, line) {
			t.Errorf("after %v: %s", after, page)
		}
	}
}

func TestOnlyAGameWithAttacksHasFiguresOfAttack(t *testing.T) {
	for mode, attacks := range map[engine.Mode]bool{engine.Race: false, engine.Score: false, engine.Frenzy: true, engine.Coop: false} {
		v, m := New(image.Pt(1280, 720), defaultStyle()), new(engine.NewMatch(engine.NewSetup(engine.Modern().ForMode(mode), 3)))
		v.style.Rates = true
		rates := v.Proofread(0, func() { v.Play(playPage(m, fourPlayers)) }).Lines
		results := v.Proofread(0, func() {
			v.Results(&pages.Results{Contest: m.Rules.Contest, Shared: m.Rules.SharedWell, Players: make([]pages.Standing, 2)})
		}).Lines
		if slices.Contains(rates, "APM") != attacks || slices.Contains(results, "ATTACK / MIN") != attacks {
			t.Errorf("%s shows %q, and then %q", mode, rates, results)
		}
	}
}

func TestFogHidesThePreviews(t *testing.T) {
	showsNext := func(fog int) bool {
		m, v := stillContest(engine.Frenzy, 2, engine.Teams{}), New(smallest, defaultStyle())
		m.Games[0].Items.Left[engine.Fog] = fog
		draw := func(v *View) { v.Play(playPage(m, fourPlayers)) }
		before, _ := frame(v, 0, draw)
		before = slices.Clone(before)
		m.Games[0].Next = [engine.MaxPreviews]engine.Kind{engine.I, engine.I, engine.I, engine.I, engine.I}
		after, _ := frame(v, 0, draw)
		return !slices.Equal(before, after)
	}
	if !showsNext(0) || showsNext(1) {
		t.Errorf("the previews show: %v without fog, %v with it", showsNext(0), showsNext(1))
	}
}

func TestAPartyGameSaysHowItStands(t *testing.T) {
	race, score := stillContest(engine.Race, 2, engine.Teams{}), stillContest(engine.Score, 4, engine.Teams{})
	score.RoundTick = score.Rules.Contest.Ticks - 7*engine.TicksPerSecond
	for m, wanted := range map[*engine.Match][]string{race: {"22/40", "37/40", "+15"}, score: {"112,750", "0:07", "1ST", "4TH"}} {
		page := readAfter(t, smallest, m, 0)
		for _, part := range wanted {
			if !strings.Contains(page, part) {
				t.Errorf("no %q in %s", part, page)
			}
		}
	}
}

func TestTheResultsOfAPartyGameHavePlacesEvenForTwo(t *testing.T) {
	v, page := New(smallest, defaultStyle()), &pages.Results{
		Winner: 1, Contest: engine.Modern().ForMode(engine.Race).Contest,
		Players: []pages.Standing{{Place: 2, Result: 31, TopOuts: 17}, {Place: 1, Result: 40}},
	}
	lines := v.Proofread(0, func() { v.Results(page) }).Lines
	for _, part := range []string{"1ST", "2ND", "31", "40", "TOP-OUTS", "17"} {
		if !slices.Contains(lines, part) {
			t.Errorf("no %q in %q", part, lines)
		}
	}
}
