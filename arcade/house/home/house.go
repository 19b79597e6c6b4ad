package home

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// Arrange is the game that the ready screen shows.
func (h *Home) Arrange() play.Fixture {
	fixture := h.lineup.Fixture()
	if h.rival != nil {
		fixture.Race(h.rival)
	}
	fixture.Best = h.bestPace(fixture.Mode, &fixture.Setup.Rules)
	return fixture
}

// Label shows a streak from its second win.
func (h *Home) Label(page *pages.Play) { h.lineup.Label(page, 2) }

// Played counts nothing: a home keeps no books.
func (*Home) Played(int) {}

// PauseRows lets the players do as they like.
func (h *Home) PauseRows() []ui.Item { return h.pauseRows(h.restart) }

func (h *Home) pauseRows(restart func()) []ui.Item {
	return []ui.Item{
		h.givingUp(text.T("Restart"), restart),
		h.lineup.HelpButton(h.parts.Runner),
		ui.Button(text.T("Options"), "", h.parts.Options.Open),
		h.givingUp(text.T("Quit to title"), h.ShowTitle),
	}
}

func (h *Home) restart() { h.parts.Runner.Restart(h) }

// givingUp asks first when it costs a loss, or when two people share the match, since either one's game keys work this menu.
func (h *Home) givingUp(label string, do func()) ui.Item {
	warning := h.lineup.QuitWarning(h.parts.Runner.Match())
	if warning == "" && !h.lineup.Plan().SeveralPeople() {
		return ui.Button(label, "", do)
	}
	if h.lineup.Plan().SharesWell() {
		warning = text.T("The score so far still counts.")
	}
	return ui.Button(label, "", func() {
		h.parts.Kit.Confirm(text.T("End this match?"), cmp.Or(warning, text.T("It will count for nobody.")), label, do)
	})
}

func (h *Home) soloPerson() bool { return h.lineup.Plan().Solo() && h.lineup.Plan().Humans().Has(0) }

// Settle enters the record or the streak. Only a guest's solo record asks for initials, so as not to hold up a rematch.
func (h *Home) Settle(result *records.Result) play.Outcome {
	var record *records.Record
	var outcome play.Outcome
	var counted counted
	switch {
	case result.Match.HasBoss():
		return h.settleFight(result)
	case h.lineup.Plan().SharesWell():
		record, outcome.First = h.settlePair(result)
	case h.soloPerson():
		counted.personalBest = h.noteBest(result, 0, records.SoloValue(result))
		if record = h.book.Ranked(h.book.AddSolo(result)); record != nil {
			outcome.First = func() { h.celebrate(record) }
		}
		h.keepPace(result)
	case !h.lineup.Plan().Solo() && result.Forfeit == nil:
		counted.receipt = h.lineup.Count(result)
		record, _ = h.book.AddMatch(&h.lineup.Tally, result)
		if !result.Mode.PartyGame() {
			h.noteBest(result, h.lineup.Tally.Streak.Side, h.lineup.Tally.Streak.Wins)
		}
	}
	outcome.Tally = h.lineup.Standing().Matches
	outcome.Sequel = &sequel{home: h, result: result, record: record, counted: counted, saved: h.parts.Store.Mark()}
	return outcome
}

// counted is what a game did for the saved players in it.
type counted struct {
	receipt      players.Receipt
	personalBest bool
}

func (c *counted) show(page *pages.Results, roster players.Roster) {
	if lineup.ShowRatings(page, roster, &c.receipt); c.personalBest {
		page.Players[0].Rating = text.T("Personal best!")
	}
}

func (h *Home) noteBest(result *records.Result, side engine.Seat, value int) bool {
	return h.lineup.Seats.NoteBest(h.lineup.Who()[side].ID, store.TableFor(result.Mode, result.Match.Rules), value)
}

// Abandon counts the loss of someone who leaves a rated match while behind, and keeps a record that a solo game had earned.
func (h *Home) Abandon(result *records.Result) {
	if h.lineup.Concede(result) {
		result.File = h.parts.Store.SaveReplay(result.Replay)
		h.Settle(result)
	}
	if h.soloPerson() && result.Match.Games[0].Stats.Lines > 0 {
		h.noteBest(result, 0, records.SoloValue(result))
	}
	if plan := h.lineup.Plan(); h.soloPerson() && h.book.KeepAbandoned(result) || plan.SharesWell() && h.book.KeepAbandonedPair(result, plan.Humans()) {
		h.parts.Kit.Toasts.Notify(text.T("Your score went into the high scores"))
	}
}

// celebrate asks a guest for initials. A saved player's record has theirs already.
func (h *Home) celebrate(record *records.Record) {
	if h.lineup.Who()[record.Side].ID == "" {
		h.askInitials(record, play.MashTicks/2)
	} else {
		h.parts.Kit.Sound.Play(sound.Record)
	}
}

func (h *Home) askInitials(record *records.Record, deaf int) {
	name := h.lineup.StoredName(record.Side)
	play.AskInitials(h.parts.Kit, h.book, record, text.Name(name), ui.Entry{Deaf: deaf, Done: func(initials string) { h.signed[players.NameKey(name)] = initials }})
}

// suggestInitials returns those that a side's player gave last, or else the start of their name.
func (h *Home) suggestInitials(side engine.Seat) string {
	name := h.lineup.StoredName(side)
	switch {
	case h.signed[players.NameKey(name)] != "":
		return h.signed[players.NameKey(name)]
	case h.lineup.Who()[side].ID != "": // nobody asks them, so it must be their name in any script
	case name == config.Default(config.PlayerKey(side, "name")), strings.ContainsFunc(name, beyondTheFont):
		return "P" + strconv.Itoa(int(side)+1) // initials are stored
	}
	letters := []rune(strings.ToUpper(name))
	return strings.TrimSpace(string(letters[:min(len(letters), play.InitialsLength)]))
}

func beyondTheFont(r rune) bool {
	return !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) && r > unicode.MaxLatin1
}
