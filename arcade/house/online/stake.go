package online

import (
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/store"
	"isodrop/arcade/match/netplay"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// stake is what a contest means to this machine's player, kept until it has a winner.
func (c *contest) stake() store.Stake {
	sides, played := &c.receipt.Sides, &c.Picture().Players
	return store.Stake{
		Match: c.match.Number(), Player: sides[0].ID, Rival: sides[1].Name, RivalRating: sides[1].Rating, Hint: played[0].Hint || played[1].Hint,
		Assist: [2]int{played[0].Assist, played[1].Assist}, Attack: [2]int{played[0].AttackPercent, played[1].AttackPercent},
	}
}

// stakeAfter is what a result leaves open: a match that was cut off.
func (c *contest) stakeAfter(result *netplay.Result) (open store.Stake) {
	if result.Ending == netplay.Lost {
		open = c.stake()
		open.CutOff = !result.WalkedOut
	}
	return open
}

func (r *room) setStake(s store.Stake) {
	r.visit.Stake = s
	r.keepVisit()
}

// matchLeft is what one who comes back owns up to: a match that they did not wait out, or 0.
func matchLeft(s *store.Stake) int {
	if s.CutOff {
		return 0
	}
	return s.Match
}

// settleStake rates a match that was cut off, once the host has a winner for it.
func (r *room) settleStake() {
	s, last, parts := r.visit.Stake, r.net.Lobby().Last, &r.online.parts
	if s.Match == 0 || s.Match != last.Match || r.net.Playing() && r.contest.match.Number() == s.Match {
		return
	}
	r.setStake(store.Stake{})
	winner, news := engine.Seat(1), text.T("The match that you left counts as your loss")
	if last.Won {
		winner, news = 0, text.T("The match that was cut off counts as your win")
	}
	if r.say(0, news); s.Player == "" {
		return
	}
	played := engine.NewSetup(engine.Modern(), 0)
	for side := range s.Assist {
		played.Players[side].Assist, played.Players[side].AttackPercent, played.Players[side].Hint = s.Assist[side], s.Attack[side], s.Hint
	}
	receipt := parts.Prefs.Seats.Record(players.Sides{{ID: s.Player}, {Name: s.Rival, Rating: s.RivalRating}}, players.DuelPlaces(winner), &played)
	if r.contest != nil && r.contest.match.Number() == s.Match {
		r.contest.receipt = receipt
	}
	parts.Inbox.Post(parts.Prefs.Refresh)
}
