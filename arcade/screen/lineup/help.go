package lineup

import (
	"slices"
	"strings"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// HelpKeeper remembers the help of whoever has each side.
type HelpKeeper interface {
	Help(side engine.Seat) players.Help
	SetHelp(side engine.Seat, help players.Help)
}

// amounts are the answers that a row steps through, each from its assist up to the next one's.
var amounts = []struct {
	assist int
	name   text.Message
}{{2, "A little"}, {4, "Some"}, {7, "A lot"}, {engine.MaxAssist, "The most"}}

// HelpSpinner is a row that shows someone's help, and steps it from none to the most.
func HelpSpinner(label string, help players.Help, set func(players.Help)) ui.Item {
	about := text.T("Slower pieces, less garbage, and every line attacks. It grows after a loss, and eases off only when you are winning.")
	if help.Any() && !help.Needed {
		about = text.T("This assist stays as it was set. Change it here, and it will adjust itself.")
	}
	return ui.Spinner(label, helpWords(help), about, func(step int) { set(stepHelp(help, step)) })
}

// helpWords says how much help someone has.
func helpWords(help players.Help) string {
	switch {
	case !help.Any():
		return text.T("No help")
	case !help.Needed:
		return text.Format("Assist %d", help.Assist)
	case help.Assist == 0:
		return text.T("Only when losing")
	}
	name := amounts[0].name
	for _, amount := range amounts {
		if amount.assist <= help.Assist {
			name = amount.name
		}
	}
	return text.Facts(text.T(name), text.Format("Assist %d", help.Assist))
}

func stepHelp(help players.Help, step int) players.Help {
	if step > 0 {
		for _, amount := range amounts {
			if amount.assist > help.Assist {
				return players.Help{Needed: true, Assist: amount.assist}
			}
		}
		return players.Help{Needed: true, Assist: engine.MaxAssist}
	}
	for _, amount := range slices.Backward(amounts) {
		if amount.assist < help.Assist {
			return players.Help{Needed: true, Assist: amount.assist}
		}
	}
	return players.Help{}
}

// helped lists the people in the plan who have asked for help.
func (l *Lineup) helped() []engine.Seat {
	if l.Help == nil {
		return nil
	}
	return slices.DeleteFunc(l.plan.Humans().List(), func(side engine.Seat) bool { return !l.Help.Help(side).Needed })
}

// HelpIsAsked reports whether anyone has. "Even it up" and the automatic handicap then stand aside.
func (l *Lineup) HelpIsAsked() bool { return len(l.helped()) > 0 }

// HelpRow is one side's answer.
func (l *Lineup) HelpRow(label string, side engine.Seat) ui.Item {
	return HelpSpinner(label, l.Help.Help(side), func(help players.Help) { l.Help.SetHelp(side, help) })
}

// HelpButton opens "Who needs help?". In a match that is under way, more help starts as soon as the page is left.
func (l *Lineup) HelpButton(runner *play.Runner) ui.Item {
	button := ui.Button(text.T("Who needs help?"), text.T("Help makes it a close game for a beginner. It adjusts itself, and is remembered."), func() {
		l.Kit.OpenMenu(ui.MenuPage{
			Name: "help", Title: "Who needs help?", Items: l.helpRows,
			Dress: func(page *pages.Menu) { page.Subtitle = l.helpTerms(runner) },
			Left: func() {
				for _, side := range l.plan.Humans().List() {
					runner.RaiseAssist(side, l.Help.Help(side).Assist)
				}
			},
		})
	})
	button.Disabled = l.plan.Humans() == 0
	return button
}

// HelpAnswer names those who have help.
func (l *Lineup) HelpAnswer() string {
	var names []string
	for _, side := range l.plan.Humans().List() {
		if l.Help.Help(side).Any() {
			names = append(names, l.Name(side))
		}
	}
	if names == nil {
		return text.T("Nobody")
	}
	return strings.Join(names, text.T(", "))
}

func (l *Lineup) helpRows() (rows []ui.Item) {
	for _, side := range l.plan.Humans().List() {
		row := l.HelpRow(l.Name(side), side)
		row.Look = l.Look(side)
		rows = append(rows, row)
	}
	return rows
}

func (l *Lineup) helpTerms(runner *play.Runner) string {
	switch {
	case runner.InMatch():
		return text.T("More help starts at once. Less starts with the next game.")
	case l.plan.Solo():
		return text.T("An assisted game sets no record")
	}
	return ""
}

// adaptHelp moves the help of those who have asked for it, after a finished game of any mode.
func (l *Lineup) adaptHelp(result *records.Result) {
	for _, side := range l.helped() {
		help := l.Help.Help(side)
		if next := l.Seats.Adapt(side, help, result.Fortune(side)); next != help {
			l.Help.SetHelp(side, next)
		}
	}
}

// HelpNews says whose help will differ from what a match was played with. It is "" if nobody's will.
func (l *Lineup) HelpNews(played *engine.Setup) string {
	var news []string
	for _, side := range l.helped() {
		switch assist, was := l.Help.Help(side).Assist, played.Players[side].Assist; {
		case assist > was:
			news = append(news, text.Format("%s gets more help: Assist %d", l.Name(side), assist))
		case assist < was:
			news = append(news, text.Format("%s needs less help: Assist %d", l.Name(side), assist))
		}
	}
	if len(news) > 2 {
		return text.T("The help has adjusted itself for the next game")
	}
	return text.Facts(news...)
}
