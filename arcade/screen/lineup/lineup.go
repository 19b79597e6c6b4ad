// Package lineup says who plays the next match, under which names and handicaps, and how they stand.
package lineup

import (
	"isodrop/arcade/data/cast"
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/career"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/engine/replay"
	"isodrop/input"
)

// Lineup is who stands at this machine's boards, and how they stand against each other.
// A house can build its fixtures, labels and ready screen on one.
type Lineup struct {
	Kit     *ui.Kit
	Router  *input.Router
	Config  func() *config.Config // the settings to play by
	Seats   *players.Seats        // nil where nobody is remembered
	Help    HelpKeeper            // nil where help cannot be asked for
	Careers *career.Keeper        // nil where nobody is remembered
	Tally   records.Tally
	// Unassisted, unless nil, says that the assist in a side's settings is not meant for whoever plays it.
	Unassisted func(side engine.Seat) bool

	plan play.Plan
}

// Plan is what the next game is.
func (l *Lineup) Plan() play.Plan { return l.plan }

// SetPlan seats the players, and gives them the controls.
func (l *Lineup) SetPlan(p play.Plan) {
	l.plan, l.Router.Humans = p, p.Humans()
	if !p.Solo() && !p.Cooperative() {
		l.Tally.Seat(p.Seats, p.Seating())
	}
	l.Kit.Stack.Changed()
}

// Name is who plays a side, as the screens say it.
func (l *Lineup) Name(side engine.Seat) string {
	return l.plan.ShownName(side, l.StoredName(side))
}

// StoredName is what files and logs call them, in every language.
func (l *Lineup) StoredName(side engine.Seat) string {
	if spec := l.plan.Seats[side]; !spec.Human() {
		return spec.Name()
	}
	return l.Config().Players[side].Name
}

// Who is the sides as the ratings know them.
func (l *Lineup) Who() (who players.Sides) {
	for side, spec := range engine.BySeat(l.plan.Seats[:l.plan.Sides()]) {
		if who[side].Level = spec.Level(); spec.Human() {
			who[side] = l.Seats.Who(side)
		}
	}
	return who
}

// Fixture is the planned game.
func (l *Lineup) Fixture() play.Fixture {
	f := play.Fixture{Plan: l.plan, Setup: l.Config().Setup(l.plan.Mode, 0), Finished: l.finish}
	f.Setup.Seating = l.plan.Seating()
	for side := range engine.Seat(f.Setup.Listed()) {
		f.Names[side] = l.StoredName(side)
	}
	for side := range f.Setup.Seats() {
		look := l.Look(side)
		f.Looks[side] = replay.Look{Colour: look.Colour, Emblem: look.Emblem}
		if l.Unassisted != nil && l.Unassisted(side) {
			f.Setup.Players[side].Assist = 0
		}
		if l.Help != nil && l.plan.Humans().Has(side) {
			f.Setup.Players[side].Assist = l.Help.Help(side).Assist
		}
	}
	if l.plan.HasBoss() {
		l.seatBoss(&f)
	}
	if l.Evened() {
		assist := l.evenAssist()
		f.Setup.Players[0].Assist, f.Setup.Players[1].Assist = assist[0], assist[1]
	}
	for side := range f.Setup.Seats() {
		attack := &f.Setup.Players[side].AttackPercent
		*attack = min(*attack+l.AutoHandicap(side), engine.MaxAttackPercent)
		if l.plan.SharesWell() { // where nobody attacks
			*attack = 100
		}
	}
	return f
}

// finish is what every finished game does for the people in it, whatever its house and mode.
func (l *Lineup) finish(result *records.Result) {
	l.adaptHelp(result)
	if l.Careers != nil {
		l.Careers.Enter(result, l.Who())
	}
}

// AutoHandicap is the percent of extra attack that a side gets for being behind.
func (l *Lineup) AutoHandicap(side engine.Seat) int {
	if !l.Config().Rules.AutoHandicap || l.Evened() || l.HelpIsAsked() || l.plan.Solo() || l.plan.Cooperative() || !l.plan.Seats[side].Human() {
		return 0
	}
	tally := l.Standing()
	return tally.Help(side)
}

// Label names the boards. Each gets a badge for its handicap, or else for a streak of at least so many wins.
func (l *Lineup) Label(page *pages.Play, leastStreak int) {
	for side := range l.plan.Sides() {
		s := pages.Player{Name: l.Name(side), Ghost: l.Config().Players[side].Ghost, Look: l.Look(side), Badge: play.Handicap(&page.Match.Players[side], l.plan.Solo())}
		if streak := l.Standing().Streak; s.Badge == "" && !l.plan.Solo() && !l.plan.Cooperative() && streak.Side == side && streak.Wins >= leastStreak {
			s.Badge = text.Format("STREAK %d", streak.Wins)
		}
		page.Boards[side].Player = play.InCharacter(s, l.plan.Seats[side].Level())
	}
	if m := page.Match; m.HasBoss() {
		page.Boards[m.BossSeat()].Player = play.InCharacter(pages.Player{}, m.Boss.Level)
	}
}

// Goal is a mode's, in a few words.
func Goal(mode engine.Mode, rules *engine.Rules) string {
	switch {
	case mode != engine.Sprint:
		return text.Named("goal", string(mode))
	case rules.ClearDelay == 0:
		return text.Facts(text.Format("%d lines", rules.GoalLines), text.T("no pauses"))
	}
	return text.Format("%d lines", rules.GoalLines)
}

// DescribeRules is a game's terms in one line.
func DescribeRules(mode engine.Mode, rules *engine.Rules) string {
	goal := text.Format("First to %d", rules.FirstTo)
	if mode != engine.Versus {
		goal = Goal(mode, rules)
	} else if rules.Items.On() {
		goal = text.Facts(goal, text.T("Items"))
	}
	return text.Facts(play.RulesName(rules), goal, text.Format("Level %d", rules.StartLevel), text.Format("%d × %d", rules.Width, rules.Height))
}

// Describe fills in the planned game's rules and a card for each player.
func (l *Lineup) Describe(page *pages.Ready) {
	setup := l.Fixture().Setup
	page.Title, page.Subtitle = text.Mode(l.plan.Mode), DescribeRules(l.plan.Mode, &setup.Rules)
	page.Cards, page.History, page.Shared = page.Cards[:0], l.history(), l.plan.SharesWell()
	for side := range l.plan.Sides() {
		page.Cards = append(page.Cards, l.card(side, &setup))
	}
	if l.plan.HasBoss() {
		l.describeBoss(page)
	}
}

// DescribeSharing is [Lineup.Describe] for the same two in one well, while that is only being considered.
func (l *Lineup) DescribeSharing(page *pages.Ready) {
	pair := *l
	pair.plan.Mode = engine.Coop
	for side, spec := range pair.plan.Seats {
		if !spec.Human() {
			pair.plan.Seats[side] = seat.CPU(play.FirstPartner)
		}
	}
	pair.Describe(page)
}

func (l *Lineup) card(side engine.Seat, setup *engine.Setup) pages.Card {
	card := pages.Card{Name: l.Name(side), Device: text.T("Computer"), Note: play.Handicap(&setup.Players[side], l.plan.Solo())}
	switch {
	case l.plan.Solo() && setup.Assisted():
		card.Note = text.Facts(card.Note, text.T("Sets no record"))
	case l.Evened() && (setup.Players[side].Assist > 0 || !setup.Assisted()):
		card.Note = text.Facts(card.Note, text.T("Evened up"))
	case l.AutoHandicap(side) > 0:
		card.Note = text.Facts(card.Note, text.T("Catching up"))
	}
	card.Team = l.plan.Teams[side]
	if p, saved := l.player(side); saved {
		card.Look, card.Rating = play.LookOf(p), RatingOf(&p, 0)
	}
	if level := l.plan.Seats[side].Level(); level > 0 {
		card.Look, card.Device, card.About = l.Look(side), cast.About(level), text.T(cast.Of(level).Style.Habit)
		if l.plan.SharesWell() {
			card.Device, card.About = cast.Rank(level), text.T("Works its own half, and keeps out of your way.")
		} else if setup.Rules.Rotation != engine.SRS { // where there are no spins and combos, there are no styles
			card.Device, card.About = cast.Rank(level), text.T(cast.Of(level).Greeting)
		}
	}
	if l.plan.Seats[side].Human() {
		l.showControls(&card, side, setup.Rules.Hold)
	}
	return card
}

// showControls puts a person's device and keys on their card.
func (l *Lineup) showControls(card *pages.Card, side engine.Seat, canHold bool) {
	router, family := l.Router, input.Keyboard
	card.Device = ui.FamilyName(family)
	if router.Cabinet() {
		card.Device = text.T("Control panel")
	}
	if _, pad := router.PadFor(side); pad != nil {
		card.Device, family = pad.Name, pad.Family
	} else if len(router.Controls(side, family, engine.Left)) == 0 && router.Humans.Len() > 1 {
		card.Device, family = text.T("Needs a pad"), input.Gamepad
	}
	card.Caps = make([][]pages.Cap, engine.Buttons)
	for b := range engine.Button(engine.Buttons) {
		if b == engine.Hold && !canHold {
			continue
		}
		card.Caps[b] = l.Kit.Keys.CapsAt(side, router.Controls(side, family, b)...)
		for other := range engine.AllSeats {
			if family == input.Keyboard && other != side && router.BoardOf(other, family) == side {
				card.Caps[b] = append(card.Caps[b], l.Kit.Keys.Caps(router.Controls(other, family, b)...)...)
			}
		}
	}
	for b := range card.Held {
		card.Held[b] = router.HoldsButton(side, engine.Button(b))
	}
}

// Look is a side's saved player's, or its computer's character.
func (l *Lineup) Look(side engine.Seat) pages.Look {
	p, _ := l.player(side)
	look := play.LookOf(p)
	look.Character = l.plan.Seats[side].Level()
	return look
}

// player is the saved player who plays a side.
func (l *Lineup) player(side engine.Seat) (players.Player, bool) {
	if !l.plan.Seats[side].Human() {
		return players.Player{}, false
	}
	return l.Seats.Player(side)
}
