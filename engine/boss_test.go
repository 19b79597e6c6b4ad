package engine

import (
	"math/bits"
	"testing"

	"pgregory.net/rapid"
)

// fight starts a boss fight whose pieces hang in the air, and which takes long to win or to fill the meter of.
func fight(t *testing.T, team int, move BossMove, changes ...func(*Setup)) *rig {
	return newRig(t, Modern().forBoss(), append([]func(*Setup){hover, func(s *Setup) {
		s.SeatBoss(team, int(move))
		s.Boss.Health, s.Boss.FuryHealth, s.Boss.MeterLines, s.Boss.AttackPercent = 100, 30, 50, 100
	}}, changes...)...)
}

func (r *rig) until(step MoveStep) *rig {
	for r.Fight.Step != step {
		r.wait(1)
	}
	return r
}

func (r *rig) damage() int { return r.Boss.Health - r.Fight.Health }

// dropAside locks an O against the right wall, and waits for the next piece.
func (r *rig) dropAside(rows ...string) *rig {
	return r.board(O, rows...).tap(Right, Right, Right, Right, HardDrop).wait(1).nextPiece()
}

func TestLinesAndAttackWearTheBossDown(t *testing.T) {
	r := fight(t, 2, Hop)
	want(t, "a single", r.clearLines(1).wait(1).damage(), 1)
	want(t, "a quad that only cancels", r.nextPiece().dropAside().queue(4).clearLines(4).wait(1).damage(), 1+8)
	want(t, "the meter", r.Fight.Meter, 5)
	r.Fight.Health = 31
	want(t, "fury", len(r.nextPiece().clearLines(1).wait(1).told(EventFury)), 1)
	r.Fight.Health = 1
	r.nextPiece().clearLines(1).knock(0, 1)
	want(t, "the last blow wins, whoever is left", r.told(EventMatch)[0].Winners, SetOf(0, 1))
}

func TestABossThatTopsOutIsHurtButNeverOut(t *testing.T) {
	r := fight(t, 2, Hop).knock(2)
	r.wait(r.FreshBoardDelay)
	want(t, "damage", r.damage(), r.Boss.ToppleDamage)
	want(t, "it plays on", r.Stage == Playing && r.Games[2].Phase == Falling && !r.Games[2].Out, true)
	want(t, "a player can come back", r.knock(1).clearLines(4).nextPiece().clearLines(4).wait(1).In(), SetOf(0, 1, 2))
	want(t, "it wins when all are out", r.knock(0, 1).Winner, 2)
}

func TestTheBossDealsItsRowsToWhoeverHasRoom(t *testing.T) {
	want(t, "three", fight(t, 3, Hop).stacks(0, 2, 12).sends(3, 2).wait(1).waiting(), bySeat{4, 2, 0, 0})
	want(t, "fewer when one is out", fight(t, 2, Hop).knock(1).sends(2, 3).wait(1).waiting(), bySeat{3, 0, 0, 0})
}

func TestAFullMeterStartsTheStrike(t *testing.T) {
	r := fight(t, 2, Comb, func(s *Setup) { s.Boss.MeterLines = 1 }).until(BossWarns)
	r.Games[1].Incoming.add(5, 0)
	r.clearLines(1).wait(1).sends(2, 4).wait(1)
	want(t, "no garbage", r.waiting(), bySeat{})
	want(t, "the move is off", r.Fight.Step == BossRests && r.Fight.Fighters[1].Due == 0, true)
	want(t, "double damage", r.nextPiece().dropAside().clearLines(2).wait(1).damage(), 1+6)
	want(t, "its end", r.wait(r.Boss.StrikeTicks).told(EventStrikeOver)[0].Count, 6)
	want(t, "garbage again", r.sends(2, 1).wait(1).waiting() != bySeat{}, true)
}

func TestAMoveIsAnnouncedAndSparesTheFallingPiece(t *testing.T) {
	r := fight(t, 1, Hop).until(BossWarns)
	r.board(O, "XX.......X").until(BossMoves).wait(5).wantBoard("XX.......X")
	want(t, "the warning", r.told(EventBossMove)[0].Tick-r.told(EventWarning)[0].Tick, 3*TicksPerSecond)
	r.tap(HardDrop).wait(1).wantBoard(".......XX.", "..XXX..XX.")
}

func TestAFuriousBossRestsLess(t *testing.T) {
	rest := func(health int) int {
		r := fight(t, 1, Hop).until(BossMoves)
		r.Fight.Health = health
		from := r.until(BossRests).Tick
		return r.until(BossWarns).Tick - from
	}
	want(t, "calm", rest(31), 18*TicksPerSecond)
	want(t, "furious", rest(30), 11*TicksPerSecond)
}

func TestEachPlayerAddsAsMuchToABossesHealthAndMeter(t *testing.T) {
	for level := 1; level <= Bosses; level++ {
		one, three := BossSeating(1, level).Boss, BossSeating(3, level).Boss
		want(t, "for three", [2]int{three.Health, three.MeterLines}, [2]int{3 * one.Health, 3 * one.MeterLines})
	}
}

func TestEggsLandInTheMarkedColumnsAndHurtWhenCleared(t *testing.T) {
	r := fight(t, 1, Eggs).until(BossMoves)
	want(t, "eggs", bits.OnesCount16(r.Fight.Columns), 2)
	r.Fight.Columns = 0b101
	r.dropAside("XXXXX.XXXX").wantBoard("........XX", "X.X.....XX", "XXXXX.XXXX")
	want(t, "which cubes", r.game().Space.BossCubes(1), 0b101)
	r.board(I, ".XX....XXX").game().Space.fill(0, 0, Solid)
	r.game().Space.fill(0, 1, Garbage)
	want(t, "damage", r.tap(HardDrop).wait(1).damage(), 1+r.Boss.AnswerDamage)
}

func TestEachLineStopsARowOfTheComb(t *testing.T) {
	r := fight(t, 1, Comb).until(BossWarns).clearLines(1).until(BossMoves)
	r.Fight.Columns = 0b0010010010
	r.dropAside().wantBoard("........XX", "........XX", "X.XX.XX.XX")
}

func TestOnlyABigClearBreaksTheArmour(t *testing.T) {
	r := fight(t, 1, Armour).until(BossMoves)
	want(t, "a double", r.clearLines(2).wait(1).damage(), 0)
	want(t, "a triple", r.nextPiece().dropAside().clearLines(3).wait(1).damage(), 5+r.Boss.AnswerDamage)
	want(t, "it is off", r.Armoured(), false)
}

func TestLinesWashAwayOnesOwnSilt(t *testing.T) {
	r := fight(t, 2, Silt).until(BossMoves)
	want(t, "one line", r.clearLines(1).wait(1).Suffers(0, Silt), true)
	want(t, "two", r.nextPiece().clearLines(1).wait(1).Suffers(0, Silt), false)
	want(t, "the team-mate's", r.Suffers(1, Silt), true)
	want(t, "it settles", r.until(BossRests).Suffers(1, Silt), false)
}

func TestATwistDealsFourSAndZ(t *testing.T) {
	for _, previews := range []int{1, 5} {
		r := fight(t, 1, Twist, func(s *Setup) { s.Rules.Previews = previews }).until(BossMoves).dropAside()
		for range 4 {
			kind := r.dropAside().game().Piece.Kind
			want(t, "an S or a Z", kind == S || kind == Z, true)
		}
		want(t, "it is told once", len(r.all(EventMoveLands)), 1)
	}
}

func TestTheBeatDropsAPieceThatHasWaited(t *testing.T) {
	r := fight(t, 2, Beat, func(s *Setup) { s.Players[1].Assist = 5 }).until(BossMoves)
	r.until(BossRests)
	want(t, "pieces", [...]int{r.Games[0].Stats.Pieces, r.Games[1].Stats.Pieces, r.Games[2].Stats.Pieces}, [...]int{8, 5, 0})
}

func TestIceTakesTwoClears(t *testing.T) {
	r := fight(t, 1, Iceberg).until(BossMoves).dropAside(".XXXXXXX..")
	r.wantBoard("........XX", ".XXXXXXXXX", ".XXXXXXXXX", ".XXXXXXXXX")
	dropI := func() {
		p := r.play(0, nil)
		p.spawn(I)
		r.tap(RotateCW, Left, Left, Left, Left, Left, HardDrop).wait(1).nextPiece()
	}
	dropI()
	r.wantBoard("X.......XX", ".XXXXXXXXX", ".XXXXXXXXX")
	want(t, "it has thawed", r.game().Space.At(1, 0), Garbage)
}

func TestTheInfernoSparesALowStack(t *testing.T) {
	r := fight(t, 2, Inferno)
	r.stacks(r.FlameLine(), r.FlameLine()+1).until(BossMoves).until(BossRests)
	want(t, "rows", r.waiting(), bySeat{0, 4, 0, 0})
}

func TestStarfallSpeedsUpOnlyTheTeam(t *testing.T) {
	r := fight(t, 1, Starfall).until(BossMoves)
	want(t, "levels", [...]int{r.Games[0].Level, r.Games[1].Level}, [...]int{20, 1})
	want(t, "afterwards", r.until(BossRests).game().Level, 1)
}

func TestABossNeedsOneTeamToFight(t *testing.T) {
	s := NewSetup(Modern(), 1)
	s.SeatBoss(2, 1)
	want(t, "as seated", s.Validate(), nil)
	s.Teams = Teams{1, 2, 2}
	want(t, "with a team-mate", s.Validate() != nil, true)
	s.Seating = Seating{Boss: s.Boss}
	want(t, "with no seating", s.Validate() != nil, true)
}

func TestNoMoveBreaksABoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom([]Rules{Modern(), Classic()}).Draw(t, "rules").forBoss()
		rules.Width, rules.SuddenDeathAt, rules.SuddenDeathEvery = rapid.SampledFrom([]int{4, 5, 10, 16}).Draw(t, "width"), 300, 40
		s := NewSetup(rules, rapid.Uint64().Draw(t, "seed"))
		s.SeatBoss(rapid.IntRange(1, MaxBossTeam).Draw(t, "team"), rapid.IntRange(1, Bosses).Draw(t, "boss"))
		s.Boss.RestTicks, s.Boss.FuryRestTicks, s.Boss.WarningTicks, s.Boss.MoveTicks = 5, 5, 5, 80
		m, presses := NewMatch(s), random(s.Seed)
		for m.Stage == Playing {
			seat, button := Seat(presses.below(m.Boards())), Button(presses.below(Buttons))
			m.Apply(seat, Press(button), nil)
			m.Apply(seat, Release(button), nil)
			health := m.Fight.Health
			m.Advance(nil)
			for seat := range m.Seats() {
				if g := &m.Games[seat]; g.Phase == Falling && !g.Space.Fits(g.Piece) {
					t.Fatalf("seat %d's piece is in its stack at tick %d", seat, m.Tick)
				}
			}
			if m.Fight.Health > health || m.Tick > 10_000 {
				t.Fatalf("health went from %d to %d at tick %d", health, m.Fight.Health, m.Tick)
			}
		}
		if m.Stage != MatchOver || (m.Winner == 0) != (m.Fight.Health == 0) {
			t.Fatalf("stage %d and winner %d with health %d", m.Stage, m.Winner, m.Fight.Health)
		}
	})
}
