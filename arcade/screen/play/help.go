package play

import "isodrop/engine"

// RaiseAssist gives a side more assist in the match that is open on this machine, if there is one. It never gives less.
func (r *Runner) RaiseAssist(side engine.Seat, assist int) {
	if !r.InMatch() || r.session == nil || assist <= r.session.Match.Players[side].Assist {
		return
	}
	if err := r.session.Edit(&engine.Edit{Seat: side, Assist: assist}); err != nil {
		r.Warn(err.Error())
	}
}
