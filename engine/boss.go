package engine

import "errors"

// The limits of a boss fight.
const (
	Bosses      = 10
	MaxBossTeam = MaxSeats - 1
)

// leastBossClearDelay lets the fight see cleared rows before they vanish.
const leastBossClearDelay = 2

// BossRules are the numbers of a fight against the last seat. The zero value is no such fight.
type BossRules struct {
	Level  int `json:"level"` // of the character, from 1
	Health int `json:"health"`
	// AttackPercent is the share of the boss's attack that is dealt out for each player who is in.
	AttackPercent int `json:"attack_percent"`
	ToppleDamage  int `json:"topple_damage"` // for topping the boss out
	TicksPerLevel int `json:"ticks_per_level"`

	MeterLines    int `json:"meter_lines"`
	StrikeTicks   int `json:"strike_ticks"`
	StrikePercent int `json:"strike_percent"` // of the usual damage

	Move         BossMove `json:"move"`
	Power        int      `json:"power"` // each [BossMove] says of what
	AnswerDamage int      `json:"answer_damage"`
	RestTicks    int      `json:"rest_ticks"`
	WarningTicks int      `json:"warning_ticks"`
	MoveTicks    int      `json:"move_ticks"`

	// At FuryHealth and below, the rest between moves is FuryRestTicks.
	FuryHealth    int `json:"fury_health"`
	FuryRestTicks int `json:"fury_rest_ticks"`
}

// bossTable is tuned with `isodrop sim --mode boss`. Replays store what comes of it, so it may change.
var bossTable = [Bosses]struct {
	power, seconds int              // of the move
	health, meter  int              // for each player
	attack         [MaxBossTeam]int // by the size of the team
}{
	{2, 2, 35, 7, [...]int{150, 220, 350}},
	{2, 2, 55, 10, [...]int{68, 145, 215}},
	{3, 2, 97, 14, [...]int{110, 145, 177}},
	{3, 12, 180, 18, [...]int{99, 185, 215}},
	{2, 10, 266, 24, [...]int{210, 300, 345}},
	{4, 2, 365, 30, [...]int{75, 110, 130}},
	{36, 10, 450, 38, [...]int{145, 200, 235}},
	{2, 2, 660, 46, [...]int{106, 150, 176}},
	{40, 8, 970, 58, [...]int{92, 128, 152}},
	{20, 8, 1170, 74, [...]int{116, 138, 163}},
}

// BossSeating seats a team of 1 to [MaxBossTeam] against a character from 1 to [Bosses], who takes the next seat.
func BossSeating(team, level int) Seating {
	teams := Teams{1, 1, 1}
	teams[team] = 2
	s, row := NewSeating(team+1, teams), bossTable[level-1]
	s.Help = [MaxSeats]TeamHelp{}
	s.Help[team].LessPercent = 100 - 50/team // its one board takes the rows of all of theirs
	health := row.health * team
	s.Boss = BossRules{
		Level: level, Health: health, AttackPercent: row.attack[team-1], ToppleDamage: health / 10, TicksPerLevel: 60 * TicksPerSecond,
		MeterLines: row.meter * team, StrikeTicks: 10 * TicksPerSecond, StrikePercent: 200,
		Move: BossMove(level), Power: row.power, AnswerDamage: max(1, row.health/36),
		RestTicks: 18 * TicksPerSecond, WarningTicks: 3 * TicksPerSecond, MoveTicks: row.seconds * TicksPerSecond,
		FuryHealth: health / 3, FuryRestTicks: 11 * TicksPerSecond,
	}
	return s
}

// SeatBoss is [BossSeating] for a whole setup. The boss has nothing of the settings of the seat that it takes.
func (s *Setup) SeatBoss(team, level int) {
	s.Seating, s.Players[team] = BossSeating(team, level), DefaultPlayer()
}

// HasBoss reports whether the last seat is a boss.
func (s *Seating) HasBoss() bool { return s.Boss.Level > 0 }

// BossSeat is the boss's seat. It is also the number of seats in the team, to range over.
func (s *Seating) BossSeat() Seat { return Seat(s.Count - 1) }

// forBoss makes one round of it, which sudden death ends only when it has run well over.
// The fight sets the level itself.
func (r Rules) forBoss() Rules {
	r.FirstTo, r.TicksPerLevel, r.SuddenDeathAt = 1, 0, 240*TicksPerSecond
	r.ClearDelay = max(r.ClearDelay, leastBossClearDelay)
	return r
}

func (v *validator) boss(s *Setup) {
	const hour, most = 3600 * TicksPerSecond, 1_000_000
	b := &s.Boss
	if *b == (BossRules{}) {
		return
	}
	v.within("the boss's level", 1, Bosses, b.Level)
	v.within("the boss's move", int(Eggs), int(Starfall), int(b.Move))
	v.within("the boss's power", 1, 100, b.Power)
	v.within("the boss's health", 1, most, b.Health, b.MeterLines)
	v.within("the boss's damage", 0, most, b.ToppleDamage, b.AnswerDamage, b.FuryHealth)
	v.within("the boss's percent", 0, 1000, b.AttackPercent, b.StrikePercent)
	v.within("the boss's ticks", 1, hour, b.TicksPerLevel, b.StrikeTicks, b.RestTicks, b.WarningTicks, b.MoveTicks, b.FuryRestTicks)
	v.within("clear_delay", leastBossClearDelay, hour, s.Rules.ClearDelay)
	if v.err == nil && (s.Team(0).Len() != s.Count-1 || s.Team(s.BossSeat()).Len() != 1) {
		v.err = errors.New("a boss stands alone against one team")
	}
}
