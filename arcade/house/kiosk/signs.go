package kiosk

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/hours"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// signs words the calls to pay and to join.
type signs struct {
	keys     *ui.Keys
	router   *input.Router
	config   func() *config.Config
	till     *till
	ladder   *ladder
	schedule *schedule
	logo     *logoFile
	language *guestLanguage
}

// weekdays are by [time.Weekday].
var weekdays = [7]text.Message{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"}

// hasStartButton is true for a side on a pad or a panel, whose Start is marked so.
func (s *signs) hasStartButton(side engine.Seat) bool {
	_, pad := s.router.PadAt(side)
	return pad != nil || s.router.Cabinet() || len(s.config().Kiosk.Start[side]) == 0
}

// startKey is what to press to join on a side.
func (s *signs) startKey(side engine.Seat) string {
	if s.hasStartButton(side) {
		return text.T("START")
	}
	return s.keys.Name(s.config().Kiosk.Start[side][0])
}

func (s *signs) callToJoin(side engine.Seat) string {
	switch {
	case s.schedule.closed():
		return ""
	case !s.till.canPlay():
		return text.T("INSERT COIN TO JOIN")
	}
	return text.Format("PRESS %s TO JOIN", s.startKey(side))
}

// invitation asks for a second player while there is room for one.
func (s *signs) invitation() string {
	for side := range engine.Seat(s.config().Kiosk.Sides) {
		switch {
		case s.ladder.players.Has(side) || s.ladder.players.Len() != 1 || s.schedule.closed():
		case !s.till.canPlay():
			return text.Format("PLAYER %d: INSERT COIN TO CHALLENGE", side+1)
		default:
			return text.Format("PLAYER %d: PRESS %s TO CHALLENGE", side+1, s.startKey(side))
		}
	}
	return ""
}

// call is the big sign, for one side.
func (s *signs) call(side engine.Seat) pages.Call {
	switch {
	case s.schedule.closed():
		return pages.Call{Text: text.T("CLOSED"), Terms: s.opening(), Shut: true}
	case !s.till.canPlay() && s.till.coinsIn() > 0:
		return pages.Call{Text: text.Format("INSERT %d MORE COINS", s.till.price()-s.till.coinsIn()), Terms: s.terms()}
	case !s.till.canPlay():
		return pages.Call{Text: text.T("INSERT COIN"), Terms: s.terms()}
	}
	return pages.Call{Text: text.Format("PRESS %s", s.startKey(side)), Terms: s.terms()}
}

func (s *signs) opening() string {
	next, _ := s.schedule.open.Next(s.schedule.now())
	return text.Format("OPENS %s %s", text.T(weekdays[next.Day]), hours.Clock(next.Minute))
}

// terms is the price, in money if the owner has said what a coin is worth.
func (s *signs) terms() string {
	if next, ends := s.schedule.free.Next(s.schedule.now()); s.schedule.period == freeHour && s.till.price() > 0 && ends && next.Soon {
		return text.Format("FREE PLAY UNTIL %s", hours.Clock(next.Minute))
	}
	if s.till.free() {
		return text.T("FREE PLAY")
	}
	price := s.till.terms()
	cost, coins := text.Format("%d COINS", price.Coins), ""
	if coin := s.till.coin(); coin.Hundredths > 0 {
		if cost = coin.Write(price.Coins * coin.Hundredths); price.Coins > 1 {
			coins = text.Format("%d × %s", price.Coins, coin.Write(coin.Hundredths))
		}
	}
	if price.Credits > 1 {
		return text.Facts(text.Format("%s FOR %d PLAYS", cost, price.Credits), coins)
	}
	return text.Facts(text.Format("%s A PLAY", cost), coins)
}

func (s *signs) titlePage() pages.Attract {
	cfg := &s.config().Kiosk
	page := pages.Attract{Call: s.call(0), Venue: pages.Venue{Name: cfg.Venue, Message: cfg.Message, Logo: s.logo.shown.logo}}
	page.Languages = s.language.offer()
	if !page.Call.Shut && s.till.canPlay() && !s.hasStartButton(0) {
		page.Call.Text = text.Format("PRESS %s OR %s TO START", s.startKey(0), s.startKey(1))
	}
	return page
}
