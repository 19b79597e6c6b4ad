package home

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// Who shares a well lasts until the title, and is not stored: a computer partner must not become the next duel's opponent.

func (h *Home) pairGame() coopGame {
	return coopGame{label: "Two in one well", primer: play.PairPrimer(), choose: func() { h.getReady(play.Plan{Mode: engine.Coop}) }}
}

// partnerButton puts a computer in the second person's place, or a person in the computer's.
func (h *Home) partnerButton() ui.Item {
	plan := h.lineup.Plan()
	for side := range plan.Sides() {
		if !plan.Seats[side].Human() {
			return ui.Button(text.T("Two people"), "", func() { h.seating.seat(side, seat.Spec{}) })
		}
	}
	return ui.Button(text.T("CPU partner"), "", func() { h.seating.seat(1, seat.CPU(play.FirstPartner)) })
}

// settlePair enters the pair's record, and has each person sign it.
func (h *Home) settlePair(result *records.Result) (record *records.Record, sign func()) {
	people := h.lineup.Plan().Humans()
	if record = h.book.Ranked(h.book.AddPair(result, people)); record == nil {
		return nil, nil
	}
	return record, func() {
		for side := engine.Seat(1); side >= 0; side-- { // the first to sign goes on top
			if people.Has(side) {
				h.askInitials(record.Of(side), play.MashTicks/2)
			}
		}
	}
}
