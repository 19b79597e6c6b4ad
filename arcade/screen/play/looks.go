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

// Look is a side's saved player's, or its computer's character.
func (l *Lineup) Look(side engine.Seat) pages.Look {
	p, _ := l.player(side)
	look := LookOf(p)
	look.Character = l.plan.Seats[side].Level()
	return look
}

// ShownName is a computer's character, given its level, and for level 0 what [text.Name] makes of the name.
func ShownName(name string, level int) string {
	if level > 0 {
		return cast.Name(level)
	}
	return text.Name(name)
}

// LevelOf reads a seat as a replay or a peer gives it. It is 0 for any but our own computer.
func LevelOf(kind string) int {
	spec, _ := seat.Parse(kind) // what cannot be read has no level
	return spec.Level()
}

// ReplayNames are those who played a replay, as the screens say them.
func ReplayNames(info *replay.Info) (names [2]string) {
	for side, name := range info.Names[:2] {
		names[side] = ShownName(name, LevelOf(info.Seats[side]))
	}
	return names
}

// InCharacter gives a computer's board its character's name and face, and its level as a badge if it has no other.
func InCharacter(s pages.Seat, level int) pages.Seat {
	if level > 0 {
		s.Name, s.Badge, s.Look.Character = cast.Name(level), cmp.Or(s.Badge, cast.Rank(level)), level
	}
	return s
}

// player is the saved player who plays a side.
func (l *Lineup) player(side engine.Seat) (players.Player, bool) {
	if !l.plan.Seats[side].Human() {
		return players.Player{}, false
	}
	return l.Seats.Player(side)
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
