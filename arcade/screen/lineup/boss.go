package lineup

import (
	"slices"
	"strings"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// A plan's sides are the team alone. The boss gets the seat after theirs only in the fixture and on the pages.

func (l *Lineup) seatBoss(f *play.Fixture) {
	at, boss := l.plan.Sides(), seat.CPU(l.plan.Boss)
	f.Setup.SeatBoss(int(at), l.plan.Boss)
	f.Seats[at], f.Names[at] = boss, boss.Name()
}

func (l *Lineup) describeBoss(page *pages.Ready) {
	level, teams := l.plan.Boss, l.plan.Seating().Teams
	page.Cards = append(page.Cards, pages.Card{
		Name: cast.Name(level), Device: text.Format("Boss %d of %d", level, engine.Bosses), About: text.T(cast.Of(level).Greeting),
		Look: pages.Look{Character: level}, Boss: true,
	})
	for side := range page.Cards {
		page.Cards[side].Team = teams[side]
	}
}

// TeamKey names a set of players in a file, whichever sides they take. A computer partner is the same at any level.
func (l *Lineup) TeamKey() string {
	var members []string
	for side := range l.plan.Sides() {
		members = append(members, l.memberKey(side))
	}
	slices.Sort(members)
	return strings.Join(members, "+")
}

//text:exempt stored keys
func (l *Lineup) memberKey(side engine.Seat) string {
	switch name := l.StoredName(side); {
	case !l.plan.Seats[side].Human():
		return "cpu"
	case l.Seats.Who(side).ID != "":
		return store.TeamMember(l.Seats.Who(side).ID)
	case name != config.Default(config.PlayerKey(side, "name")):
		return "guest:" + strings.ReplaceAll(players.NameKey(name), "+", "++")
	}
	return "guest"
}
