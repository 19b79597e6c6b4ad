package play

import (
	"cmp"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/data/players"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/engine/replay"
)

// LookOf is a player's colour and emblem. The zero player, who is nobody saved, has none.
func LookOf(p players.Player) pages.Look { return pages.Look{Colour: p.Colour, Emblem: p.Emblem} }

// ShownName is a computer's character, given its level, and for level 0 what [text.Name] makes of the name.
func ShownName(name string, level int) string {
	if level > 0 {
		return cast.Name(level)
	}
	return text.Name(name)
}

// ShownNameAt is [ShownName] for a place in a list of players. It numbers a computer if earlier ones have its level.
func ShownNameAt(place int, name string, levelAt func(place int) int) string {
	level, twins := levelAt(place), 0
	for earlier := range place {
		if level > 0 && levelAt(earlier) == level {
			twins++
		}
	}
	if twins > 0 {
		return text.Format("%s #%d", cast.Name(level), twins+1)
	}
	return ShownName(name, level)
}

// LevelOf reads a seat as a replay or a peer gives it. It is 0 for any but our own computer.
func LevelOf(kind string) int {
	spec, _ := seat.Parse(kind) // what cannot be read has no level
	return spec.Level()
}

// ReplayNames are those who played a replay, as the screens say them.
func ReplayNames(info *replay.Info) (names [engine.MaxSeats]string) {
	for side, name := range info.Names[:info.Setup.Listed()] {
		if info.Setup.HasBoss() && side == int(info.Setup.BossSeat()) { // who is never numbered
			names[side] = ShownName(name, LevelOf(info.Seats[side]))
		} else {
			names[side] = ShownNameAt(side, name, func(at int) int { return LevelOf(info.Seats[at]) })
		}
	}
	return names
}

// InCharacter gives a computer's board its character's face. If it has no others, it gets the character's name, and its level as a badge.
func InCharacter(s pages.Player, level int) pages.Player {
	if level > 0 {
		s.Name, s.Badge, s.Look.Character = cmp.Or(s.Name, cast.Name(level)), cmp.Or(s.Badge, cast.Rank(level)), level
	}
	return s
}

// Handicap is how every screen words a player's assist, hint and attack. It is "" for one who has none.
func Handicap(player *engine.Player, solo bool) string {
	var assist, hint, attack string
	if player.Hint {
		hint = text.T("Hint")
	}
	if player.Assist > 0 {
		assist = text.Format("Assist %d", player.Assist)
	}
	if player.AttackPercent != 100 && !solo {
		attack = text.Format("Attack %d%%", player.AttackPercent)
	}
	return text.Facts(assist, hint, attack)
}

// RulesName names the preset of some rules.
func RulesName(rules *engine.Rules) string { return text.Named("rules", rules.PresetName()) }
