package kiosk

import (
	"slices"

	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/play"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// A side is a place at the cabinet, with its stick and its Start. Fares, the ladder and initials go by sides.
// From the lobby to the verdict the sides that have paid get the boards, in their order and with no gaps.

// sides is how many the cabinet has: as many as the config says, or as have been seen to pay.
func (k *Kiosk) sides() engine.Seat {
	sides := engine.Seat(k.parts.Prefs.Config().Kiosk.Sides)
	for _, side := range k.ladder.players.List() {
		sides = max(sides, side+1)
	}
	return sides
}

// wire gives the controls their kiosk meanings. Sides that nobody has leave their keys to the menus.
func (k *Kiosk) wire() {
	cfg, router := k.parts.Prefs.Config(), k.parts.Router
	router.Kiosk = &input.KioskControls{
		Coin: cfg.Kiosk.Coin, Service: cfg.Kiosk.Service, Start: cfg.Kiosk.Start, Cabinet: cfg.Kiosk.Controls == "cabinet", ExtraSides: int(k.sides()) - 2,
	}
	for side := range engine.AllSeats {
		router.Kiosk.OwnPadBindings[side] = !hasDefaultPad(k.parts.Prefs.Settings, side)
		switch keys := &router.Bindings[side][input.Keyboard]; {
		case side >= k.sides():
			*keys = input.Bindings{}
		case router.Cabinet():
			*keys = input.CabinetLayout.Bindings(side)
		default:
			*keys = cfg.Players[side].Bindings[input.Keyboard]
		}
	}
}

func hasDefaultPad(settings *config.Settings, side engine.Seat) bool {
	for b := range engine.Button(engine.Buttons) {
		if key := config.BindingKey(side, input.Gamepad, b); settings.Get(key) != config.Default(key) {
			return false
		}
	}
	return true
}

// seat plans a mode for those who have paid. The computer gets a board that a lone guest leaves empty.
func (k *Kiosk) seat(mode engine.Mode) {
	plan, playing := play.Plan{Mode: mode}, k.ladder.players.List()
	switch {
	case plan.HasBoss():
		plan.Boards, plan.Boss = len(playing), k.boss
	case len(playing) > 2:
		plan.Boards = len(playing)
	case len(playing) == 1 && !plan.Solo():
		computer := 1 - min(playing[0], 1)
		level := k.ladder.rung
		if plan.SharesWell() {
			level = play.FirstPartner
		}
		plan.Seats[computer], playing = seat.CPU(level), slices.Insert(playing, int(computer), computer)
	}
	if k.inTeams && len(playing) == engine.MaxSeats {
		plan.Teams = engine.Teams{1, 1, 2, 2}
	}
	k.wire()
	k.parts.Router.GiveBoards(playing)
	k.lineup.Tally.Streak.Side = k.boardOf(k.streakSide)
	k.lineup.SetPlan(plan)
}

// standUp gives each side its own place again, for the screens between two games.
func (k *Kiosk) standUp() { k.parts.Router.GiveBoards(nil) }

func (k *Kiosk) boardOf(side engine.Seat) engine.Seat { return k.parts.Router.Board(side) }
func (k *Kiosk) sideAt(board engine.Seat) engine.Seat { return k.parts.Router.Side(board) }

// sideOf is where a press of Start came from. A pad's signal names the board that it plays.
func (k *Kiosk) sideOf(s *input.Signal) engine.Seat {
	if s.Device != input.TheKeyboard {
		return k.sideAt(s.Seat)
	}
	return s.Seat
}
